"""A small linear system, solved line by line."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.teach.explain.latex import NOISE, chain, display, equals, paragraphs, terms, total, wrap
from svmlib.text import say


class Equation(NamedTuple):
    number: int
    row: Array  # the coefficients, then the right-hand side


def elimination(rows: Array, unknowns: Sequence[str], labels: Sequence[str] = ()) -> str:
    """Number the equations, remove one unknown after another, and substitute back.

    Each row is the coefficients of the unknowns and then the right-hand side, as Fractions or
    floats. There must be exactly one solution. A label, in TeX, says where its row comes from.
    """
    left = [Equation(k + 1, row) for k, row in enumerate(rows)]
    given = numbered(rows, unknowns, labels)
    derived: list[str] = []
    pivots: list[tuple[int, Equation]] = []
    while left := [equation for equation in left if equation.row[:-1].any()]:
        k, pivot = _easiest(left)
        pivots.append((k, pivot))
        if len(pivots) == len(unknowns):
            break
        left = [equation for equation in left if equation is not pivot]
        for place, (number, row) in enumerate(left):
            if row[k] != 0:
                times = row[k] / pivot.row[k]
                new = left[place] = Equation(
                    len(rows) + len(derived) + 1, _subtract(row, times * pivot.row)
                )
                how = " ".join(terms([(1, f"({number})"), (-times, rf"\cdot ({pivot.number})")]))
                how = how.replace(r" 1 \cdot", "")
                derived.append(_line(rf"{how} \to ({new.number})", new.row, unknowns))
    removing = [say("explain.eliminate"), display(*derived)] if derived else []
    back = display(*_substitute_back(pivots, unknowns))
    return paragraphs(given, *removing, say("explain.substitute_back"), back)


def numbered(rows: Array, unknowns: Sequence[str], labels: Sequence[str] = ()) -> str:
    """Only write the equations down."""
    names = [rf"{label} \to " for label in labels] or [""] * len(rows)
    return display(*(_line(f"{names[k]}({k + 1})", row, unknowns) for k, row in enumerate(rows)))


def _line(label: str, row: Array, unknowns: Sequence[str]) -> str:
    right = f"{equals(row)} {terms([(row[-1], '')])[0]}"
    return rf"{label}: \quad & {wrap([*terms(zip(row, unknowns, strict=False)), right])}"


def _easiest(equations: list[Equation]) -> tuple[int, Equation]:
    """Choose the unknown that is in the fewest equations, and the simplest equation that has it."""
    counts = sum((equation.row[:-1] != 0).astype(int) for equation in equations)
    choices = [(int(k), equation) for equation in equations for k in equation.row[:-1].nonzero()[0]]

    def effort(choice: tuple[int, Equation]) -> tuple[int, bool, int, int]:
        k, (_, row) = choice
        is_unit = abs(abs(row[k]) - 1) <= NOISE
        return np.asarray(counts)[k], not is_unit, int(np.count_nonzero(row[:-1])), -k

    return min(choices, key=effort)


def _subtract(row: Array, other: Array) -> Array:
    return np.array([total(pair) for pair in np.column_stack([row, -other])], dtype=row.dtype)


def _substitute_back(pivots: list[tuple[int, Equation]], unknowns: Sequence[str]) -> list[str]:
    known: dict[int, Number] = {}
    lines = []
    for k, (number, row) in reversed(pivots):
        constant, slopes = row[-1] / row[k], {j: -row[j] / row[k] for j in sorted(known)}
        known[k] = total(np.array([constant, *(slope * known[j] for j, slope in slopes.items())]))
        formula = terms([(constant, ""), *((slope, unknowns[j]) for j, slope in slopes.items())])
        sides = [equals(constant, *slopes.values()), *formula]
        result = [equals(constant, *slopes.values(), known[k]), *terms([(known[k], "")])]
        start = rf"({number}): \quad & {unknowns[k]}"
        lines.append(chain(start, sides, result).replace(f"{start} &", f"{start} ", 1))
    return lines

"""Small linear systems. A row is the coefficients of the unknowns, and then the right-hand side."""

from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.teach.maths.rounding import negligible, total
from svmlib.text.numbers.writing import FLOAT_ERROR


def only_solution(rows: Array) -> Array | None:
    """Solve by Gauss-Jordan elimination, if there is exactly one solution."""
    rows, unknowns = rows.copy(), rows.shape[1] - 1
    small = 0 if rows.dtype == object else negligible(rows) * abs(rows).max()
    if len(rows) < unknowns:
        return None
    for k in range(unknowns):
        pivot = k + int(abs(rows[k:, k]).argmax())
        if abs(rows[pivot, k]) <= small:
            return None
        rows[[k, pivot]] = rows[[pivot, k]]
        unit = rows[k] / rows[k, k]
        rows = rows - np.outer(rows[:, k], unit)
        rows[k] = unit
    return None if (abs(rows[unknowns:, -1]) > small).any() else rows[:unknowns, -1]


def independent(vectors: Array) -> list[int]:
    """Pick each vector that is no combination of those before it."""
    picked: list[int] = []
    if len(vectors) and vectors.dtype != object:
        vectors = vectors / np.where(vectors.any(axis=0), abs(vectors).max(axis=0), 1)
    for k, vector in enumerate(vectors):
        system = np.column_stack([vectors[[*picked, k]].T, zero_like(vector)])
        if only_solution(system) is not None:
            picked.append(k)
    return picked


class Equation(NamedTuple):
    number: int  # from 1, in the order of writing
    row: Array


class Removal(NamedTuple):
    """Equation `source`, less `times` equation `pivot`, has one unknown fewer."""

    source: int
    times: Number
    pivot: int
    result: Equation


class Solved(NamedTuple):
    """Equation `source` gives an unknown as a constant plus multiples of those found before."""

    source: int
    unknown: int
    constant: Number
    slopes: dict[int, Number]
    value: Number


class Elimination(NamedTuple):
    """A system solved as a person would solve it."""

    rows: Array
    removals: list[Removal]
    solved: list[Solved]


def eliminate(rows: Array) -> Elimination:
    """Remove one unknown after another, and substitute back. There must be just one solution."""
    left = [Equation(k + 1, row) for k, row in enumerate(rows)]
    removals: list[Removal] = []
    pivots: list[tuple[int, Equation]] = []
    while left := [equation for equation in left if equation.row[:-1].any()]:
        k, pivot = _easiest(left)
        pivots.append((k, pivot))
        if len(pivots) == rows.shape[1] - 1:
            break
        left = [equation for equation in left if equation is not pivot]
        for place, (number, row) in enumerate(left):
            if row[k] != 0:
                times = row[k] / pivot.row[k]
                pairs = np.column_stack([row, -times * pivot.row])
                rest = np.array([total(pair) for pair in pairs], dtype=row.dtype)
                left[place] = Equation(len(rows) + len(removals) + 1, rest)
                removals.append(Removal(number, times, pivot.number, left[place]))
    return Elimination(rows, removals, _substitute_back(pivots))


def _easiest(equations: list[Equation]) -> tuple[int, Equation]:
    """Choose the unknown that is in the fewest equations, and the simplest equation that has it."""
    counts = np.count_nonzero([equation.row[:-1] != 0 for equation in equations], axis=0)
    choices = [(int(k), equation) for equation in equations for k in equation.row[:-1].nonzero()[0]]

    def effort(choice: tuple[int, Equation]) -> tuple[int, bool, int, int]:
        k, (_, row) = choice
        is_unit = abs(abs(row[k]) - 1) <= FLOAT_ERROR
        return counts[k], not is_unit, int(np.count_nonzero(row[:-1])), -k

    return min(choices, key=effort)


def _substitute_back(pivots: list[tuple[int, Equation]]) -> list[Solved]:
    known: dict[int, Number] = {}
    solved = []
    for k, (number, row) in reversed(pivots):
        constant, slopes = row[-1] / row[k], {j: -row[j] / row[k] for j in sorted(known)}
        known[k] = total(np.array([constant, *(slope * known[j] for j, slope in slopes.items())]))
        solved.append(Solved(number, k, constant, slopes, known[k]))
    return solved

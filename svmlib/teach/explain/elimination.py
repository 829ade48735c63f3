"""A small linear system, written out line by line. A label, in TeX, says where a row comes from."""

from collections.abc import Sequence

from svmlib.core.arithmetic import Array, Number
from svmlib.teach.explain.latex import chain, display, equals, linear, paragraphs, terms, tex, wrap
from svmlib.teach.maths.systems import Elimination, Removal, Solved
from svmlib.text import say


def elimination(work: Elimination, unknowns: Sequence[str], labels: Sequence[str] = ()) -> str:
    parts = [numbered(work.rows, unknowns, labels)]
    if work.removals:
        parts.append(say("explain.eliminate"))
        parts.append(display(*(_removal(removal, unknowns) for removal in work.removals)))
    parts.append(say("explain.substitute_back"))
    parts.append(display(*(_solved(solved, unknowns) for solved in work.solved)))
    return paragraphs(*parts)


def numbered(rows: Array, unknowns: Sequence[str], labels: Sequence[str] = ()) -> str:
    """Only write the equations down."""
    names = [rf"{label} \to " for label in labels] or [""] * len(rows)
    return display(*(_line(f"{names[k]}({k + 1})", row, unknowns) for k, row in enumerate(rows)))


def _line(label: str, row: Array, unknowns: Sequence[str], times: Number = 1) -> str:
    left = terms(zip(row[:-1], unknowns, strict=True))
    return rf"{label}: \quad & {wrap([*left, f'{equals(row, times)} {tex(row[-1])}'])}"


def _removal(removal: Removal, unknowns: Sequence[str]) -> str:
    source, times, pivot, (number, row) = removal
    how = linear([(1, f"({source})"), (-times, rf"\cdot ({pivot})")]).replace(r" 1 \cdot", "")
    return _line(rf"{how} \to ({number})", row, unknowns, times)


def _solved(solved: Solved, unknowns: Sequence[str]) -> str:
    source, k, constant, slopes, number = solved
    formula = terms([(constant, ""), *((slope, unknowns[j]) for j, slope in slopes.items())])
    shown = constant, *slopes.values()
    start = rf"({source}): \quad & {unknowns[k]}"
    line = chain(start, [equals(*shown), *formula], [equals(*shown, number), tex(number)])
    return line.replace(f"{start} &", f"{start} ", 1)

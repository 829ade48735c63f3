"""A step of a worked solution, and the names and the picture that its writers share."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from svmlib.teach.explain.latex import sub
from svmlib.teach.maths.candidate import MOST_BY_HAND, Candidate
from svmlib.teach.sketch import Sketch, sketch
from svmlib.text import say

MOST_LISTED = 4  # of each kind of point, in a summary
ALPHA, XI, NORM = r"\alpha", r"\xi", r"\lVert w \rVert"


class Step(NamedTuple):
    """A plain title, and a body in Markdown with mathematics between dollar signs."""

    title: str
    body: str
    picture: Sketch | None = None


def sketch_of(found: Candidate, *, line: bool = False, **marks: Any) -> Sketch | None:
    """Draw the points, mapped if they then fit a plane, and the line if it is straight there."""
    Z, w = found.short_features, found.w
    if Z is None or w is None or len(w) > 2:
        return sketch(found.X, found.y, **marks)
    return sketch(Z, found.y, w=w if line and w.any() else None, b=found.b, **marks)


def inner(found: Candidate, left: str, right: str) -> str:
    return rf"({left} \cdot {right})" if found.problem.kernel.straight else f"K({left}, {right})"


def mapped(found: Candidate, x: str) -> str:
    return x if found.problem.kernel.straight else rf"\phi({x})"


def margin_of(i: int) -> str:
    return f"{sub('y', i)} f({sub('x', i)})"


def w_names(count: int) -> list[str]:
    return ["w"] if count == 1 else [sub("w", k) for k in range(count)]


def in_text(formulas: Iterable[str]) -> str:
    """List formulas in running text."""
    return say("explain.comma").join(f"${formula}$" for formula in formulas)


def points(indices: Iterable[int]) -> str:
    """Name points in running text."""
    names = [f"${sub('x', i)}$" for i in indices]
    shown = names if len(names) <= MOST_BY_HAND else [*names[:MOST_LISTED], "…"]
    return say("explain.comma").join(shown)


def sentences(*parts: str) -> str:
    return say("explain.space").join(parts)

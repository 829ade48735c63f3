"""What the steps of a worked solution share."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from svmlib.core.engine.arithmetic import Array, Number
from svmlib.core.roles import role_codes
from svmlib.core.solution import Solution, details, kernel_of
from svmlib.teach.explain.latex import MOST_COORDINATES, sub, total
from svmlib.teach.sketch import Sketch
from svmlib.text import say

MOST_POINTS = 12  # beyond this nobody works by hand, and the steps are summarised
MOST_LISTED = 4  # of each kind of point, in a summary
ALPHA, XI, NORM = r"\alpha", r"\xi", r"\lVert w \rVert"


class Step(NamedTuple):
    """A plain title, and a body in Markdown with mathematics between dollar signs."""

    title: str
    body: str
    picture: Sketch | None = None


def is_small(solution: Solution) -> bool:
    return len(solution.y) <= MOST_POINTS


def is_hard(solution: Solution) -> bool:
    return bool(solution.C == math.inf)


def is_flat(solution: Solution) -> bool:
    """Say whether w = 0."""
    return math.isinf(solution.margin_width)


def has_short_w(solution: Solution) -> bool:
    """Say whether w can be written out coordinate by coordinate."""
    return kernel_of(solution).straight and solution.X.shape[1] <= MOST_COORDINATES


def by_role(solution: Solution) -> list[Array]:
    """Return the indices of the non-SVs, the margin SVs and the noise SVs."""
    codes = role_codes(solution.alpha, solution.C)
    return [np.flatnonzero(codes == code) for code in range(3)]


def inner(solution: Solution, left: str, right: str) -> str:
    return rf"({left} \cdot {right})" if kernel_of(solution).straight else f"K({left}, {right})"


def inner_products(solution: Solution, rows: Array, columns: Array) -> Array:
    X, kernel = solution.X, kernel_of(solution)
    if not kernel.straight:
        return kernel.gram(X[rows], X[columns])
    return np.array([[total(x * z) for z in X[columns]] for x in X[rows]], dtype=X.dtype)


def score(solution: Solution, j: int) -> Number:
    """Return f(xⱼ) − b."""
    if solution.w is not None:
        return total(solution.w * solution.X[j])
    support = solution.support
    u = solution.alpha[support] * solution.y[support]
    return total(u * inner_products(solution, np.array([j]), support)[0])


def norm_squared(solution: Solution) -> Number:
    if solution.X.dtype == object:
        return solution.alpha @ details(solution).margins  # Σαᵢyᵢf(xᵢ) = w·w + bΣαᵢyᵢ
    return (2 / solution.margin_width) ** 2


def points(indices: Iterable[int]) -> str:
    """Name points in running text."""
    names = [f"${sub('x', i)}$" for i in indices]
    shown = names if len(names) <= MOST_POINTS else [*names[:MOST_LISTED], "…"]
    return say("explain.comma").join(shown)

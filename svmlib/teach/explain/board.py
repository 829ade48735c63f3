"""What the steps of a worked solution share."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.problem import Problem
from svmlib.core.roles import role_codes
from svmlib.core.solution import Solution
from svmlib.teach.explain.latex import MOST_COORDINATES, sub, total
from svmlib.teach.sketch import Sketch, sketch
from svmlib.text import say
from svmlib.text.numbers.writing import fits_float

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


def require_float_range(problem: Problem) -> None:
    """Fractions have no largest size, but the search and the margin width use floats."""
    if problem.exact and not all(map(fits_float, problem.kernel.diagonal(problem.X))):
        raise ValueError(say("explain.too_large"))


def is_hard(solution: Solution) -> bool:
    return bool(solution.C == math.inf)


def is_flat(solution: Solution) -> bool:
    """Say whether w = 0."""
    return math.isinf(solution.margin_width)


def has_short_w(solution: Solution) -> bool:
    """Say whether w can be written out coordinate by coordinate."""
    return solution.problem.kernel.straight and solution.X.shape[1] <= MOST_COORDINATES


def short_features(solution: Solution) -> Array | None:
    """Return the points, mapped if there is a map, where they are short enough to write out."""
    if solution.w is None or len(solution.w) > MOST_COORDINATES:
        return None
    return solution.problem.features


def is_mapped(solution: Solution) -> bool:
    """Say whether the problem comes with a feature map that is written out."""
    return solution.problem.kernel.explicit and not solution.problem.kernel.straight


def sketch_of(solution: Solution, *, line: bool = False, **marks: Any) -> Sketch | None:
    """Draw the points, mapped if they then fit a plane, and the line if it is straight there."""
    Z, w = short_features(solution), solution.w
    if Z is None or w is None or len(w) > 2:
        return sketch(solution.X, solution.y, **marks)
    return sketch(Z, solution.y, w=w if line and w.any() else None, b=solution.b, **marks)


def by_role(solution: Solution) -> list[Array]:
    """Return the indices of the non-SVs, the margin SVs and the noise SVs."""
    codes = role_codes(solution.alpha, solution.C)
    return [np.flatnonzero(codes == code) for code in range(3)]


def inner(solution: Solution, left: str, right: str) -> str:
    return rf"({left} \cdot {right})" if solution.problem.kernel.straight else f"K({left}, {right})"


def inner_products(solution: Solution, rows: Array, columns: Array) -> Array:
    if solution.w is None:
        return solution.problem.kernel.gram(solution.X[rows], solution.X[columns])
    X = solution.problem.features
    return np.array([[total(x * z) for z in X[columns]] for x in X[rows]], dtype=X.dtype)


def score(solution: Solution, j: int) -> Number:
    """Return f(xⱼ) − b."""
    if solution.w is not None:
        return total(solution.w * solution.problem.features[j])
    support = solution.support
    u = solution.alpha[support] * solution.y[support]
    return total(u * inner_products(solution, np.array([j]), support)[0])


def norm_squared(solution: Solution) -> Number:
    if solution.X.dtype == object:
        return solution.alpha @ solution.margins  # Σαᵢyᵢf(xᵢ) = w·w + bΣαᵢyᵢ
    return (2 / solution.margin_width) ** 2


def points(indices: Iterable[int]) -> str:
    """Name points in running text."""
    names = [f"${sub('x', i)}$" for i in indices]
    shown = names if len(names) <= MOST_POINTS else [*names[:MOST_LISTED], "…"]
    return say("explain.comma").join(shown)

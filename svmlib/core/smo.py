"""Sequential minimal optimisation: improve the dual two multipliers at a time.

Two is the fewest that can move while Σαᵢyᵢ stays 0.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.errors import PrecisionError, within_float64
from svmlib.core.inputs import read_c, read_problem
from svmlib.core.kernels import Kernel, gram
from svmlib.text import say

Update = tuple[int, int, float, Array, Array]


def updates(
    row: Callable[[int], Array], diagonal: Array, y: Array, C: float, tolerance: float
) -> Iterator[Update]:
    """Yield (i, j, the unclipped step, u, edge) after each update. `row(i)` is K(xᵢ, ·)."""
    low, high = np.where(y > 0, 0, -C), np.where(y > 0, C, 0)  # the box, for u = αy
    u, edge = 0 * y, y.copy()  # edgeᵢ = yᵢ − w·xᵢ is the b that puts point i on its margin
    tiny = 1e-14 * diagonal.max() or 1e-300
    while True:
        # The KKT conditions hold when one b is above the edge of every u that can rise,
        # and below the edge of every u that can fall.
        i = int(np.where(u < high, edge, -np.inf).argmax())
        conflict = (edge[i] - edge) * (u > low)
        if conflict.max() <= tolerance:
            return
        # Partner i with the point that gains most. eta = ‖xᵢ − xⱼ‖² is the curvature.
        eta = np.maximum(diagonal[i] + diagonal - 2 * row(i), tiny)
        j = int((conflict * np.abs(conflict) / eta).argmax())
        # Go to the top of the parabola along uᵢ + uⱼ = constant, or to the wall of the box.
        best, room_i, room_j = conflict[j] / eta[j], high[i] - u[i], u[j] - low[j]
        step = min(best, room_i, room_j)
        u[i] = high[i] if step == room_i else u[i] + step
        u[j] = low[j] if step == room_j else u[j] - step
        edge -= step * (row(i) - row(j))
        yield i, j, best, u, edge


@dataclass(frozen=True, eq=False)
class SmoStep:
    """The state after one update."""

    pair: tuple[int, int]  # the two multipliers that changed
    alpha: Array
    duality_gap: float  # the primal's objective at this w and its best b, less the dual's
    _dual: float = field(repr=False)
    _b: float = field(repr=False)
    _unclipped: float = field(repr=False)  # how far the first αy would have risen with no box


def smo_steps(
    X: Any, y: Any, C: Number = 1.0, *, kernel: Kernel | None = None
) -> Iterator[SmoStep]:
    """Yield each step of SMO from α = 0, until the KKT conditions hold to 1e-6."""
    problem, C = read_problem("smo_steps", X, y, kernel), read_c(C)
    if C == math.inf:
        raise ValueError(say("core.smo_needs_finite_c"))
    X, y = problem.X, problem.y
    centre = X.mean(axis=0) if kernel is None else 0 * X[0]
    X, positives = X - centre, np.count_nonzero(y > 0)
    with within_float64():
        diagonal = np.array([gram(kernel, x[None], x[None]).item() for x in X])

    def steps() -> Iterator[SmoStep]:
        before = 0 * y
        for i, j, best, u, edge in updates(
            lambda i: gram(kernel, X[[i]], X)[0], diagonal, y, C, 1e-6
        ):
            alpha = np.abs(u)
            if (alpha == before).all():  # the step was lost in rounding
                raise PrecisionError
            before = alpha.copy()
            # Σξ is least when as many edges lie below b as there are positive points.
            b = np.sort(edge)[positives - 1 : positives + 1].mean()
            half_norm = u @ (y - edge) / 2
            primal = half_norm + C * np.maximum(y * (edge - b), 0).sum()
            dual = float(alpha.sum() - half_norm)
            b -= u @ X @ centre
            yield SmoStep(
                (i, j), alpha, max(float(primal - dual), 0.0), dual, float(b), float(best)
            )

    return steps()

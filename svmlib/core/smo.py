"""Sequential minimal optimisation: improve the dual two multipliers at a time.

Two is the fewest that can move while Σαᵢyᵢ stays 0.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import ROUNDING, Array, Number
from svmlib.core.engine.rounding import within_float64
from svmlib.core.inputs.data import read_c, read_problem
from svmlib.core.kernels import LINEAR, Kernel
from svmlib.core.problem import PrecisionError, Problem
from svmlib.text import say

CLOSE_ENOUGH = 1e-6  # SMO stops when the KKT conditions hold this closely


@dataclass(frozen=True, eq=False)
class SmoStep:
    """The state after one update."""

    pair: tuple[int, int]  # the two multipliers that changed
    alpha: Array
    duality_gap: float  # the primal's objective at this w and its best b, less the dual's


class Update(NamedTuple):
    """A step, with what the explorer draws of it."""

    step: SmoStep
    unclipped: float  # how far the first αy would have risen with no bounds
    b: float
    dual_objective: float


def smo_steps(
    X: Any, y: Any, C: Number = 1.0, *, kernel: Kernel | None = None
) -> Iterator[SmoStep]:
    """Yield each step of SMO from α = 0, until the KKT conditions hold to 1e-6."""
    problem, C = read_problem("smo_steps", X, y, kernel), read_c(C)
    if C == math.inf:
        raise ValueError(say("core.smo_needs_finite_c"))
    with within_float64():
        problem.kernel.diagonal(problem.X)  # refuse now if K overflows
    return (update.step for update in updates(problem, C))


def updates(problem: Problem, C: float) -> Iterator[Update]:
    kernel, X, y = problem.kernel, problem.X, problem.y
    if kernel.explicit:
        kernel, X = LINEAR, problem.features
    centre = X.mean(axis=0) * kernel.explicit  # as in Optimum
    X, alpha, edge = X - centre, np.zeros(len(y)), y.copy()
    diagonal = kernel.diagonal(X)
    while True:
        # The KKT conditions hold when one b is above every floor and below every ceiling.
        # Take the highest floor i, and see by how much each ceiling is in conflict with it.
        floors, ceilings = formulas.bounds_on_b(y, alpha, C)
        i = int(np.where(floors, edge, -np.inf).argmax())
        conflict = np.maximum(edge[i] - edge, 0) * ceilings
        if conflict.max() <= CLOSE_ENOUGH:
            return

        # Adding t to αᵢyᵢ and taking t from αⱼyⱼ raises the dual by conflictⱼ t − ½ηⱼt²,
        # where ηⱼ = Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ. Choose the j whose parabola has the highest top.
        K_i = kernel.gram(X[[i]], X)[0]
        eta = np.maximum(diagonal[i] + diagonal - 2 * K_i, ROUNDING * diagonal.max() or ROUNDING)
        j = int((conflict**2 / eta).argmax())
        best = conflict[j] / eta[j]

        # Clip t so that both stay within 0 ≤ α ≤ C. This is the usual clip of αⱼ to [L, H].
        pair, signs = [i, j], np.array([y[i], -y[j]])
        bounds = np.where(signs > 0, C, 0)
        room = np.abs(bounds - alpha[pair])
        t = min(best, room.min())
        before, alpha = alpha, alpha.copy()
        alpha[pair] = np.where(room == t, bounds, alpha[pair] + signs * t)
        if (alpha == before).all():  # the step was lost in rounding
            raise PrecisionError
        # w gains t(xᵢ − xⱼ), so each edge yₖ − w·xₖ loses t(Kᵢₖ − Kⱼₖ).
        edge = edge - t * (K_i - kernel.gram(X[[j]], X)[0])

        b, primal, dual = objectives(y, C, alpha, edge)
        step = SmoStep((i, j), alpha.copy(), max(primal - dual, 0.0))
        b -= float(formulas.weight_vector(X, y, alpha) @ centre)
        yield Update(step, float(best), b, dual)


def objectives(y: Array, C: float, alpha: Array, edge: Array) -> tuple[float, float, float]:
    """Return the best b for the w of this α, the primal's objective there, and the dual's."""
    # Σξ is least when as many edges lie below b as there are positive points.
    positives = np.count_nonzero(y > 0)
    b = np.sort(edge)[positives - 1 : positives + 1].mean()
    scores = y - edge
    norm_squared = (alpha * y) @ scores
    primal = formulas.primal_objective(norm_squared, formulas.slack_of(y * (scores + b)), C)
    return float(b), float(primal), float(formulas.dual_objective(norm_squared, alpha))

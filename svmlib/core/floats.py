"""Give a solution that was found in fractions to a caller who works in floats."""

import math
from dataclasses import replace

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Array
from svmlib.core.engine.rounding import WORST_ERROR, within_float64
from svmlib.core.problem import Problem
from svmlib.core.solution import Solution


def in_floats(exact: Solution, problem: Problem, C: float) -> Solution:
    """Round an exact solution of the problem. An α that is off its bounds stays off them."""
    with within_float64():
        alpha = np.clip(exact.alpha.astype(float), math.ulp(0), math.nextafter(C, 0))
        alpha[exact.alpha == 0], alpha[exact.alpha == exact.C] = 0, C
        weights, b = exact.weights.astype(float), float(exact.b)
        margins, (low, high) = exact.margins.astype(float), exact.b_interval
        return replace(
            exact,
            X=problem.X,
            C=C,
            kernel=problem.kernel.argument,
            alpha=alpha,
            w=None if exact.w is None else weights,
            b_interval=(float(low), float(high)),
            b=b,
            slack=exact.slack.astype(float),
            objective=float(exact.objective),
            duality_gap=float(exact.duality_gap),
            problem=problem,
            margins=margins,
            weights=weights,
            tolerance=error_in_f(problem, weights, b, margins),
        )


def error_in_f(problem: Problem, weights: Array, b: float, margins: Array) -> float:
    """Bound the rounding error of `decision_function`, up to the worst that is ever allowed."""
    size, growth = np.abs(problem.coordinates), ROUNDING * problem.kernel.error_growth
    terms = size if problem.kernel.explicit else problem.kernel.gram(size, size)
    with np.errstate(over="ignore"):
        # Far from the margin, an error in f matters only beside f itself.
        errors = growth * (terms @ np.abs(weights) + abs(b)) / np.maximum(np.abs(margins), 1)
    return min(float(errors.max()), WORST_ERROR)

"""Solve the SVM: the engine finds α and w, and the book's formulas check them and give the rest."""

from typing import Any

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import Array, Number, snap, zero_like
from svmlib.core.engine.doubt import settled
from svmlib.core.engine.optimiser import Optimiser
from svmlib.core.engine.rounding import within_float64
from svmlib.core.inputs.data import read_c, read_problem
from svmlib.core.kernels import Kernel
from svmlib.core.problem import Optimum, PrecisionError, Problem
from svmlib.core.roles import ROLES, role_codes
from svmlib.core.solution import Solution


def solve(
    X: Any, y: Any, C: Number = 1.0, *, kernel: Kernel | None = None, exact: bool = False
) -> Solution:
    """Solve the soft-margin SVM, or the hard-margin one if C is `math.inf`.

    X has one row per point. y holds two labels; the greater is the +1 class, unless they spell
    signs, such as "+" and "-". With `exact=True` the work is done in fractions.
    """
    problem = read_problem("solve", X, y, kernel, exact)
    # Where rounding error leaves a role in doubt, a small problem is solved again in fractions.
    return settled(problem, read_c(C, problem.exact), solve_problem, afresh=solve_problem)


def solve_problem(problem: Problem, C: Number) -> Solution:
    with within_float64():
        return solution_from(problem, C, Optimiser(problem).solve(C))


def solution_from(problem: Problem, C: Number, optimum: Optimum) -> Solution:
    """`snap` turns what is only rounding error into zero. On Fractions it does nothing."""
    y, alpha, tolerance = problem.y, optimum.alpha, optimum.tolerance
    number = type(y.item(0))  # float or Fraction
    scores, shift, norm_squared = scores_of(problem, optimum)

    low, high = formulas.intercept_interval(formulas.edges(y, scores), y, alpha, C)
    b = (low + high) / 2  # any b in the interval is optimal
    if high - low <= tolerance.f:
        low = high = b

    margins = y * (scores + b)
    if not formulas.satisfies_kkt(y, C, alpha, margins, tolerance):
        raise PrecisionError
    margins = 1 + snap(margins - 1, tolerance.f)
    slack = formulas.slack_of(margins)
    objective = formulas.primal_objective(norm_squared, slack, C)

    low, b, high = (number(snap(value - shift, tolerance.f)) for value in (low, b, high))
    return Solution(
        X=problem.X,
        y=y.astype(int),
        C=C,
        kernel=problem.kernel.argument,
        classes=problem.classes,
        alpha=alpha,
        alpha_unique=optimum.alpha_unique,
        w=optimum.weights if problem.kernel.explicit else None,
        b_interval=(low, high),
        b=b,
        slack=slack,
        roles=tuple(ROLES[role_codes(alpha, C)].tolist()),
        support=np.flatnonzero(alpha > 0),
        margin_width=formulas.margin_width(norm_squared),
        objective=number(objective),
        duality_gap=number(objective - formulas.dual_objective(norm_squared, alpha)),
        problem=problem,
        margins=margins,
        weights=optimum.weights,
        tolerance=tolerance.f,
    )


def scores_of(problem: Problem, optimum: Optimum) -> tuple[Array, Number, Number]:
    """Return each w·xᵢ less a common shift, that shift, and ‖w‖²."""
    if problem.kernel.explicit:
        X, w = problem.features - optimum.centre, optimum.weights
        error = abs(formulas.weight_vector(X, problem.y, optimum.alpha) - w)
        if (error > optimum.tolerance.w).any():
            raise PrecisionError
        return X @ w, optimum.centre @ w, w @ w
    scores = formulas.kernel_scores(problem.kernel, problem.X, optimum.weights, problem.X)
    # ‖w‖² = w·Σαᵢyᵢφ(xᵢ) = Σαᵢyᵢ w·φ(xᵢ)
    return scores, 0, zero_like(scores.item(0)) if optimum.flat else optimum.weights @ scores

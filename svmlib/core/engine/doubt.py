"""Settle in fractions what float64 leaves in doubt, where the data are few and short decimals.

Floats take for a tie whatever is within rounding error of one. Among plain numbers such a tie is
real. But a column of thousandths beside one of ten thousands moves f by less than that error.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Number
from svmlib.core.engine.rounding import (
    PLAIN_C,
    PLAIN_RATIO,
    PLAIN_STEPS,
    SHORT_DIGITS,
    WORST_ERROR,
)
from svmlib.core.engine.trace import Trace
from svmlib.core.floats import in_floats
from svmlib.core.kernels import LINEAR
from svmlib.core.problem import NotSeparableError, PrecisionError, Problem
from svmlib.core.solution import Solution
from svmlib.text.numbers.reading import fraction, is_recognisable

# Fractions are slow, and slower with each feature and each degree of a polynomial.
MOST_POINTS_REDONE, MOST_COORDINATES_REDONE = 50, 200
LARGEST_PART = 10**20  # of a fraction: its numerator or denominator

Solver = Callable[[Problem, Number], Solution]


def settled(problem: Problem, C: Number, solver: Solver, afresh: Solver) -> Solution:
    """Return the solver's answer or, if that is in doubt, the one found `afresh` in fractions."""
    if problem.exact or not is_few(problem):
        return solver(problem, C)
    try:
        solution = solver(problem, C)
    except (PrecisionError, NotSeparableError) as error:
        is_proved = isinstance(error, NotSeparableError) and inseparable(problem, error, afresh)
        if is_proved or not (exact := solved_exactly(problem, C, afresh)):
            raise
        return exact
    if has_tie(solution) and not is_plain(problem, C):
        return solved_exactly(problem, C, afresh) or solution
    return solution


def solved_exactly(problem: Problem, C: float, solver: Solver) -> Solution | None:
    """Solve in fractions and round the answer, if C and the data are short."""
    if (exact_C := meant(C)) and (exact := in_fractions(problem)):
        return certified(in_floats(solver(exact, exact_C), problem, C))
    return None


def inseparable(problem: Problem, error: NotSeparableError, solver: Solver) -> bool:
    """Check only the few points that floats blame, which is far quicker than solving for all."""
    if is_plain(problem):
        return True
    blamed = list(error.points)
    try:
        if exact := in_fractions(replace(problem, X=problem.X[blamed], y=problem.y[blamed])):
            solver(exact, math.inf)
    except NotSeparableError:
        return True
    return False


def settled_trace(problem: Problem) -> Trace:
    """Follow the path in floats and, if that leaves a doubt, again in fractions."""
    if problem.exact or not is_few(problem):
        return Trace(problem)
    trace = None
    with suppress(PrecisionError):
        trace = Trace(problem)
        if trace.stretches[-1].end == math.inf and (not trace.has_tie() or is_plain(problem)):
            return trace
    if exact := in_fractions(problem):
        return Trace(exact)
    if trace is None:
        raise PrecisionError
    return trace


def meant_on_path(C: float, trace: Trace) -> Number:
    """A short C is taken as written. Any other stands for the knot that rounds to it, if any."""
    return meant(C) or next((knot for knot in trace.knots() if float(knot) == C), Fraction(C))


def is_few(problem: Problem) -> bool:
    if not problem.kernel.exact or len(problem.X) > MOST_POINTS_REDONE:
        return False
    return bool(problem.coordinates.size * problem.kernel.error_growth <= MOST_COORDINATES_REDONE)


def has_tie(solution: Solution) -> bool:
    """Is any α at or near a bound while its point is on the margin, or α not unique?"""
    alpha = solution.alpha[solution.margins == 1]
    near = WORST_ERROR * solution.alpha.max()
    return not solution.alpha_unique or bool((np.minimum(alpha, solution.C - alpha) < near).any())


def is_plain(problem: Problem, C: float = math.inf) -> bool:
    """Are the columns alike in scale, on a coarse grid, and is C moderate for that scale?"""
    X = problem.coordinates
    # Moving the origin changes only b, except in a polynomial.
    sizes = np.ptp(X, axis=0) if problem.kernel.explicit else np.abs(X).max(axis=0)
    size, degree = float(sizes.max()), problem.kernel.error_growth
    if not 1 / PLAIN_C < size < PLAIN_C:
        return False
    steps = X * 10.0 ** math.floor(math.log10(PLAIN_STEPS / size))
    if (np.abs(steps - np.rint(steps)) > ROUNDING * np.abs(steps)).any():
        return False
    # A polynomial also has a feature for each power of a column.
    powers = max(size, 1 / size) ** (degree - 1)
    alike = (size / sizes[sizes > 0].min()) ** degree * powers <= PLAIN_RATIO
    if not alike or C == math.inf:
        return bool(alike)
    # A C with many digits, such as 0.3333333333, may be just beside an event.
    return bool(1 / PLAIN_C <= C * size ** (2 * degree) <= PLAIN_C) and is_recognisable(fraction(C))


def meant(value: float) -> Number | None:
    """Return the short decimal or fraction that a float stands for, as 3 * 0.1 does for 3/10."""
    if value == math.inf:
        return value
    decimal = f"{value:.{SHORT_DIGITS}g}"
    if abs(float(decimal) - value) <= 2 * math.ulp(value):
        return Fraction(decimal)
    return fraction(value) if is_recognisable(fraction(value)) else None


def in_fractions(problem: Problem) -> Problem | None:
    """Return the same problem in fractions, if all its coordinates are short."""
    X, values = problem.coordinates, []
    for value in X.ravel().tolist():
        exact = meant(value)
        if exact is None or max(abs(exact.numerator), exact.denominator) > LARGEST_PART:
            return None
        values.append(exact)
    y = np.array([Fraction(sign) for sign in problem.y.tolist()])
    kernel = LINEAR if problem.kernel.explicit else problem.kernel
    return replace(problem, X=np.array(values).reshape(X.shape), y=y, kernel=kernel)


def certified(rounded: Solution) -> Solution:
    """Refuse an answer of `in_floats` if its `decision_function` could not work out f."""
    if rounded.tolerance >= WORST_ERROR:
        raise PrecisionError
    return rounded

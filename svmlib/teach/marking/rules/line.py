"""A line is right if it is an optimal hyperplane, at any scale."""

from fractions import Fraction

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.teach.marking.rules.optima import F_ERROR, Ranges
from svmlib.teach.marking.rules.records import Accepted, Attempt, Reason
from svmlib.teach.marking.rules.w import multiples


def fit(attempt: Attempt) -> Accepted | None:
    s = attempt.optima.solution
    if not attempt.answers["line"] or s.w is None:
        return None
    intercepts = attempt.optima.intercepts(attempt.right_ranges("b"))
    assert intercepts is not None  # b is right, if it counts
    return Accepted() if is_line(attempt, s.w, *intercepts) else None


def is_line(attempt: Attempt, w: Array, low: Number, high: Number) -> bool:
    """Whether the answer is a multiple of w·x + b = 0, for some b from `low` to `high`."""
    normal, constant = coefficients(attempt)
    scales = multiples(normal, w)
    if scales is None:
        return False
    corners = np.outer(scales, [low, high])
    return bool(corners.min() <= constant.high[0] and constant.low[0] <= corners.max())


def coefficients(attempt: Attempt) -> tuple[Ranges, Ranges]:
    numbers, s = attempt.answers["line"], attempt.optima.solution
    error = 0 if attempt.optima.exact else Fraction(F_ERROR + s.tolerance)
    error *= max(abs(number.value) for number in numbers)
    rows = np.array([(n.value, n.low - error, n.high + error) for n in numbers], dtype=s.X.dtype)
    return Ranges(*rows[:-1].T), Ranges(*rows[-1:].T)


def diagnose(attempt: Attempt) -> list[Reason]:
    s = attempt.optima.solution
    if not attempt.answers["line"] or s.w is None:
        return [Reason("check.line_kernel")]
    if not s.w.any():
        return [Reason("check.line_flat")]
    low, high = s.b_interval
    if multiples(coefficients(attempt)[0], s.w) is None:
        return [Reason("check.line_direction")]
    if is_line(attempt, s.w, low, high):
        return [Reason("check.line_other_b")]
    if is_line(attempt, s.w, -high, -low):
        return [Reason("check.line_shifted"), Reason("check.line_sign")]
    return [Reason("check.line_shifted")]

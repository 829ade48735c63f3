"""w is the same in every optimum."""

import math

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.formulas import edges, weight_vector
from svmlib.core.solution import Solution
from svmlib.teach.marking.rules.optima import Optima, Ranges, mapped_points
from svmlib.teach.marking.rules.records import Accepted, Attempt, Quantity, Reason, first_flagged


def fit(attempt: Attempt) -> Accepted | None:
    w = attempt.optima.solution.weights
    return Accepted({"w": w}) if attempt.ranges["w"].holds(w).all() else None


def least_size(s: Solution) -> Number:
    """w = 0 has no size of its own, so take that of a w that changes f by 1 over the data."""
    if s.weights.any():
        return 0
    return 1 / (np.ptp(mapped_points(s), axis=0).max() or 1)


def diagnose(attempt: Attempt) -> list[Reason]:
    s, w = attempt.optima.solution, attempt.ranges["w"]
    # b is not judged yet, but it shows which line was meant.
    b = attempt.ranges["b"] if len(attempt.answers.get("b", ())) == 1 else None
    alpha = attempt.optimum.get("alpha", s.alpha)
    left_out_y = w.holds(alpha @ mapped_points(s)).all()
    sign = sign_of_multiple(w, s.weights)

    if sign < 0 and not left_out_y:
        return [Reason("check.w_reversed")]
    if "alpha" in attempt.optimum:  # the student has an optimal α, so the sum went wrong
        given = attempt.ranges["alpha"].value if "alpha" in attempt.fitted else alpha
        is_summed = w.holds(s.weights) | w.holds(weight_vector(mapped_points(s), s.y, given))
        broken = Reason("check.w_not_sum", k=first_flagged(~is_summed))
    elif sign > 0 and b is not None and is_optimal_line(s, w, b):
        return [Reason("check.w_scale")]
    elif sign > 0:
        broken = Reason("check.w_length")
    elif s.C < math.inf:
        broken = Reason("check.w_not_least")
    else:
        broken = broken_hard_margin(attempt.optima, w, b)
    return [broken, Reason("check.w_without_y")] if left_out_y else [broken]


def is_optimal_line(s: Solution, w: Ranges, b: Ranges) -> bool:
    """Whether w and b are a multiple of the optimal ones, with b at an end or the middle."""
    both = Ranges(np.append(w.value, b.value), np.append(w.low, b.low), np.append(w.high, b.high))
    return any(sign_of_multiple(both, np.append(s.weights, end)) for end in (*s.b_interval, s.b))


def broken_hard_margin(optima: Optima, w: Ranges, b: Ranges | None) -> Reason:
    """Test yᵢf(xᵢ) ≥ 1 with the student's b, and then with any. If it holds, ‖w‖ is not least."""
    s, error = optima.solution, optima.errors["slack"]
    edge = edges(s.y, mapped_points(s) @ w.value)
    if b is not None:
        margins = 1 + s.y * (b.value - edge)
        if (i := first_flagged(margins < 1 - error)) is not None:
            found = Quantity(margins[i], w.exact and b.exact, unlike=1)
            return Reason("check.w_infeasible", i, numbers={"found": found})
    floors, ceilings = np.where(s.y > 0, edge, -math.inf), np.where(s.y < 0, edge, math.inf)
    if floors.max() > ceilings.min() + error:
        i, j = sorted([int(floors.argmax()), int(ceilings.argmin())])
        return Reason("check.w_no_b", i, j)
    return Reason("check.w_not_widest")


def multiples(ranges: Ranges, x: Array) -> tuple[Number, Number] | None:
    """Return the least and the greatest k that put kx in the ranges, unless k = 0 does."""
    if not x.any() or not ranges.holds(0)[x == 0].all():
        return None
    ends = np.array([ranges.low, ranges.high])[:, x != 0] / x[x != 0]
    least, greatest = ends.min(axis=0).max(), ends.max(axis=0).min()
    return None if least > greatest or least <= 0 <= greatest else (least, greatest)


def sign_of_multiple(ranges: Ranges, x: Array) -> int:
    """Return the sign of a k ≠ 0 that puts kx in the ranges, or 0 if there is none."""
    scales = multiples(ranges, x)
    return 0 if scales is None else 1 if scales[0] > 0 else -1

"""Follow the optimum as C grows from 0.

While the basis stays the same, α and f are linear in C. At a *knot* a member's α meets a bound,
or another point meets the margin; that one point changes sides, and the next stretch begins.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from svmlib.core.active_set import minimise
from svmlib.core.arithmetic import Array, Number
from svmlib.core.linear import LinearSpace
from svmlib.core.solution import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.core.solver import Dual
from svmlib.core.space import Fit
from svmlib.text.progress import steps

PATH_ERROR = 1e-5  # well inside what `solve` certifies, so that `at` works all along the path


class Stretch(NamedTuple):
    end: Number
    status: Array  # as a role, except that MARGIN_SV means "in the basis"
    # Where there are no ties, roles can be read off the status. These list the exceptions,
    # as {index: role}, along the stretch and at its end; None means that there are ties.
    along: dict[int, int] | None
    at_end: dict[int, int] | None
    alpha: Array  # of the members, at its end
    w: Array | None  # at its end, with the linear kernel
    slope: Array  # of every α


def first_status(dual: Dual) -> Array:
    """As C → 0, Σα outweighs ‖w‖²: the smaller class has α = C, and the larger minimises ‖w‖."""
    y, space = dual.y, dual.space
    larger = y == (1 if y.sum() >= 0 else -1)
    count = np.count_nonzero(~larger)
    # Start with the points of the larger class that lie nearest the smaller.
    means = y * np.where(larger, count, len(y) - count).astype(y.dtype)
    depth = y * space.scores(space.combine(means))
    nearest = np.flatnonzero(larger)[np.argsort(depth[larger], kind="stable")[:count]]
    u = np.where(larger, 0 * y, y)
    u[nearest] = y[nearest]
    low, high = (np.where(larger, bound, y) for bound in dual.bounds(abs(y[0])))
    fit = minimise(space, 0 * y, low, high, u, [int(nearest[-1])])
    status = np.where(fit.u == 0, NON_SV, NOISE_SV).astype(np.int8)
    status[fit.basis.index] = MARGIN_SV
    return status


def stretches(dual: Dual) -> Iterator[Stretch]:
    """Yield the stretches in order. The last ends at infinity, or where float64 gives out."""
    y, space, status = dual.y, dual.space, first_status(dual)
    C, stalled, floats = 0 * y.item(0), 0, bool(space.precision)
    targets, capped = np.array([y, 0 * y]), y * (status == NOISE_SV)
    for _ in steps("core.tracing"):
        # Solve each stretch afresh, so that error does not pile up.
        # Row 0 of all that follows holds values at C, and row 1 their slopes in C.
        index = (status == MARGIN_SV).nonzero()[0]
        fit = space.basis(index.tolist()).fit(np.array([C * capped, capped]), targets)
        error = fit.tolerance.tolist()  # in f
        blur = (space.precision * np.abs(fit.u).sum(axis=1)).tolist() if floats else error  # in α
        if error[0] > PATH_ERROR or (floats and stalled > 100 + 10 * len(y)):
            return

        # Each point has some room left: a non-member to the margin, a member to a bound.
        # α + β = C grows, so at most the slower of the two can be falling.
        alpha = fit.u.take(index, axis=1) * y[index]
        beta = np.array([[C], [1]]) - alpha
        room = fit.residual * (y - 2 * capped)
        room.T[index] = np.where(alpha[1] < beta[1], alpha, beta).T
        value, rate = room
        falling = rate < -error[1]
        falling[index] = rate[index] < -blur[1]
        closing = falling.nonzero()[0]
        wait = value[closing] / -rate[closing]
        soonest = max(wait.item(wait.argmin()), 0) if len(closing) else math.inf

        # Rounding error grows with C, unless w has come to rest for good.
        at_rest = soonest == math.inf and space.adds_up(fit.u[1], 0 * fit.weights[1])
        reach = math.inf if at_rest or not error[1] else (PATH_ERROR - error[0]) / error[1]
        length, j = min(soonest, reach), -1
        if soonest < reach:  # of those due together take the least index, which cannot cycle
            j = closing[(wait <= soonest + (floats and 1e-12 * C)).argmax()]

        stalled += 1
        # A stretch that only rounding error opens up is no stretch.
        noise = blur[0] if status[j] == MARGIN_SV else error[0]
        if j < 0 or (length > 0 and (value[j] > noise or length > 1e-6 * C > 0)):
            half = length / 2 if length < math.inf else C or 1
            tied = value + half * rate <= error[0] + half * error[1]
            tied[index] = False
            middle = (alpha[0] + half * alpha[1]).tolist()
            doubt = 10 * (blur[0] + half * blur[1])
            along = None if np.count_nonzero(tied) else exceptions(index, middle, C + half, doubt)
            due = closing[wait <= soonest + (floats and 1e-6 * C)].tolist()
            landing = {i: bound_role(fit, y, i) for i in due if status[i] == MARGIN_SV}
            # One point is due, or both members of a pair, which always land together.
            simple = j >= 0 and (len(due) == 1 or len(due) == len(landing) == len(index) == 2)
            ahead = np.array([1, length if length < math.inf else 0])
            yield Stretch(
                end=C + length,
                status=status.copy(),
                along=along,
                at_end=along | landing if simple and along is not None else None,
                alpha=ahead @ alpha,
                w=ahead @ fit.weights if isinstance(space, LinearSpace) else None,
                slope=fit.u[1] * y,
            )
            stalled = 0
        if j < 0:
            return
        C += length
        status[j] = bound_role(fit, y, j) if status[j] == MARGIN_SV else MARGIN_SV
        capped[j] = y[j] * int(status[j] == NOISE_SV)


def exceptions(
    index: Array, alpha: list[Number], C: Number, doubt: Number
) -> dict[int, int] | None:
    """Return the members that are not margin SVs, or None if that takes a closer look."""
    if len(index) == 1:  # a lone member balances the others, so its α is 0 or C
        return {int(index[0]): NOISE_SV if 2 * alpha[0] > C else NON_SV}
    return {} if doubt < min(alpha) and max(alpha) < C - doubt else None


def bound_role(fit: Fit, y: Array, member: int) -> int:
    """The role of a member once its α has met the bound that it is heading for."""
    return NON_SV if fit.u[1, member] * y[member] < 0 else NOISE_SV


def amended(status: Array, changes: dict[int, int]) -> Array:
    roles = status.copy()
    for i, role in changes.items():
        roles[i] = role
    return roles

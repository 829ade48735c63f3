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
from svmlib.text.progress import steps

WORST_ERROR = 1e-5  # well inside what `solve` certifies, so that `at` works all along the path


class Stretch(NamedTuple):
    end: Number
    status: Array  # as a role, except that MARGIN_SV means "in the basis"
    clear: bool  # no ties along it, so the status is the role
    simple: bool  # exactly one point changes sides at its end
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
    n, C, stalled = len(y), 0 * y[0], 0
    targets = np.array([y, 0 * y])
    for _ in steps("core.tracing"):
        # Solve each stretch afresh, so that error does not pile up: row 0 of `fit` holds
        # the values at C, and row 1 their slopes.
        index = (status == MARGIN_SV).nonzero()[0]
        capped = y * (status == NOISE_SV)
        fit = space.basis(index.tolist()).fit(np.array([C * capped, capped]), targets)
        blur = space.precision * np.abs(fit.u).sum(axis=1) if space.precision else [0, 0]  # in α

        # Each point has some room (row 0) that changes at some rate (row 1). For a non-member
        # that is its distance from the margin; for a member, from the bound it is heading for.
        room = fit.residual * (y - 2 * capped)
        alpha = fit.u[:, index] * y[index]
        beta = np.array([[C], [1]]) - alpha
        doubt = np.full(n, fit.tolerance[1])
        doubt[index] = blur[1]
        # α + β = C grows, so at most the slower of the two can be falling.
        room[:, index] = np.where(alpha[1] < beta[1], alpha, beta)
        closing = (room[1] < -doubt).nonzero()[0]
        wait = room[0, closing] / -room[1, closing]
        soonest = max(wait.min(), 0) if len(closing) else math.inf

        reach = math.inf  # how much further rounding error stays small
        if space.precision:
            settled = not len(closing) and space.adds_up(fit.u[1], 0 * fit.weights[1])
            if not fit.tolerance[0] <= WORST_ERROR or stalled > 100 + 10 * n:
                return
            if not settled and fit.tolerance[1] > 0:
                reach = (WORST_ERROR - fit.tolerance[0]) / fit.tolerance[1]
        length, j = min(soonest, reach), -1
        if soonest < reach:
            # Of those due together take the least index, which cannot cycle.
            j = closing[(wait <= soonest + (space.precision and 1e-12 * C)).argmax()]
        stalled += 1
        # A stretch that only rounding error opens up is no stretch.
        noise = blur[0] if status[j] == MARGIN_SV else fit.tolerance[0]
        if j < 0 or (length > 0 and (room[0, j] > noise or length > 1e-6 * C > 0)):
            middle = length / 2 if length < math.inf else C
            gap = np.minimum(alpha[0] + middle * alpha[1], beta[0] + middle * beta[1]).min()
            tied = (
                np.abs(room[0] + middle * room[1]) <= fit.tolerance[0] + middle * fit.tolerance[1]
            )
            tied[index] = False
            clear = not tied.any() and gap > 1000 * (blur[0] + middle * blur[1])
            simple = np.count_nonzero(wait <= soonest + (space.precision and 1e-6 * C)) == 1
            ahead = np.array([1, length if length < math.inf else 0])
            w = ahead @ fit.weights if isinstance(space, LinearSpace) else None
            yield Stretch(
                C + length, status.copy(), clear, simple and j >= 0, ahead @ alpha, w, fit.u[1] * y
            )
            stalled = 0
        if j < 0:
            return
        C += length
        if status[j] != MARGIN_SV:
            status[j] = MARGIN_SV
        else:
            status[j] = NON_SV if fit.u[1, j] * y[j] < 0 else NOISE_SV

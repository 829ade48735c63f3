"""The one optimiser: an active-set method, which ends at the exact optimum in finitely many steps.

It serves a fixed C, the hard margin, the start of the path and the breaking of ties.
"""

import math

import numpy as np

from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.engine.rounding import TIE, WORST_ERROR
from svmlib.core.engine.space import Fit, Space
from svmlib.core.problem import PrecisionError
from svmlib.text import say
from svmlib.text.progress import steps

MOST_STALLS = 20  # steps in a row that gain nothing, before a safer method takes over
MOST_IMPRECISE = 200  # steps that rounding error has spoilt, before giving up


class UnboundedError(Exception):
    """The objective falls for ever along `ray`, for which Σuᵢ = 0 and Σuᵢxᵢ = 0."""

    def __init__(self, ray: Array) -> None:
        self.ray = ray


def solving(step: int) -> str:
    return say("core.solving", step=step)


def violations(u: Array, residual: Array, low: Array, high: Array) -> Array:
    """Return how far each point is from its KKT condition, in units of f."""
    # αᵢ < C ⇒ yᵢf(xᵢ) ≥ 1 and αᵢ > 0 ⇒ yᵢf(xᵢ) ≤ 1: a point at fault has room to move.
    return np.abs(residual) * (u != np.where(residual < 0, high, low))


def first_bound(
    u: Array, points: Array, direction: Array, low: Array, high: Array
) -> tuple[Number, int, Number]:
    """As u[points] moves along `direction`, say how far it gets, who stops it, and where."""
    moving = direction != 0
    points, direction = points[moving], direction[moving]
    if len(points) == 0:
        return math.inf, -1, None
    bound = np.where(direction > 0, high[points], low[points])
    room = (bound - u[points]) / direction
    first = (room == room.min()).nonzero()[0]
    k = first[points[first].argmin()]  # the least index, so that ties cannot cycle
    return max(room[k], 0), int(points[k]), bound[k]


def minimise(space: Space, y: Array, low: Array, high: Array, u: Array, members: list[int]) -> Fit:
    """Minimise ½‖Σuᵢxᵢ‖² − Σyᵢuᵢ subject to Σu = 0 and low ≤ u ≤ high.

    Start from any feasible u and any non-empty basis `members`.
    """
    u, stalls, imprecise = u.copy(), 0, 0
    visited: set[int] = set()
    for step in steps(solving):
        if space.precision and (imprecise > MOST_IMPRECISE or step > 1000 + 50 * len(u)):
            break  # rounding error has taken over
        basis = space.basis(members)
        fit, index = basis.fit(u, y), basis.index
        target = fit.u[index]
        imprecise += fit.tolerance > WORST_ERROR

        allowed = np.minimum(np.maximum(target, low[index]), high[index])
        blocked = len(members) > 1 and (allowed != target).any()
        if blocked and stalls and (present := basis.as_it_is(u, y, fit.tolerance)):
            fit, allowed = present, u[index]  # in a nearly dependent basis the target was noise
        elif blocked:
            # On the way to the margin a member's multiplier meets a bound: it leaves the basis.
            length, stop, bound = first_bound(u, index, target - u[index], low, high)
            u[index] += length * (target - u[index])
            u[stop] = bound
            members = [i for i in members if i != stop]
            continue

        u[index] = allowed
        wrong = violations(u, fit.residual, low, high)
        # Nearly dependent points can trade places for ever, each just past the tolerance.
        tolerance = fit.tolerance * (TIE if stalls > MOST_STALLS else 1)
        if wrong.max() <= tolerance:
            return fit._replace(u=u)

        # The worst point is the quick choice; the first (Bland's rule) cannot cycle.
        j = int((wrong > tolerance if stalls > MOST_STALLS else wrong).argmax())
        # Rounding can undo a step that seemed to gain. The same choice then comes up again.
        choice = hash((j, frozenset(members), (u == low).tobytes()))
        circling = choice in visited
        visited.add(choice)
        imprecise += circling

        shares, distance = (part[0] for part in basis.express(np.array([j])))
        shares[np.abs(shares) <= space.precision * np.abs(shares).sum()] = space.zero
        # Shift weight to or from j, the members making up for it so as to stay on the margin.
        points = np.array([*members, j])
        direction = np.append(-shares, 1) * (-fit.residual[j] / wrong[j])
        length, stop, bound = first_bound(u, points, direction, low, high)
        if distance > 0 and wrong[j] / distance < length:  # j reaches the margin first
            length, stop = wrong[j] / distance, -1
        elif length == math.inf:
            ray = zero_like(u)
            ray[points] = direction
            raise UnboundedError(ray)
        u[points] += length * direction
        if stop >= 0:
            u[stop] = bound
        members = [i for i in [*members, j] if i != stop]
        gained = not circling and length * wrong[j] > fit.tolerance * np.abs(target).max()
        stalls = 0 if gained else stalls + 1
    raise PrecisionError

"""From one optimum to the optimum that shows every point's true role.

A point is a non-SV only if α = 0 in every optimum, and a noise SV only if α = C in every one.
So we want an α that is off its bounds wherever any optimum is, and exactly on them elsewhere.
"""

import math

import numpy as np

from svmlib.core.arithmetic import Array, zero_like
from svmlib.core.engine.active_set import UnboundedError, first_bound, minimise, violations
from svmlib.core.engine.rounding import NEAR_BOUND, TIE
from svmlib.core.engine.space import Fit, Space


def release(space: Space, fit: Fit, y: Array, low: Array, high: Array) -> Fit:
    """Put on its bound each member that only rounding error keeps off it.

    The size of α merely nominates a member. The test is whether the KKT conditions still hold.
    """
    index, size = fit.basis.index, np.abs(fit.u).sum()
    below, above = fit.u[index] - low[index], high[index] - fit.u[index]
    gap, bounds = np.minimum(below, above), np.where(below < above, low[index], high[index])
    if not space.precision or gap.min() > NEAR_BOUND * size:
        return fit
    nominated = (gap <= NEAR_BOUND * size) & (gap * fit.basis.stiffness() <= TIE * fit.tolerance)
    for k in sorted(np.flatnonzero(nominated), key=gap.item):
        u = fit.u.copy()
        u[index[k]] = bounds[k]
        others = [i for i in fit.basis.members if i != index[k]]
        trial = space.basis(others).fit(u, y) if others else fit._replace(u=u)
        u = np.clip(trial.u, low, high)
        if (
            abs(trial.residual[index[k]]) <= trial.tolerance
            and violations(u, trial.residual, low, high).max() <= trial.tolerance
            and abs(u.sum()) + np.abs(u - trial.u).max() <= space.precision * size
        ):
            fit = trial._replace(u=u)
    return fit


def on_margin(fit: Fit) -> Array:
    return np.flatnonzero(np.abs(fit.residual) <= TIE * fit.tolerance)


def break_ties(space: Space, fit: Fit, low: Array, high: Array) -> tuple[Array, bool]:
    """Return an optimum with as few multipliers on a bound as can be, and whether it is unique."""
    # Only points on the margin can trade weight, and only if they are affinely dependent.
    tied, members, u = on_margin(fit), fit.basis.members, fit.u
    if len(tied) == len(members) or len(space.span(tied, members)) == len(tied):
        return u, True
    while True:
        gap = np.minimum(u[tied] - low[tied], high[tied] - u[tied])
        free, stuck, members = tied[gap > 0], tied[gap == 0], []
        if len(free):  # the members make up for all the others, so prefer those with room to move
            members = space.span(free, space.span(tied[10 * gap >= gap.max()], []))
        direction = way_off_bounds(space, u, low, free, stuck, members) if len(stuck) else None
        if direction is None:
            return u, len(members) == len(free)
        length, _, _ = first_bound(u, tied, direction[tied], low, high)
        moved = u + direction * length / 2  # half way, so that no other point reaches a bound
        if (moved[stuck] == u[stuck]).all():
            raise FloatingPointError
        u = moved


def way_off_bounds(
    space: Space, u: Array, low: Array, free: Array, stuck: Array, members: list[int]
) -> Array | None:
    """Find a change of u that keeps w and Σu, and lifts some stuck points off their bounds."""
    zeros = zero_like(u)
    inward = zeros.copy()
    inward[stuck] += np.where(u[stuck] == low[stuck], 1, -1).astype(u.dtype)
    if members:  # the free points can make up for every stuck point in their affine hull
        shares, distance = space.basis(members).express(stuck)
        inside = distance == 0
        if inside.any():
            direction = zeros.copy()
            direction[stuck[inside]] = inward[stuck[inside]]
            direction[members] -= inward[stuck[inside]] @ shares[inside]
            return direction
    # Others can move only together. Reward inward moves: any such change is an unbounded ray.
    floor, ceiling = np.where(inward < 0, -math.inf, zeros), np.where(inward > 0, math.inf, zeros)
    floor[free], ceiling[free] = -math.inf, math.inf
    try:
        minimise(space, inward, floor, ceiling, zeros, members or [int(stuck[0])])
    except UnboundedError as unbounded:
        return unbounded.ray
    return None

"""Ties that only float64 has.

With the RBF kernel distinct points are independent, so α is unique in theory. But many close points
on the margin, such as a ring, are dependent within rounding: a whole family of α gives the same f,
and which of them the optimiser finds is chance. We treat that as a tie, and take the most even α.
"""

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.engine.active_set import first_bound, violations
from svmlib.core.engine.gram import GramSpace
from svmlib.core.engine.rounding import DEPENDENT, EVENED, JUST_OFF, KERNEL_PRECISION, LEAST_MOVE
from svmlib.core.engine.space import Fit
from svmlib.core.engine.ties import on_margin


def even_out(space: GramSpace, fit: Fit, low: Array, high: Array) -> tuple[Array, bool]:
    """Return the most even u that gives the same f, and whether float64 knows of no other."""
    tied, u, positive = on_margin(fit), fit.u, high > 0
    rows, size = space.rows(tied), np.abs(u).max()
    K = rows.take(tied, 1)
    unique = independent(K, DEPENDENT * fit.tolerance / size)
    # Each pass starts more even than the last, and so sees finer differences. Just past an event
    # a ring's α have barely left their bound, so the last passes compare only such α.
    for by_class in True, True, False, False:
        needed = not unique if by_class else ((u == low) | (u == high))[tied].any()
        if not needed:
            continue
        near = [u - low < JUST_OFF * size, high - u < JUST_OFF * size]
        groups = np.where(positive, 1, 3) * (1 if by_class else np.select(near, [1, 2]))
        even = u.copy()
        even[tied] = level(K, u[tied], low[tied], high[tied], groups[tied], fit.tolerance)
        change = (even - fit.u)[tied] @ rows
        residual = fit.residual + change - change[fit.basis.first]
        if violations(even, residual, low, high).max() <= EVENED * fit.tolerance:
            u = even
    return u, bool(((u == low) | (u == high)).all() or (unique and (u == fit.u).all()))


def level(K: Array, u: Array, low: Array, high: Array, groups: Array, tolerance: float) -> Array:
    """Move each u towards the mean of its group, as far as f cannot tell. Group 0 has no aim."""
    u, points = u.copy(), np.arange(len(u))
    while len(points) > 1:
        group, here = groups[points], u[points]
        means = np.bincount(group, here) / np.maximum(np.bincount(group), 1)
        wish, block = (means[group] - here) * (group > 0), K[np.ix_(points, points)]
        size = np.abs(wish).max()
        is_level = size <= KERNEL_PRECISION * np.abs(u).sum()
        if is_level or independent(block, DEPENDENT * tolerance / size):
            break
        change = unseen_part(block, wish, tolerance / size)
        inward = np.select([here == low[points], here == high[points]], [1, -1])
        blocked = (inward != 0) & (inward * change <= LEAST_MOVE * size)
        if not blocked.any():
            length, _, _ = first_bound(u, points, change, low, high)
            u[points] += change if length > 1 + LEAST_MOVE else change * length / 2
            break
        points = points[~blocked]
    return u


def independent(K: Array, least: float) -> bool:
    """Are all the eigenvalues of K above `least`?"""
    try:
        np.linalg.cholesky(K - least * np.eye(len(K)))
    except np.linalg.LinAlgError:
        return False
    return True


def unseen_part(K: Array, change: Array, ridge: float) -> Array:
    """Keep of a change in u the part that sums to 0 and moves f by less than `ridge` per unit."""
    sides = np.column_stack([ridge * change, np.ones(len(K))])
    part, balance = np.linalg.solve(K + ridge * np.eye(len(K)), sides).T
    return part - balance * part.sum() / balance.sum()

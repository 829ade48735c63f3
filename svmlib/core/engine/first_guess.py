"""A good first guess. It saves the active-set method steps, and never changes its answer."""

import math
from contextlib import suppress
from itertools import islice

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import ROUNDING, Array, Number, zero_like
from svmlib.core.engine.active_set import UnboundedError, minimise, solving
from svmlib.core.engine.gram import GramSpace
from svmlib.core.engine.linear import LinearSpace
from svmlib.core.engine.rounding import (
    GUESS_DISTANCE,
    GUESS_NEAR_BOUND,
    GUESS_RIDGE,
    NARROWEST_BAND,
)
from svmlib.core.engine.space import Space
from svmlib.core.problem import PrecisionError
from svmlib.text.progress import steps

WORTH_A_GUESS = 20  # points


def first_guess(space: Space, y: Array, C: Number) -> tuple[Array, list[int]]:
    """Return a feasible u and a basis."""
    if space.precision and len(y) > WORTH_A_GUESS:
        with suppress(FloatingPointError, np.linalg.LinAlgError, PrecisionError, UnboundedError):
            if isinstance(space, GramSpace):
                return smo_start(space, y, C)
            if isinstance(space, LinearSpace) and C < math.inf:
                return newton_start(space, y, C)
    return zero_like(y), [0]


def newton_start(space: LinearSpace, y: Array, C: float) -> tuple[Array, list[int]]:
    alpha, beyond = smoothed_optimum(space.X, y, C)
    alpha = balanced(alpha, y, C, np.abs(beyond))
    free = np.flatnonzero((alpha > 0) & (alpha < C))
    if len(free) == 0:
        return alpha * y, [int(np.abs(beyond).argmin())]
    # Begin the basis with the two likeliest margin SVs, unless they coincide.
    free = free[np.argsort(np.abs(alpha[free] - C / 2))]
    apart = len(free) > 1 and (space.X[free[0]] != space.X[free[1]]).any()
    return alpha * y, space.span(free, free[: 1 + apart].tolist())


def short_smo(space: GramSpace, y: Array, C: float) -> Array:
    """The steps of core/smo.py in u, with as few passes over the points as can be."""
    low, high = np.where(y > 0, 0, -C).tolist(), np.where(y > 0, C, 0).tolist()
    u, half = [0.0] * len(y), space.diagonal / 2
    # Each point's edge twice: infinite if its u cannot rise, and infinite if its u cannot fall.
    edges = floors, ceilings = np.array([np.where(y > 0, y, -np.inf), np.where(y > 0, np.inf, y)])
    ridge = GUESS_RIDGE * half.max() or 1.0
    for _ in islice(steps(solving), 5 * len(y)):
        i = int(floors.argmax())
        row, conflict = space.row(i), floors[i] - ceilings
        curvature = half - row + (half[i] + ridge)  # ½‖xᵢ − xⱼ‖²
        j = int((conflict / np.sqrt(curvature)).argmax())
        # The more points, the dearer a pivot is beside a step of SMO, so the longer SMO runs.
        if conflict[j] <= 1 / (4 * len(y)):
            break
        step = min(conflict.item(j) / curvature.item(j) / 2, high[i] - u[i], u[j] - low[j])
        u[i] = high[i] if step == high[i] - u[i] else u[i] + step
        u[j] = low[j] if step == u[j] - low[j] else u[j] - step
        edges -= step * (row - space.row(j))
        for k, edge in (i, floors[i]), (j, ceilings[j]):
            floors[k] = edge if u[k] < high[k] else -np.inf
            ceilings[k] = edge if u[k] > low[k] else np.inf
    return np.array(u)


def smo_start(space: GramSpace, y: Array, C: float) -> tuple[Array, list[int]]:
    """A short run of SMO finds most of the support vectors."""
    u = short_smo(space, y, C)
    u = y * balanced(np.abs(u), y, C, np.abs(u))
    free = np.flatnonzero((u != 0) & (np.abs(u) < C))
    if len(free) == 0:
        return u, [int(np.abs(u).argmax())]
    # Cholesky's diagonal is each point's distance from the span of those before it.
    block = space.rows(free).take(free, 1)
    size = block.diagonal().max()
    distance = np.linalg.cholesky(block + GUESS_RIDGE * size * np.eye(len(free))).diagonal()
    members = free[distance**2 > GUESS_DISTANCE * size].tolist() or [int(free[0])]
    if len(y) < 8 * len(free) or space.few:
        return u, members
    # Pivots are far cheaper among the points near the margin alone, so make most of them there.
    edge = formulas.edges(y, space.running_scores(u))
    near = np.union1d(free, np.abs(edge - np.median(edge[free])).argsort()[: 2 * len(free)])
    low, high = np.where(y > 0, 0, -C)[near] - u[near], np.where(y > 0, C, 0)[near] - u[near]
    part, basis = GramSpace(space.X[near], space.kernel), near.searchsorted(members).tolist()
    fit = minimise(part, edge[near], low, high, np.zeros(len(near)), basis)
    u[near] += fit.u
    return y * balanced(np.abs(u), y, C, np.abs(u)), near[fit.basis.index].tolist()


def smoothed_optimum(X: Array, y: Array, C: float) -> tuple[Array, Array]:
    """Run Newton's method on the primal, with the hinge's corner rounded over a shrinking band.

    Return α, which falls from C to 0 across the band, and each point's yf(x) − 1.
    """
    Z = np.vstack([X.T * y, y])  # yf(x) = θ @ Z, where θ = (w, b)
    ridge = np.append(np.ones(X.shape[1]), 0) / C
    penalty, theta, width = np.diag(ridge), np.zeros(len(Z)), 4.0
    # depth = ½ + (1 − yf(x))/width, so that the band is 0 < depth < 1, and there α = C·depth.
    depth, band, share = np.full(len(y), 0.75), np.ones(len(y), bool), np.empty(len(y))
    for _ in range(200):
        # Aim at the optimum that we would have if no point entered or left the band.
        inside, pull = Z.compress(band, axis=1), ridge * theta
        descent = Z.dot(np.where(band, depth, depth > 0.5)) - pull
        curvature = inside.dot(inside.T) / width + penalty
        curvature[-1, -1] = curvature[-1, -1] * (1 + GUESS_RIDGE) or 1 / width
        step = np.linalg.solve(curvature, descent)
        change, base, rate = (step / -width).dot(Z), pull.dot(step), (ridge * step).dot(step)

        # Go about as far as the objective keeps falling.
        near, far, length = 0.0, 1.0, 1.0
        slope_near = start = base + width * np.minimum(np.maximum(depth, 0), 1).dot(change)
        for _ in range(40 if start < 0 else 0):
            moved = depth + (change if length == 1 else length * change)
            np.minimum(np.maximum(moved, 0, out=share), 1, out=share)
            slope = base + length * rate + width * share.dot(change)
            if abs(slope) <= -start / 4 or (slope < 0 and length == 1):
                theta, depth = theta + length * step, moved
                break
            if slope > 0:
                far, slope_far = length, slope
            else:
                near, slope_near = length, slope
            length = near + (far - near) * min(max(slope_near / (slope_near - slope_far), 0.1), 0.5)

        before, band = band, (depth > 0) & (depth < 1)
        count, crossed = np.count_nonzero(band), np.count_nonzero(band != before)
        last = count <= len(Z) + 2 or width < NARROWEST_BAND
        if last and crossed == 0 and (start < 0 or width < NARROWEST_BAND):
            break
        if not last and crossed <= count and start < 0:
            width, depth = width / 16, 16 * depth - 7.5
    return C * depth.clip(0, 1), width * (0.5 - depth)


def balanced(alpha: Array, y: Array, C: float, distance: Array) -> Array:
    """Make Σαy = 0 by taking weight from the heavier class, nearest the margin first."""
    near = GUESS_NEAR_BOUND * alpha.max()  # outside the basis, such an α would pass for a margin SV
    alpha = np.where(alpha < near, 0, np.where(alpha > C - near, C, alpha))
    excess = alpha @ y
    givers = np.flatnonzero(alpha * y * np.sign(excess) > 0)
    givers = givers[np.argsort(distance[givers])]
    left = np.cumsum(alpha[givers]) - abs(excess)
    rounding = 2 * ROUNDING * alpha.sum()
    left[left < rounding] = 0
    alpha[givers] = np.where(left > alpha[givers] - rounding, alpha[givers], left)
    return alpha

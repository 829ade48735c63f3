"""A good first guess. It saves the active-set method steps, and never changes its answer."""

import math
from contextlib import suppress
from itertools import islice

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.gram import GramSpace
from svmlib.core.linear import LinearSpace
from svmlib.core.smo import updates
from svmlib.core.space import Space


def starting_point(space: Space, y: Array, C: Number) -> tuple[Array, list[int]]:
    """Return a feasible u and a basis."""
    if space.precision and len(y) > 20:
        with suppress(FloatingPointError, np.linalg.LinAlgError):
            if isinstance(space, GramSpace):
                return smo_start(space.K, y, C)
            if isinstance(space, LinearSpace) and C < math.inf:
                return newton_start(space, y, C)
    return 0 * y, [0]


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


def smo_start(K: Array, y: Array, C: float) -> tuple[Array, list[int]]:
    """A short run of SMO finds most of the support vectors."""
    # The more points, the dearer a pivot is beside a step of SMO, so the longer SMO should run.
    run = updates(K.__getitem__, K.diagonal().copy(), y, C, tolerance=4 / len(y))
    *_, (_, _, _, u, _) = islice(run, 5 * len(y))
    alpha = balanced(np.abs(u), y, C, np.abs(u))
    free = np.flatnonzero((alpha > 0) & (alpha < C))
    if len(free) == 0:
        return alpha * y, [int(alpha.argmax())]
    # Cholesky's diagonal is each point's distance from the span of those before it.
    block = K[np.ix_(free, free)]
    size = block.diagonal().max()
    distance = np.linalg.cholesky(block + 1e-10 * size * np.eye(len(free))).diagonal()
    return alpha * y, free[distance**2 > 1e-5 * size].tolist() or [int(free[0])]


def smoothed_optimum(X: Array, y: Array, C: float) -> tuple[Array, Array]:
    """Run Newton's method on the primal, with the hinge's corner rounded over a shrinking band.

    Return α, which falls from C to 0 across the band, and each point's yf(x) − 1.
    """
    Z = np.vstack([X.T * y, y])  # yf(x) = θ @ Z, where θ = (w, b)
    ridge = np.append(np.ones(X.shape[1]), 0) / C
    theta, beyond, width = np.zeros(len(Z)), np.full(len(y), -1.0), 4.0
    band, bowl = np.abs(beyond) < width / 2, np.diag(ridge)

    def share(beyond: Array) -> Array:  # α/C
        clipped: Array = np.minimum(np.maximum(0.5 - beyond / width, 0), 1)
        return clipped

    for _ in range(200):
        # Aim at the optimum that we would have if no point entered or left the band.
        inside = Z.compress(band, axis=1)
        descent = Z @ np.where(band, 0.5 - beyond / width, beyond < 0) - ridge * theta
        curvature = inside @ inside.T / width + bowl
        curvature[-1, -1] = curvature[-1, -1] * (1 + 1e-12) or 1 / width
        step = np.linalg.solve(curvature, descent)
        change = step @ Z

        # Go about as far as the objective keeps falling.
        base, rate = (ridge * theta) @ step, (ridge * step) @ step
        near, far, length = 0.0, 1.0, 1.0
        slope_near = start = base - share(beyond) @ change
        for _ in range(40 if start < 0 else 0):
            slope = base + length * rate - share(beyond + length * change) @ change
            if abs(slope) <= -start / 4 or (slope < 0 and length == 1):
                break
            if slope > 0:
                far, slope_far = length, slope
            else:
                near, slope_near = length, slope
            length = near + (far - near) * min(max(slope_near / (slope_near - slope_far), 0.1), 0.5)
        length *= start < 0
        theta, beyond = theta + length * step, beyond + length * change

        before, band = band, np.abs(beyond) < width / 2
        count, moved = np.count_nonzero(band), np.count_nonzero(band != before)
        last = count <= len(Z) + 2 or width < 1e-9
        if last and moved == 0 and (start < 0 or width < 1e-9):
            break
        if not last and moved <= count and length > 0:
            width /= 16
    return C * share(beyond), beyond


def balanced(alpha: Array, y: Array, C: float, distance: Array) -> Array:
    """Make Σαy = 0 by taking weight from the heavier class, nearest the margin first."""
    crumb = 1e-6 * alpha.max()  # left outside the basis, a crumb could pass for a margin SV
    alpha = np.where(alpha < crumb, 0, np.where(alpha > C - crumb, C, alpha))
    excess = alpha @ y
    givers = np.flatnonzero(alpha * y * np.sign(excess) > 0)
    givers = givers[np.argsort(distance[givers])]
    left = np.cumsum(alpha[givers]) - abs(excess)
    rounding = 1e-14 * alpha.sum()
    left[left < rounding] = 0
    alpha[givers] = np.where(left > alpha[givers] - rounding, alpha[givers], left)
    return alpha

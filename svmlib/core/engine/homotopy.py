"""Follow the optimum as C grows from 0.

While the basis stays the same, α and f are linear in C: that is a *stretch*. At a *knot* a member's
α meets a bound, or another point meets the margin; that point changes sides, and a stretch begins.
A point's *status* is its role's code, except that MARGIN_SV means "in the basis".
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.engine.active_set import MOST_STALLS, minimise
from svmlib.core.engine.moving_basis import MovingBasis
from svmlib.core.engine.optimiser import Answer, Optimiser
from svmlib.core.engine.rounding import LEAST_LEAP, PATH_ERROR
from svmlib.core.engine.space import Fit
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV, role_codes
from svmlib.text import say
from svmlib.text.numbers.writing import show
from svmlib.text.progress import steps

TINY_C = 1e-30  # inside a path that has no knot at all
LEAP_GROWTH = 8
CROWD = 8  # pivots at one knot


class Stretch(NamedTuple):
    start: Number
    end: Number
    status: Array
    base: Number  # row 0 of the next two holds values at this C, and row 1 their slopes in C
    alpha: Array  # of the members
    weights: Array | None = None  # w, if the space has it
    # Where there are no ties, the roles along the stretch follow from the status; and at its end,
    # where only these members meet a bound. Otherwise they are None, and must be solved for.
    roles: Array | None = None
    landing: dict[int, int] | None = None

    @property
    def inside(self) -> Number:
        """Some C strictly between its ends."""
        if self.end < math.inf:
            return (self.start + self.end) / 2
        return 2 * self.start or (TINY_C if isinstance(self.start, float) else self.start + 1)

    def feasible(self, optimiser: Optimiser, C: Number) -> tuple[Array, list[int]]:
        """Return its u at C, and its basis."""
        ceiling = C * optimiser.copies
        alpha = np.where(self.status == NOISE_SV, ceiling, zero_like(C))
        members = (self.status == MARGIN_SV).nonzero()[0]
        # Short of `base` the line does not hold, but any multiple of a feasible α is feasible.
        ahead = [1, C - self.base] if self.base <= C else [C / self.base, 0]
        alpha[members] = np.clip(np.dot(ahead, self.alpha), zero_like(C), ceiling[members])
        return alpha * optimiser.y, members.tolist()

    def solve(self, optimiser: Optimiser, C: Number) -> Answer:
        return optimiser.settle(C, *self.feasible(optimiser, C))


class Homotopy:
    def __init__(self, optimiser: Optimiser) -> None:
        self.optimiser, self.space, self.y = optimiser, optimiser.space, optimiser.y
        self.copies = optimiser.copies
        self.targets = np.array([self.y, zero_like(self.y)])
        self.start = self.C = self.space.zero
        self.adopt(self.first_fit())

    def first_fit(self) -> Fit:
        """As C → 0, Σα outweighs ‖w‖²: the smaller class has α = C, the larger minimises ‖w‖."""
        y, space, zeros, copies = self.y, self.space, self.targets[1], self.copies
        larger = y == (1 if y @ copies >= 0 else -1)
        count, rows = copies[~larger].sum(), copies.sum()
        # Start with the points of the larger class that lie nearest the smaller.
        means = y * copies * np.where(larger, count, rows - count)
        depth = y * space.scores(space.combine(means))
        nearest = np.flatnonzero(larger)[np.argsort(depth[larger], kind="stable")]
        missing = count - (copies[nearest].cumsum() - copies[nearest])
        nearest, missing = nearest[missing > 0], missing[missing > 0]
        # The answer is proportional to C, so take one that keeps f near 1, as tolerances assume.
        C = 2.0 ** -math.frexp(np.abs(depth).max() / rows)[1] if space.precision else abs(y[0])
        u = np.where(larger, zeros, C * y * copies)
        low, high = (np.where(larger, bound, u) for bound in self.optimiser.bounds(C))
        u[nearest] = C * y[nearest] * np.minimum(copies[nearest], missing)
        return minimise(space, zeros, low, high, u, [int(nearest[-1])])

    def adopt(self, fit: Fit) -> None:
        """Go on from the basis of an optimum."""
        self.status = status_of(fit)
        noise = self.status == NOISE_SV
        self.capped = self.y * self.copies * noise  # the slope of u outside the basis
        self.sign = np.where(noise, -self.y, self.y)  # of the residual, on a point's own side

    def moving_basis(self) -> MovingBasis:
        """Solve the current basis afresh, so that error does not pile up."""
        basis = self.space.basis((self.status == MARGIN_SV).nonzero()[0].tolist())
        fit = basis.fit(np.array([self.C * self.capped, self.capped]), self.targets)
        return MovingBasis(fit, self.optimiser, self.sign, self.C)

    def stretches(self) -> Iterator[Stretch]:
        """Yield the stretches in order. The last ends at infinity, or where float64 gives out."""
        stalls, floats, leap = 0, bool(self.space.precision), LEAST_LEAP
        for _ in steps(lambda _: say("core.tracing", C=show(float(self.C), 3))):
            moving = self.moving_basis()
            if moving.f_error[0] > PATH_ERROR:
                return
            if floats and stalls > MOST_STALLS and self.C > 0:
                stretch = self.leap(moving, leap)
                yield stretch
                stalls, leap = 0, min(LEAP_GROWTH * (stretch.end / stretch.start - 1), 1)
                continue
            length, j, due = moving.next_knot(floats)
            if length >= moving.reach():
                yield self.stretch(moving, math.inf if moving.is_at_rest() else moving.reach(), [])
                return
            stalls += 1
            if moving.is_stretch(length, j, crowded=floats and stalls > CROWD):
                yield self.stretch(moving, length, due)
                stalls, leap = 0, LEAST_LEAP
            elif floats and stalls > 100 + 10 * len(self.y):  # at C = 0, where there is no leap
                return
            self.C += length
            self.pivot(j, moving.bound_ahead(j) if self.status[j] == MARGIN_SV else MARGIN_SV)

    def stretch(self, moving: MovingBasis, length: Number, due: list[int]) -> Stretch:
        start, self.start = self.start, self.C + length
        roles = moving.plain_roles(self.status, length / 2 if length < math.inf else self.C or 1)
        weights = moving.fit.weights if moving.fit.weights is not moving.fit.u else None
        landing = None if roles is None else moving.landing(due)
        return Stretch(
            start, self.start, self.status, self.C, moving.alpha, weights, roles, landing
        )

    def pivot(self, j: int, status: int) -> None:
        self.status = self.status.copy()  # the last stretch keeps the old one
        self.status[j] = status
        self.capped[j] = self.y[j] * self.copies[j] if status == NOISE_SV else self.space.zero
        self.sign[j] = -self.y[j] if status == NOISE_SV else self.y[j]

    def leap(self, moving: MovingBasis, share: float) -> Stretch:
        """Where so many points tie that pivots get nowhere, solve at a larger C instead.

        Between two optima with the same roles every mixture is optimal, so they bound a stretch.
        The leap shortens until that is so, or until it is too short to hide a stretch.
        """
        here = self.ray(moving.fit._replace(u=moving.fit.u[0]), self.C)
        roles = None if share <= LEAST_LEAP else self.roles(here, self.C)
        while True:
            end = self.C * (1 + max(share, LEAST_LEAP))
            bounds = self.optimiser.bounds(end)
            fit = minimise(self.space, self.y, *bounds, *here.feasible(self.optimiser, end))
            stretch = self.ray(fit, end)
            if share <= LEAST_LEAP or (self.roles(stretch, end) == roles).all():
                self.start = self.C = end
                self.adopt(fit)
                return stretch
            share /= LEAP_GROWTH

    def ray(self, fit: Fit, C: float) -> Stretch:
        """Return the stretch up to C whose α is that of the fit, in proportion to C."""
        status = status_of(fit)
        slope = (fit.u * self.y)[status == MARGIN_SV] / C
        return Stretch(self.start, C, status, 0.0, np.array([zero_like(slope), slope]))

    def roles(self, stretch: Stretch, C: float) -> Array:
        return role_codes(np.abs(stretch.solve(self.optimiser, C).fit.u), C * self.copies)


def status_of(fit: Fit) -> Array:
    status = np.where(fit.u == 0, NON_SV, NOISE_SV).astype(np.int8)
    status[fit.basis.index] = MARGIN_SV
    return status

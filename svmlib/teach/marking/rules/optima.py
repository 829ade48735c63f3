"""All the optima of one problem, and whether one of them fits a student's numbers.

Every optimum has the same w, and every optimal α goes with every optimal b. So w, then α with the
roles, then b with the slack, are three separate questions.
"""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.teach.marking.readers.numbers import Typed
from svmlib.teach.marking.readers.roles import SV
from svmlib.teach.marking.rules.feasibility import feasible_point

NORM_ERROR = 1e-12  # in ‖w‖, which is a square root and so a float even in exact mode

# These apply to a solution in floats.
F_ERROR = 1e-9  # allowed in f, beyond the solver's own bound
ALPHA_ERROR = 1e-8  # allowed in α, beside the largest α
ALPHA_LEEWAY = 1e-12  # the same, along the direction in which α changes w most
LEAST_SINGULAR = 1e-10  # a direction that changes w less than this, beside that one, leaves it be


class Ranges(NamedTuple):
    """What typed numbers stand for, in the solution's arithmetic, widened by its rounding error."""

    value: Array
    low: Array
    high: Array

    @property
    def radius(self) -> Array:
        return (self.high - self.low) / 2

    @property
    def exact(self) -> bool:
        return bool((self.low == self.high).all())

    def holds(self, x: Array | Number) -> Array:
        return (self.low <= x) & (x <= self.high)


class Optima:
    """`errors` has the rounding error to allow in α, w, b and ξ."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self.exact = solution, solution.problem.exact
        self.errors: dict[str, Number] = dict.fromkeys(("alpha", "w", "b", "slack"), 0)
        if not self.exact:
            X = mapped_points(solution)
            f, spread = solution.tolerance + F_ERROR, np.ptp(X, axis=0)
            w = f / np.where(spread > 0, spread, np.inf)
            b = f if solution.w is None else f + w @ np.abs(X.mean(axis=0))
            self.errors = {"alpha": ALPHA_ERROR * solution.alpha.max(), "w": w, "b": b, "slack": f}

    def ranges(self, name: str, numbers: list[Typed]) -> Ranges:
        rows = [(number.value, number.low, number.high) for number in numbers]
        value, low, high = np.array(rows, dtype=self.solution.X.dtype).T
        return Ranges(value, low - self.errors[name], high + self.errors[name])

    def alpha(self, ranges: Ranges | None, roles: Mapping[int, str]) -> Array | None:
        """Return an optimal α in the ranges that gives these points these roles, if any does."""
        s = self.solution
        # Only the margin SVs differ between optima.
        free = np.array([role is Role.MARGIN_SV for role in s.roles])
        fits = np.array([agrees(roles.get(i, role), role) for i, role in enumerate(s.roles)])
        if ranges is not None:
            fits &= ranges.holds(s.alpha)
        if fits.all():
            return s.alpha
        unique = s.alpha_unique
        if not (self.exact or roles):  # in floats, any α that gives the same f is as good
            free, unique = free | (np.abs(s.margins - 1) <= self.errors["slack"]), False
        if unique or not fits[~free].all():
            return None
        if ranges is not None and not ranges.low.sum() <= s.alpha.sum() <= ranges.high.sum():
            return None  # every optimum has the same Σα

        return self.search(free, ranges, roles)

    def search(self, free: Array, ranges: Ranges | None, roles: Mapping[int, str]) -> Array | None:
        """Move the free α into the ranges and the roles, without changing w or Σαy."""
        s = self.solution
        low, high, open_low, open_high = self.limits_of(roles)
        start = s.alpha
        if ranges is not None:
            open_low, open_high = open_low & (ranges.low <= low), open_high & (ranges.high >= high)
            low, high = np.maximum(low, ranges.low), np.minimum(high, ranges.high)
            start = ranges.value.copy()
            if self.exact:
                start[free] = list(map(simplest, ranges.low[free], ranges.high[free]))
        rows, leeway = self.invariants(free)
        A = rows * s.y[free]
        target, start, ends = A @ s.alpha[free], start[free], (open_low[free], open_high[free])
        if leeway is not None:  # start from the optimum nearest to the answer; A is orthonormal
            target = np.clip(A @ start, target - leeway, target + leeway)
            start = start + (target - A @ start) @ A
        found = feasible_point(A, target, low[free], high[free], ends, start)
        if found is None:
            return None
        alpha = s.alpha.copy()
        alpha[free] = found
        return alpha

    def limits_of(self, roles: Mapping[int, str]) -> tuple[Array, Array, Array, Array]:
        """Return each α's lower and upper limit, and which of the two it may not touch."""
        s, error = self.solution, self.errors["alpha"]
        # A hard margin has Σα = ‖w‖² in every optimum, so twice that is as good as no bound.
        top = s.C if s.C < math.inf else 2 * s.alpha.sum()
        low, high = zero_like(s.alpha) - error, zero_like(s.alpha) + top + error
        open_low, open_high = np.zeros((2, len(s.y)), dtype=bool)
        for i, role in roles.items():
            if role is Role.NON_SV:
                high[i] = low[i] + 2 * error
            elif role is Role.NOISE_SV:
                low[i] = top - error
            else:
                low[i], open_low[i] = low[i] + 3 * error, True
                if role is Role.MARGIN_SV:
                    high[i], open_high[i] = high[i] - 3 * error, True
        return low, high, open_low, open_high

    def invariants(self, free: Array) -> tuple[Array, Array | None]:
        """Return rows R such that changing the free αy by d keeps w and Σαy just when Rd = 0.

        In floats, also return how far each may be from 0: the less a direction changes w, the
        less precisely the solver has fixed α along it.
        """
        X, kernel = mapped_points(self.solution)[free], self.solution.problem.kernel
        rows = (X - X[0]).T if kernel.explicit else kernel.gram(X, X)
        rows = np.vstack([zero_like(rows[0]) + 1, rows])
        if self.exact:
            return rows, None
        rows = rows[rows.any(axis=1)]
        _, sizes, directions = np.linalg.svd(
            rows / np.abs(rows).max(axis=1, keepdims=True), full_matrices=False
        )
        kept = sizes > LEAST_SINGULAR * sizes[0]
        return directions[kept], ALPHA_LEEWAY * self.solution.alpha.max() * sizes[0] / sizes[kept]

    def b(self, b: Ranges | None, slack: Ranges | None = None) -> Number | None:
        """Return an optimal b that fits the ranges of both b and ξ, if there is one."""
        interval = self.intercepts(b, slack)
        if interval is None:
            return None
        return simplest(*interval) if self.exact else interval[0]

    def intercepts(
        self, b: Ranges | None = None, slack: Ranges | None = None
    ) -> tuple[Number, Number] | None:
        """Return the least and the greatest optimal b that fit the ranges, if any do."""
        low, high = self.solution.b_interval
        if b is not None:
            low, high = max(low, b.low[0]), min(high, b.high[0])
        if slack is not None:
            floors, ceilings = self.intercepts_by_point(slack)
            low, high = max(low, floors.max()), min(high, ceilings.min())
        return (low, high) if low <= high else None

    def intercepts_by_point(self, slack: Ranges) -> tuple[Array, Array]:
        """Return, for each point, the least and greatest b that put its ξ in its range."""
        s = self.solution
        # ξᵢ = max(0, 1 − yᵢf(xᵢ)), and yᵢf(xᵢ) moves with yᵢb.
        at_zero = s.y * s.edge  # 1 − yᵢf(xᵢ) at b = 0
        least = np.where(slack.high < 0, math.inf, at_zero - slack.high)
        most = np.where(slack.low > 0, at_zero - slack.low, math.inf)
        most = np.where(slack.high < 0, -math.inf, most)
        return np.where(s.y > 0, least, -most), np.where(s.y > 0, most, -least)

    def margins(self, b: Number) -> Array:
        """Return each yᵢf(xᵢ) for the optimal w with this b."""
        s = self.solution
        return s.margins + s.y * (b - s.b)


def mapped_points(solution: Solution) -> Array:
    """Return the points in the space of w: mapped by φ, where φ is known."""
    return solution.problem.features if solution.problem.kernel.explicit else solution.X


def agrees(claimed: str, role: Role) -> bool:
    return claimed is role or (claimed == SV and role is not Role.NON_SV)


def role_within(low: Number, high: Number, C: Number) -> Role:
    """Return the role of an α in this range, which is on a bound if it may be."""
    if low <= 0:
        return Role.NON_SV
    return Role.MARGIN_SV if high < C else Role.NOISE_SV


def simplest(low: Fraction, high: Fraction) -> Fraction:
    """Return the fraction with the least denominator in an interval: 2/3 for 0.665 to 0.675."""
    if low <= 0 <= high:
        return Fraction(0)
    if high < 0:
        return -simplest(-high, -low)
    if math.ceil(low) <= high:
        return Fraction(math.ceil(low))
    whole = math.floor(low)
    return whole + 1 / simplest(1 / (high - whole), 1 / (low - whole))

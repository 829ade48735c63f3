"""What follows from an α that a paper gives: b, and which of the KKT conditions hold.

Such an α may be rounded, so each entry comes with the most by which it may be off.
"""

from typing import NamedTuple

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import ROUNDING, Array, Number
from svmlib.core.problem import Problem
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.teach.maths.candidate import inner_products


class Conditions(NamedTuple):
    """The KKT conditions that w = Σαᵢyᵢφ(xᵢ) does not meet by itself."""

    in_box: Array  # for each point, 0 ≤ α ≤ C
    placed: Array  # for each point, y·f(x) is on the side of 1 that its α calls for
    balanced: bool  # Σαᵢyᵢ = 0

    @property
    def hold(self) -> bool:
        return bool(self.balanced and self.in_box.all() and self.placed.all())


class GivenAlpha:
    def __init__(self, problem: Problem, C: Number, alpha: Array, radius: Array) -> None:
        self.y, self.alpha, self.is_rounded = problem.y, alpha, bool(radius.any())
        self.support = np.flatnonzero(alpha)
        self.K = inner_products(problem, slice(None), self.support)  # a column for each SV
        self.alpha_y = (alpha * self.y)[self.support]
        self.scores = self.K @ self.alpha_y + 0 * self.y  # each w·φ(x)
        self.radius = radius if problem.exact else radius + ROUNDING * abs(alpha)
        at_0, at_c = alpha <= self.radius, alpha + self.radius >= C
        self.roles = np.where(at_0, NON_SV, np.where(at_c, NOISE_SV, MARGIN_SV))
        self.in_box = (alpha >= -self.radius) & (alpha - self.radius <= C)

    @property
    def free(self) -> Array:
        """The points with 0 < α < C."""
        return np.flatnonzero(self.roles == MARGIN_SV)

    @property
    def edges(self) -> Array:
        """The b that each of them gives."""
        return formulas.edges(self.y, self.scores)[self.free]

    @property
    def balance(self) -> Number:
        return self.alpha @ self.y

    def conditions(self, b: Number, b_radius: Number | None) -> Conditions:
        """`b_radius` is None for the mean of the `edges`, whose error comes from that of α."""
        radius, K = self.radius[self.support], self.K
        if b_radius is None:
            K, b_radius = K - K[self.free].sum(axis=0) / len(self.free), 0
        doubt = abs(K) @ radius + b_radius
        if self.y.dtype != object:
            doubt = doubt + ROUNDING * (abs(self.K) @ abs(self.alpha_y) + abs(b) + 1)
        margins = self.y * (self.scores + b)
        not_inside, not_beyond = margins >= 1 - doubt, margins <= 1 + doubt
        placed = (not_inside | (self.roles == NOISE_SV)) & (not_beyond | (self.roles == NON_SV))
        return Conditions(self.in_box, placed, bool(abs(self.balance) <= radius.sum()))

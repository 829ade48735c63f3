"""What the engine asks of the points' geometry, whatever the kernel.

A *basis* is a set of affinely independent points, its *members*, that are held on the margin.
Given the multipliers of all other points, the margin equations fix those of the basis, and w and b.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number, zero_like


class Fit(NamedTuple):
    """The solution of the margin equations. Each field gains a leading axis if u has one."""

    basis: "Basis"
    u: Array
    weights: Array  # w itself in a LinearSpace; otherwise the u that adds up to w
    scores: Array  # w·xᵢ
    residual: Array  # f(xᵢ) − yᵢ: zero on the margin
    tolerance: Number  # a bound on the rounding error in `residual`


class Basis(ABC):
    """The first member is the origin from which the others are measured, so b drops out."""

    def __init__(self, space: "Space", members: list[int]) -> None:
        self.space, self.members, self.zero = space, members, space.zero
        self.index = np.array(members)
        self.first, self.rest = slice(members[0], members[0] + 1), self.index[1:]

    def fit(self, u: Array, y: Array) -> Fit:
        """Choose the members' u so that Σu = 0 and f(xᵢ) = yᵢ at every member."""
        u, first = u.copy(), self.members[0]
        each = u.T  # each[i] is point i's entry, whether u has one row or two
        each[self.index] = self.zero
        each[first] = balance = -np.add.reduce(u, -1)
        # Subtracting before adding keeps every digit when C is tiny and f is nearly constant.
        rise = y - y[..., self.first]
        change, weights, scores = self.solve(u, rise.take(self.rest, -1))
        each[self.rest] = change.T
        each[first] = balance - np.add.reduce(change, -1)
        weights = u if weights is None else weights
        residual = scores - scores[..., self.first] - rise
        residual.T[self.index] = self.zero
        tolerance = zero_like(balance) if u.dtype == object else self.rounding(u, weights)
        return Fit(self, u, weights, scores, residual, tolerance)

    def as_it_is(self, u: Array, y: Array, tolerance: Number) -> Fit | None:
        """Return u as a fit, if it holds the members on the margin to within the tolerance."""
        weights = self.space.combine(u)
        scores = self.space.scores(weights)
        residual = scores - scores[self.first] - (y - y[self.first])
        if np.abs(residual[self.index]).max() > tolerance:
            return None
        residual[self.index] = self.zero
        return Fit(self, u, weights, scores, residual, tolerance)

    def express(self, points: Array) -> tuple[Array, Array]:
        """Project points on the members' affine hull.

        Return the members' shares in each projection, which add up to 1, and the squared
        distance to it, which is exactly zero for a point that lies in the hull.
        """
        shares, distance = self.project(points)
        return np.column_stack([1 - shares.sum(axis=1), shares]), distance

    def stiffness(self) -> Array:
        """Return for each member at most how far it leaves the margin per unit change of its α."""
        return np.zeros(len(self.members))

    @abstractmethod
    def solve(self, u: Array, rise: Array) -> tuple[Array, Array | None, Array]:
        """Return the u of the other members, w if it can be formed, and all scores."""

    @abstractmethod
    def project(self, points: Array) -> tuple[Array, Array]:
        """As `express`, without the first member's share."""

    @abstractmethod
    def rounding(self, u: Array, weights: Array) -> Number:
        """Bound the rounding error in the residuals."""


class Space(ABC):
    """The training points in feature space."""

    X: Array
    precision: float  # the relative error of a multiplier; zero for fractions
    zero: Number

    @abstractmethod
    def basis(self, members: list[int]) -> Basis: ...

    @abstractmethod
    def scores(self, weights: Array) -> Array:
        """Return w·xᵢ for every point."""

    @abstractmethod
    def combine(self, u: Array) -> Array:
        """Return the weights of w = Σuᵢxᵢ."""

    @abstractmethod
    def adds_up(self, u: Array, weights: Array) -> bool:
        """Is Σuᵢxᵢ = w, up to rounding? Measured in feature space, where no gap is squared."""

    def cancels(self, u: Array) -> bool:
        """Is Σuᵢxᵢ = 0?"""
        return self.adds_up(u, zero_like(self.combine(u)))

    def span(self, points: Array, members: list[int]) -> list[int]:
        """Grow `members` into a basis of the affine hull of `points`, farthest point first."""
        members = members or [int(points[0])]
        while len(members) < len(points):
            _, distance = self.basis(members).project(points)
            if not distance.max() > 0:
                break
            members = [*members, int(points[distance.argmax()])]
        return members

"""The geometry of a kernel, where points are known only through their inner products."""

from functools import cached_property
from random import Random

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Array, Number, solve_linear, zero_like
from svmlib.core.engine.inverse import Inverse
from svmlib.core.engine.rounding import KERNEL_PRECISION, LEAST_DISTANCE
from svmlib.core.engine.space import Basis, Space
from svmlib.core.kernels import Kernel

FEW_POINTS = 400  # up to here, one operation on all of K is quicker than several on parts of it
LARGE_BASIS = 130  # from here, updating an inverse is quicker than factorising


class GramSpace(Space):
    def __init__(self, X: Array, kernel: Kernel) -> None:
        self.X, self.kernel, self.zero = X, kernel, zero_like(X.item(0))
        # Most points are never support vectors, so a row of K is computed when first needed.
        # The rows are stored in that order: point i has row `slot[i]`, or −1 if it has none yet.
        self.K, self.slot, self.filled = np.empty((len(X), len(X)), X.dtype), np.full(len(X), -1), 0
        self.few = len(X) <= FEW_POINTS
        if self.few:
            self.fill(np.arange(len(X)))
        self.diagonal = self.K.diagonal().copy() if self.few else kernel.diagonal(X)
        self.last: tuple[Array, Array, Number] | None = None
        self.precision = 0
        if X.dtype != object:
            self.precision, length = KERNEL_PRECISION, np.sqrt(self.diagonal)
            self.error = ROUNDING * kernel.error_growth * length.max() * length  # in f, per unit u

    def fill(self, points: Array | list[int]) -> None:
        top, self.filled = self.filled, self.filled + len(points)
        self.K[top : self.filled] = self.kernel.gram(self.X[points], self.X)
        self.slot[points] = range(top, self.filled)

    def row(self, i: int) -> Array:
        if self.slot[i] < 0:
            self.fill([i])
        return self.K[self.slot[i]]

    def rows(self, points: Array) -> Array:
        if not self.few and len(new := points[self.slot[points] < 0]):
            self.fill(new)
        return self.K.take(points if self.few else self.slot[points], 0)

    @cached_property
    def inverse(self) -> Inverse:
        return Inverse(self.rows, len(self.X))

    @cached_property
    def place(self) -> Array | None:
        """Number the distinct points, if the kernel makes them independent."""
        if not self.kernel.separates_all:
            return None
        seen: dict[tuple[float, ...], int] = {}
        return np.array([seen.setdefault(tuple(x), len(seen)) for x in self.X.tolist()])

    def basis(self, members: list[int]) -> Basis:
        return GramBasis(self, members)

    def scores(self, weights: Array) -> Array:
        if self.few and self.precision:
            return weights.dot(self.K)
        used = np.flatnonzero(np.atleast_2d(weights != 0).any(axis=0))
        if not self.precision or 3 * len(used) < self.filled:
            return weights[..., used].dot(self.rows(used)) + self.zero
        self.fill(used[self.slot[used] < 0])
        by_slot = np.zeros((*weights.shape[:-1], self.filled))  # spares a copy of the rows
        by_slot[..., self.slot[used]] = weights[..., used]
        return by_slot.dot(self.K[: self.filled])

    def running_scores(self, u: Array) -> Array:
        """As `scores`, by updating the last answer: a pivot changes only a few multipliers."""
        if u.ndim > 1 or (self.few and self.precision):
            return self.scores(u)
        before, scores, travelled = self.last or (zero_like(u), zero_like(u), 0)
        changed = (u != before).nonzero()[0]
        change = u[changed] - before[changed]
        travelled += np.abs(change).sum()
        if len(changed) < len(u) / 4 and travelled <= np.abs(u).sum():
            scores = scores + change.dot(self.rows(changed))
        else:  # start afresh before rounding error can pile up
            scores, travelled = self.scores(u), 0
        self.last = u.copy(), scores, travelled
        return scores

    def combine(self, u: Array) -> Array:
        return u

    def adds_up(self, u: Array, weights: Array) -> bool:
        extra, allowed = u - weights, self.precision * np.abs(u).sum()
        if not self.precision:
            return not self.scores(extra).any()
        if np.abs(extra).sum() <= allowed:
            return True
        if self.place is not None:
            return bool(np.abs(np.bincount(self.place, extra)).max() <= allowed)
        # If Σ extraᵢ φ(xᵢ) is not zero, almost any point off the data will see it. Units do not
        # change that, so take those in which no feature and no power drowns the others.
        dice = Random(0)  # numpy's own would add 0.7 MB to the site's engine
        probes = np.array([[dice.gauss() for _ in self.X[0]] for _ in range(8)])
        unit = np.abs(self.X).max(axis=0)
        seen = self.kernel.unscaled().gram(self.X / np.where(unit > 0, unit, 1), probes)
        return bool((np.abs(extra @ seen) <= allowed * np.abs(seen).max(axis=0)).all())

    def span(self, points: Array, members: list[int]) -> list[int]:
        if self.place is None:
            return super().span(points, members)
        return list({self.place[i]: i for i in [*points.tolist(), *members]}.values())


class GramBasis(Basis):
    """Its edges run from the first member to the others."""

    space: GramSpace

    def __init__(self, space: GramSpace, members: list[int]) -> None:
        super().__init__(space, members)
        self.rows = space.rows(self.index)
        self.large = space.precision and len(members) >= LARGE_BASIS

    def along_edges(self, points: Array) -> Array:
        """Return edge · (point − first member), with a column for each point but the first."""
        block = self.rows.take(points, 1)
        along = block[1:] - block[0]
        return along[:, 1:] - along[:, :1]

    def shares(self, products: Array) -> Array:
        """Return the combination of the edges that has these products with them, by columns."""
        if self.large:
            right = np.concatenate([np.zeros_like(products[:1]), products])
            return self.space.inverse.solve(self.members, right)[1:]
        return solve_linear(self.along_edges(self.index), products)

    def solve(self, u: Array, rise: Array) -> tuple[Array, None, Array]:
        scores = self.space.running_scores(u)
        change = self.shares((rise - (scores.take(self.rest, -1) - scores[..., self.first])).T).T
        changes = np.concatenate([-np.add.reduce(change, -1, keepdims=True), change], -1)
        return change, None, scores + changes.dot(self.rows)

    def project(self, points: Array) -> tuple[Array, Array]:
        space, along = self.space, self.along_edges(np.append(self.members[0], points))
        shares = self.shares(along).T
        length = space.diagonal[points] - 2 * self.rows[0, points] + space.diagonal[self.first]
        distance = length - (shares * along.T).sum(axis=1)
        if space.precision:
            error = space.error.max() * (2 + np.abs(shares).sum(axis=1)) ** 2
            distance[distance <= (error if space.place is None else LEAST_DISTANCE * error)] = 0
            if space.place is not None:  # a copy of a member needs that member alone
                copies = space.place[points, None] == space.place[self.index]
                copied = copies.any(axis=1)
                shares[copied], distance[copied] = copies[copied, 1:], 0
        return shares, distance

    def stiffness(self) -> Array:
        # It is the member's squared distance from the hull of the others.
        return 1 / self.space.inverse.diagonal(self.members) if self.large else super().stiffness()

    def rounding(self, u: Array, weights: Array) -> Number:
        return np.abs(u).dot(self.space.error)

"""The geometry of a kernel, where points are known only through their inner products."""

from functools import cached_property

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Array, Number, fraction, solve_linear
from svmlib.core.kernels import RBF, Kernel, gram
from svmlib.core.linear import centre_of
from svmlib.core.space import Basis, Space


class GramSpace(Space):
    def __init__(self, X: Array, kernel: Kernel | None) -> None:
        self.centre = centre_of(X) if kernel is None else 0 * X[0]
        self.X, self.kernel = X - self.centre, kernel
        self.K = gram(kernel, self.X, self.X)
        self.last: tuple[Array, Array, Number] = 0 * self.K[0], 0 * self.K[0], 0
        self.precision = 0
        if X.dtype != object:
            self.precision = 1e-11
            self.length = np.sqrt(self.K.diagonal())
            self.blur = ROUNDING * self.length.max() * self.length
            self.blur *= getattr(kernel, "degree", 1)  # a power multiplies relative errors

    @cached_property
    def place(self) -> Array | None:
        """Number the distinct points. With RBF they are independent, whatever rounding says."""
        if not isinstance(self.kernel, RBF):
            return None
        seen: dict[tuple[float, ...], int] = {}
        return np.array([seen.setdefault(tuple(x), len(seen)) for x in self.X.tolist()])

    def basis(self, members: list[int]) -> Basis:
        return GramBasis(self, members)

    def scores(self, weights: Array) -> Array:
        if self.precision:
            return weights @ self.K
        used = np.flatnonzero(np.atleast_2d(weights != 0).any(axis=0))  # fractions are dear
        return weights[..., used] @ self.K[used] + 0 * weights

    def running_scores(self, u: Array) -> Array:
        """As `scores`, by updating the last answer: a pivot changes only a few multipliers."""
        if u.ndim > 1 or (self.precision and len(u) < 400):
            return self.scores(u)
        before, scores, travelled = self.last
        changed = (u != before).nonzero()[0]
        change = u[changed] - before[changed]
        travelled += np.abs(change).sum()
        if 0 < len(changed) < len(u) / 4 and travelled <= np.abs(u).sum():
            scores = scores + change @ self.K[changed]
        elif len(changed):  # start afresh before rounding error can pile up
            scores, travelled = self.scores(u), 0
        self.last = u.copy(), scores, travelled
        return scores

    def combine(self, u: Array) -> Array:
        return u

    def adds_up(self, u: Array, weights: Array) -> bool:
        extra, size = u - weights, np.abs(u).sum()
        if not self.precision:
            return not self.scores(extra).any()
        if np.abs(extra).sum() <= self.precision * size:
            return True
        if self.place is not None:
            return bool(np.abs(np.bincount(self.place, extra)).max() <= self.precision * size)
        # If Σ extraᵢ φ(xᵢ) is not zero, almost any point off the data will see it. Units do not
        # change that, so take those in which no feature and no power drowns the others.
        random = np.random.default_rng(0).normal(size=(self.X.shape[1], 8))
        unit = np.abs(self.X).max(axis=0)
        products = self.X / np.where(unit > 0, unit, 1) @ random
        has_lower_powers = fraction(getattr(self.kernel, "coef0", 0)) > 0
        seen = (products + has_lower_powers) ** getattr(self.kernel, "degree", 1)
        return bool(
            (np.abs(extra @ seen) <= self.precision * size * np.abs(seen).max(axis=0)).all()
        )

    def span(self, points: Array, members: list[int]) -> list[int]:
        if self.place is None:
            return super().span(points, members)
        return list({self.place[i]: i for i in [*points.tolist(), *members]}.values())


class GramBasis(Basis):
    def __init__(self, space: GramSpace, members: list[int]) -> None:
        super().__init__(members)
        self.space = space
        self.rows = space.K.take(self.index, axis=0)
        along = self.along_edges(self.index)
        self.gram = along[:, 1:] - along[:, :1]  # each edge · each edge

    def along_edges(self, points: Array) -> Array:
        """Return edge · point, where the edges run from the first member to the others."""
        block = self.rows.take(points, axis=1)
        return block[1:] - block[0]

    def solve(self, u: Array, rise: Array) -> tuple[Array, None, Array]:
        scores = self.space.running_scores(u)
        missing = rise - (scores.take(self.rest, axis=-1) - scores[..., self.first])
        change = solve_linear(self.gram, missing.T).T
        balance = change.sum(axis=-1, keepdims=True) * self.rows[0]
        return change, None, scores + change @ self.rows[1:] - balance

    def project(self, points: Array) -> tuple[Array, Array]:
        space, origin = self.space, self.members[0]
        along = self.along_edges(points) - self.along_edges(self.index[:1])
        shares = solve_linear(self.gram, along).T
        length = space.K[points, points] - 2 * space.K[origin, points] + space.K[origin, origin]
        distance = length - (shares * along.T).sum(axis=1)
        if space.precision:
            doubt = space.blur.max() * (2 + np.abs(shares).sum(axis=1)) ** 2
            if space.place is None:
                distance[distance <= doubt] = 0
            else:
                copies = space.place[points, None] == space.place[self.index]
                copied = copies.any(axis=1)
                shares[copied] = copies[copied, 1:]
                distance = np.where(copied, 0, np.maximum(distance, doubt / 1000))
        return shares, distance

    def rounding(self, u: Array, weights: Array) -> Number:
        return np.abs(u) @ self.space.blur

"""The geometry of a kernel, where points are known only through their inner products."""

from functools import cached_property

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Array, Number, solve_linear
from svmlib.core.kernels import RBF, Kernel, gram
from svmlib.core.linear import centre_of
from svmlib.core.space import Basis, Space


class GramSpace(Space):
    def __init__(self, X: Array, kernel: Kernel | None) -> None:
        self.centre = centre_of(X) if kernel is None else 0 * X[0]
        self.X, self.kernel = X - self.centre, kernel
        self.K = gram(kernel, self.X, self.X)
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
        if self.precision and len(self.K) < 400:
            return weights @ self.K
        used = np.flatnonzero(np.atleast_2d(weights != 0).any(axis=0))
        if self.precision and 4 * len(used) > len(self.K):
            return weights @ self.K
        return weights[..., used] @ self.K[used] + 0 * weights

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
        # If Σ extraᵢ φ(xᵢ) is not zero, almost any point off the data will see it.
        random = np.random.default_rng(0).normal(size=(8, self.X.shape[1]))
        seen = gram(self.kernel, self.X, random * np.abs(self.X).max(axis=0))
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
        self.edges = space.K.take(self.rest, axis=0) - space.K[self.first]  # each edge · each point
        self.gram = (
            self.edges.take(self.rest, axis=1) - self.edges[:, self.first]
        )  # each edge · each edge

    def solve(self, u: Array, rise: Array) -> tuple[Array, None, Array]:
        scores = self.space.scores(u)
        missing = rise - (scores.take(self.rest, axis=-1) - scores[..., self.first])
        change = solve_linear(self.gram, missing.T).T
        return change, None, scores + change @ self.edges

    def project(self, points: Array) -> tuple[Array, Array]:
        space, origin = self.space, self.members[0]
        along = self.edges[:, points] - self.edges[:, self.first]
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

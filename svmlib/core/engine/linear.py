"""The geometry of points whose features are at hand: no n × n matrix is built."""

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Array, Number, solve_linear, zero_like
from svmlib.core.engine.rounding import ALPHA_GROWTH, BASIS_GROWTH, DECIMAL_ROUNDING, LEAST_SPREAD
from svmlib.core.engine.space import Basis, Space


class LinearSpace(Space):
    def __init__(self, raw: Array, centre: Array) -> None:
        self.X, self.zero = raw - centre, zero_like(raw.item(0))
        self.identity = np.eye(raw.shape[1], dtype=raw.dtype)
        self.precision = 0
        if raw.dtype != object:
            size = np.abs(self.X)
            self.spread = 2 * size.max(axis=0)
            if any(0 < spread < LEAST_SPREAD for spread in self.spread.tolist()):
                raise FloatingPointError
            # The error in each coordinate, and the most that it grows to in each feature.
            decimal = (raw != np.rint(raw)) & (self.spread > 0)
            self.error = ROUNDING * size + DECIMAL_ROUNDING * np.abs(raw) * decimal
            self.worst_error = BASIS_GROWTH * self.error.max(axis=0)
            relative = self.worst_error / np.maximum(self.spread, LEAST_SPREAD)
            self.precision = ALPHA_GROWTH * float(relative.max()) + ROUNDING

    def basis(self, members: list[int]) -> Basis:
        return LinearBasis(self, members)

    def scores(self, weights: Array) -> Array:
        return weights @ self.X.T

    def combine(self, u: Array) -> Array:
        return u @ self.X

    def adds_up(self, u: Array, weights: Array) -> bool:
        error = np.abs(u @ self.X - weights)
        if not self.precision:
            return not error.any()
        # A component may be lost in the sum's own rounding, or be too small to show in f.
        lost = error <= self.precision * np.abs(u).sum() * self.spread
        unseen = error * self.spread <= np.abs(weights) @ self.worst_error
        return bool((lost | unseen).all())


class LinearBasis(Basis):
    space: LinearSpace

    def __init__(self, space: LinearSpace, members: list[int]) -> None:
        super().__init__(space, members)
        corners = space.X[self.index]
        self.edges = D = corners[1:] - corners[0]
        # `inverse` is the pseudo-inverse of Dᵀ; `across` projects on what is normal to all edges.
        self.full = len(D) == len(space.identity)
        if self.full:
            self.inverse = solve_linear(D.T, space.identity)
        elif space.precision and len(D) > 1:
            # DDᵀ would square the ratio of the features' scales. QR, largest first, does not.
            order = np.argsort(-space.spread)
            Q, R = np.linalg.qr(D.T[order], mode="complete")
            along, normal = np.hsplit(Q[np.argsort(order)], [len(D)])
            self.inverse, self.across = np.linalg.solve(R[: len(D)], along.T), normal @ normal.T
        else:
            self.inverse = D / D[0].dot(D[0]) if len(D) == 1 else solve_linear(D @ D.T, D)
            self.across = space.identity - D.T.dot(self.inverse)

    def solve(self, u: Array, rise: Array) -> tuple[Array, Array, Array]:
        # w = Σuᵢxᵢ cancels most digits on a raw table. So take from that sum only the part
        # across the basis, and the rest from the margin equations w·edge = rise.
        # On arrays this small, `dot` costs half as much as `@`.
        X, edges, inverse = self.space.X, self.edges, self.inverse
        pull = u.dot(X)
        w = rise.dot(inverse) if self.full else rise.dot(inverse) + pull.dot(self.across)
        if self.space.precision:  # a second pass mends rounding
            w += (rise - w.dot(edges.T)).dot(inverse)
        missing = w - pull
        change = missing.dot(inverse.T)
        if not self.full:
            change += (missing - change.dot(edges)).dot(inverse.T)
        return change, w, w.dot(X.T)

    def project(self, points: Array) -> tuple[Array, Array]:
        offsets = self.space.X[points] - self.space.X[self.first]
        shares = offsets @ self.inverse.T
        if self.full:
            return shares, zero_like(offsets[:, 0])
        shares = shares + (offsets - shares @ self.edges) @ self.inverse.T
        normal = offsets - shares @ self.edges
        if self.space.precision:
            error = self.space.worst_error + self.space.worst_error @ np.abs(self.across)
            allowed = np.outer(1 + np.abs(shares).sum(axis=1), error)
            normal[(np.abs(normal) <= allowed).all(axis=1)] = 0
        return shares, (normal * normal).sum(axis=1)

    def rounding(self, u: Array, weights: Array) -> Number:
        error = np.abs(weights).dot(self.space.worst_error)
        if self.full:
            return error
        return error + np.abs(u).dot(self.space.error).dot(
            np.abs(self.across).dot(self.space.spread)
        )

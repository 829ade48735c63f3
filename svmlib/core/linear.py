"""The geometry of the linear kernel, worked in feature space: no n × n matrix is built."""

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Array, Number, solve_linear
from svmlib.core.space import Basis, Space


def centre_of(X: Array) -> Array:
    """Return each column's median value. Subtracting it keeps whole numbers whole."""
    return np.partition(X, len(X) // 2, axis=0)[len(X) // 2]


class LinearSpace(Space):
    def __init__(self, X: Array) -> None:
        raw = np.asfortranarray(X)  # with few columns, numpy is far quicker on this layout
        self.centre = centre_of(raw)
        self.X = raw - self.centre
        self.identity = np.eye(X.shape[1], dtype=X.dtype)
        self.precision = 0
        if X.dtype != object:
            size = np.abs(self.X)
            self.spread = 2 * size.max(axis=0)
            if any(0 < spread < 1e-140 for spread in self.spread.tolist()):
                raise FloatingPointError  # squared distances would round to zero
            # The doubt in each coordinate: our own rounding, and that of a decimal such as 1000.1.
            written = (raw != np.rint(raw)) & (self.spread > 0)
            self.blur = ROUNDING * size + 2e-16 * np.abs(raw) * written
            self.worst_blur = 50 * self.blur.max(axis=0)
            self.precision = 20 * float((self.worst_blur / (self.spread + 1e-300)).max()) + ROUNDING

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
        unseen = error * self.spread <= np.abs(weights) @ self.worst_blur
        return bool((lost | unseen).all())


class LinearBasis(Basis):
    def __init__(self, space: LinearSpace, members: list[int]) -> None:
        super().__init__(members)
        self.space = space
        self.edges = D = space.X[self.rest] - space.X[self.first]
        # `inverse` is the pseudo-inverse of Dᵀ; `across` projects on what is normal to all edges.
        self.full = len(D) == len(space.identity)
        if self.full:
            self.inverse = solve_linear(D.T, space.identity)
            self.across = 0 * space.identity
        elif space.precision and len(D) > 1:
            # DDᵀ would square the ratio of the features' scales. QR, largest first, does not.
            order = np.argsort(-space.spread)
            Q, R = np.linalg.qr(D.T[order], mode="complete")
            along, normal = np.hsplit(Q[np.argsort(order)], [len(D)])
            self.inverse, self.across = np.linalg.solve(R[: len(D)], along.T), normal @ normal.T
        else:
            self.inverse = solve_linear(D @ D.T, D)
            self.across = space.identity - D.T @ self.inverse

    def solve(self, u: Array, rise: Array) -> tuple[Array, Array, Array]:
        # w = Σuᵢxᵢ cancels most digits on a raw table. So take from that sum only the part
        # across the basis, and the rest from the margin equations w·edge = rise.
        pull = u @ self.space.X
        w = pull @ self.across
        for _ in range(2 if self.space.precision else 1):  # the second pass mends rounding
            w = w + (rise - w @ self.edges.T) @ self.inverse
        change = (w - pull) @ self.inverse.T
        if not self.full:
            change = change + (w - pull - change @ self.edges) @ self.inverse.T
        return change, w, w @ self.space.X.T

    def project(self, points: Array) -> tuple[Array, Array]:
        offsets = self.space.X[points] - self.space.X[self.first]
        shares = offsets @ self.inverse.T
        if self.full:
            return shares, 0 * offsets[:, 0]
        shares = shares + (offsets - shares @ self.edges) @ self.inverse.T
        normal = offsets - shares @ self.edges
        if self.space.precision:
            blur = self.space.worst_blur + self.space.worst_blur @ np.abs(self.across)
            doubt = np.outer(1 + np.abs(shares).sum(axis=1), blur)
            normal[(np.abs(normal) <= doubt).all(axis=1)] = 0
        return shares, (normal * normal).sum(axis=1)

    def rounding(self, u: Array, weights: Array) -> Number:
        error = np.abs(weights) @ self.space.worst_blur
        if self.full:
            return error
        return error + np.abs(u) @ self.space.blur @ (np.abs(self.across) @ self.space.spread)

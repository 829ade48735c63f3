"""Find α and w at one C."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Array, Number, snap
from svmlib.core.engine.active_set import UnboundedError, minimise
from svmlib.core.engine.first_guess import first_guess
from svmlib.core.engine.gram import GramSpace
from svmlib.core.engine.linear import LinearSpace
from svmlib.core.engine.near_ties import even_out
from svmlib.core.engine.rounding import CERTIFIED, LEAST_SPREAD, WORST_ERROR
from svmlib.core.engine.space import Fit, Space
from svmlib.core.engine.ties import break_ties, release
from svmlib.core.kernels import LINEAR
from svmlib.core.problem import NotSeparableError, Optimum, PrecisionError, Problem, Tolerance
from svmlib.core.roles import MARGIN_SV, role_codes


class Answer(NamedTuple):
    """An optimum in the engine's terms, with the rows in the engine's order."""

    fit: Fit
    unique: bool


class Optimiser:
    """One problem's dual, for any C.

    With `merge`, the k equal rows of one class are one point with the ceiling k·C, and share its α
    evenly. Otherwise they would tie wherever they lie on the margin.
    """

    def __init__(self, problem: Problem, merge: bool = False) -> None:
        self.explicit, self.near_ties = problem.kernel.explicit, problem.kernel.separates_all
        X = problem.coordinates
        # Rounding depends on the order of the rows. Sorting them keeps that from reaching a role.
        order = np.arange(len(X)) if problem.exact else sorted_rows(X, problem.y)
        new = np.ones(len(X), bool)
        if merge:
            new[1:] = np.diff(np.column_stack([X, problem.y])[order], axis=0).any(axis=1)
        # `order` gives a row of the caller's for each point, and `rank` the point for each row.
        self.order, self.rank = order[new], np.empty_like(order)
        self.rank[order] = new.cumsum() - 1
        self.y = problem.y[self.order]
        self.copies = np.bincount(self.rank).astype(self.y.dtype) * abs(self.y)
        X = X.T.take(self.order, 1).T  # keeps each column contiguous
        # Moving the origin changes only b. The median keeps whole numbers whole.
        self.centre = np.partition(X, len(X) // 2, axis=0)[len(X) // 2]
        self.space: Space
        if not self.explicit:
            self.space = GramSpace(X, problem.kernel)
        elif X.shape[1] > max(len(X), 100):  # inner products are then the smaller description
            self.space = GramSpace(X - self.centre, LINEAR)
        else:
            self.space = LinearSpace(X, self.centre)

    def solve(self, C: Number) -> Optimum:
        return self.report(self.settle(C, *first_guess(self.space, self.y, C)), C)

    def bounds(self, C: Number) -> tuple[Array, Array]:
        """0 ≤ α ≤ C, written for u = αy."""
        zeros, ceiling = np.full(len(self.y), self.space.zero), C * self.copies
        return np.where(self.y > 0, zeros, -ceiling), np.where(self.y > 0, ceiling, zeros)

    def each_row(self, answer: Answer, C: Number) -> tuple[Array, bool]:
        """Share out each point's α among the caller's rows, and say whether that α is unique."""
        alpha = np.abs(answer.fit.u)
        at_ceiling = alpha == C * self.copies  # in floats k·C/k may not be C
        alpha = np.where(at_ceiling, C, alpha / self.copies)[self.rank]
        return alpha, answer.unique and not self.can_trade(role_codes(alpha, C))

    def can_trade(self, roles: Array) -> bool:
        """Is a repeated row a margin SV? Its copies can then trade α, which so is not unique."""
        return bool((self.copies[self.rank[roles == MARGIN_SV]] > 1).any())

    def settle(self, C: Number, u: Array, members: list[int]) -> Answer:
        """Go from a feasible u to the optimum that shows every role."""
        space, (low, high) = self.space, self.bounds(C)
        if C == math.inf and isinstance(space, GramSpace):
            self.refuse_contradiction()
        try:
            fit = minimise(space, self.y, low, high, u, members)
        except UnboundedError as unbounded:
            if space.cancels(unbounded.ray):  # Σαyx = 0: the classes' convex hulls share a point
                raise NotSeparableError(self.order[unbounded.ray != 0]) from None
            raise PrecisionError from None
        fit = release(space, fit, self.y, low, high)
        if not fit.tolerance <= WORST_ERROR:
            raise PrecisionError
        u, unique = break_ties(space, fit, low, high)
        fit = fit._replace(u=u)
        if self.near_ties and isinstance(space, GramSpace):
            u, distinct = even_out(space, fit, low, high)
            fit, unique = fit._replace(u=u, weights=u), unique and distinct
        # A margin SV whose α is all rounding error could just as well have another role.
        gap, noise = np.minimum(u - low, high - u), space.precision and ROUNDING * abs(u).sum() / 2
        if ((gap > 0) & (gap < noise)).any() or not space.adds_up(u, fit.weights):
            raise PrecisionError
        return Answer(fit, unique)

    def refuse_contradiction(self) -> None:
        """No kernel separates a point from itself, and α would outgrow float64 finding that out."""
        first: dict[tuple[Number, ...], int] = {}
        for j, x in enumerate(self.space.X.tolist()):
            if self.y[i := first.setdefault(tuple(x), j)] != self.y[j]:
                raise NotSeparableError(self.order[[i, j]])

    def w(self, fit: Fit) -> Array | None:
        """Return w, if it has coordinates, less any that is only rounding error."""
        if not self.explicit:
            return None
        w = fit.weights if isinstance(self.space, LinearSpace) else fit.weights @ self.space.X
        return snap(w, fit.tolerance / self.spread) if self.space.precision else w

    @cached_property
    def spread(self) -> Array:
        return np.maximum(self.space.X.max(axis=0) - self.space.X.min(axis=0), LEAST_SPREAD)

    def report(self, answer: Answer, C: Number) -> Optimum:
        """Give an answer in the book's terms, with the rows in the caller's order."""
        fit, w = answer.fit, self.w(answer.fit)
        alpha, unique = self.each_row(answer, C)
        tolerance = Tolerance()
        if self.space.precision:
            f, total = CERTIFIED * fit.tolerance, self.space.precision * alpha.sum()
            in_w = total * 2 * self.spread + f / self.spread if self.explicit else 0
            tolerance = Tolerance(min(f + ROUNDING, WORST_ERROR), total, in_w)
        flat = np.ptp(fit.scores) <= fit.tolerance if w is None else not w.any()
        weights = (fit.weights / self.copies)[self.rank] if w is None else w
        return Optimum(alpha, unique, weights, bool(flat), self.centre, tolerance)


def sorted_rows(X: Array, y: Array) -> Array:
    order = X[:, 0].argsort()  # ten times quicker than lexsort, and enough if no value repeats
    first = X[:, 0].take(order)
    return order if (first[1:] != first[:-1]).all() else np.lexsort([y, *X.T[::-1]])

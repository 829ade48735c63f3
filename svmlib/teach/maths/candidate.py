"""An α and a b with all that follows from them, whether or not they are optimal."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import Array, Number, snap
from svmlib.core.problem import Problem
from svmlib.core.roles import role_codes
from svmlib.core.solution import Solution
from svmlib.teach.maths.rounding import product, tidy, total

MOST_BY_HAND = 12  # points. Beyond this the working is a summary
MOST_COORDINATES = 6  # of a vector that is written out
MOST_MONOMIALS = 10  # of an f that is multiplied out


def inner_products(problem: Problem, rows: Array | slice, columns: Array | slice) -> Array:
    if problem.kernel.explicit:
        return product(problem.features[rows], problem.features[columns].T)
    return problem.kernel.gram(problem.X[rows], problem.X[columns])


def gram_matrix(problem: Problem) -> Array:
    return inner_products(problem, slice(None), slice(None))


class Bound(NamedTuple):
    """What the condition on one point, whose α is 0 or C, says of b."""

    point: int
    at_c: bool
    is_floor: bool  # b must be at least the edge; otherwise at most that
    score: Number
    edge: Number


@dataclass(frozen=True, eq=False)
class Candidate:
    problem: Problem
    C: Number
    roles: Array  # as codes
    alpha: Array
    b: Number
    margins: Array

    @property
    def X(self) -> Array:
        return self.problem.X

    @cached_property
    def y(self) -> Array:
        return self.problem.y.astype(int)

    @property
    def is_small(self) -> bool:
        return len(self.alpha) <= MOST_BY_HAND

    @property
    def is_hard(self) -> bool:
        return bool(self.C == math.inf)

    @property
    def is_mapped(self) -> bool:
        """Whether the problem comes with a feature map that is written out."""
        return self.problem.kernel.explicit and not self.problem.kernel.straight

    @property
    def short_features(self) -> Array | None:
        """The points, mapped if there is a map, where they are short enough to write out."""
        if self.w is None or len(self.w) > MOST_COORDINATES:
            return None
        return self.problem.features

    @cached_property
    def support(self) -> Array:
        return np.flatnonzero(self.alpha)

    @cached_property
    def alpha_y(self) -> Array:
        """Each αᵢyᵢ of the support vectors."""
        return self.alpha[self.support] * self.y[self.support]

    @cached_property
    def w(self) -> Array | None:
        if not self.problem.kernel.explicit:
            return None
        return product(self.alpha * self.y, self.problem.features)

    def having(self, role: int) -> Array:
        return np.flatnonzero(self.roles == role)

    def products_with(self, j: int) -> Array:
        """Return xᵢ·xⱼ for each support vector i."""
        return inner_products(self.problem, np.array([j]), self.support)[0]

    def score(self, j: int) -> Number:
        """Return w·xⱼ. Taking b from f(xⱼ) would lose the digits of a small w."""
        if self.w is None:
            return total(self.alpha_y * self.products_with(j))
        return total(self.w * self.problem.features[j])

    def bounds(self) -> list[Bound]:
        """Where every α is 0 or C, each point bounds b. Of many points, give the tightest two."""
        floors, _ = formulas.bounds_on_b(self.y, self.alpha, self.C)
        points = list(range(len(self.y)))
        if not self.is_small:
            edge = formulas.edges(self.y, self.y * self.margins - self.b)
            below, above = np.flatnonzero(floors), np.flatnonzero(~floors)
            points = [below[edge[below].argmax()], above[edge[above].argmin()]]
        scores = np.array([self.score(i) for i in points])
        edge = tidy(formulas.edges(self.y[points], scores), 1)
        return [
            Bound(i, self.alpha[i] > 0, floors[i], scores[k], edge[k]) for k, i in enumerate(points)
        ]

    def multiplied_out(self) -> list[tuple[Number, list[int]]]:
        """Return Σαᵢyᵢ K(xᵢ, x) as coefficients and the axes of their monomials, if that is short.

        There is no constant term, as Σαᵢyᵢ = 0.
        """
        monomials = list(islice(self.problem.kernel.monomials(self.X.shape[1]), MOST_MONOMIALS))
        if len(monomials) == MOST_MONOMIALS:
            return []
        X, number = self.X[self.support], type(self.b)
        return [
            (number(scale) * total(self.alpha_y * X[:, axes].prod(axis=1)), axes)
            for scale, axes in monomials
        ]


@dataclass(frozen=True, eq=False)
class Result(Candidate):
    """The optimum that a working ends on. Where α is not unique, it need not be the solver's."""

    solution: Solution  # for what all optima share, such as the slack and the objective

    @classmethod
    def of(cls, solution: Solution, alpha: Array | None = None) -> "Result":
        alpha = solution.alpha if alpha is None else alpha
        roles = role_codes(alpha, solution.C)
        return cls(
            solution.problem, solution.C, roles, alpha, solution.b, solution.margins, solution
        )

    @cached_property
    def w(self) -> Array | None:
        return self.solution.w

    @property
    def has_solvers_alpha(self) -> bool:
        return self.alpha is self.solution.alpha

    @property
    def is_flat(self) -> bool:
        """Whether w = 0."""
        return math.isinf(self.solution.margin_width)

    @property
    def norm_squared(self) -> Number:
        if self.problem.exact:
            return self.alpha @ self.margins  # Σαᵢyᵢf(xᵢ) = w·w + bΣαᵢyᵢ
        return (2 / self.solution.margin_width) ** 2

    def margin(self, i: int) -> Number:
        """Return yᵢf(xᵢ), with 0 for a point on the boundary."""
        return snap(self.margins[i], self.solution.tolerance)

    def at_level(self, points: Array, margin: Number) -> Array:
        """Return those of the points whose y·f(x) is this, up to rounding."""
        return points[np.abs(self.margins[points] - margin) <= self.solution.tolerance]

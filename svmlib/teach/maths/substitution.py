"""Li Hang's way through the dual, for up to three points.

One class then has a single point, whose α is the sum of the others. That leaves a quadratic s in
one or two unknowns, which is least at its stationary point or else on a side of the region.
"""

import math
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.problem import Problem
from svmlib.teach.maths.candidate import gram_matrix
from svmlib.teach.maths.rounding import total
from svmlib.teach.maths.systems import Elimination, eliminate

MOST_TO_SUBSTITUTE = 3  # points


class Side(NamedTuple):
    """A side of the region: start + t·direction, where t is one of the α and runs from 0 to C."""

    zero: int | None  # the place of the α that is 0 along it; None where the two add up to C
    t: int  # the place of the α that is t
    start: Array
    direction: Array
    coefficients: tuple[Number, Number, Number]  # of t², t and 1 in s
    vertex: Number | None  # the t at which the derivative is zero; None if s is straight
    vertex_is_off: bool  # it is not between 0 and C
    best: Array  # where s is least
    least: Number


class Quadratic:
    """The dual's objective as s(a) = ½ a·Ga − 2Σa, where a holds the α that are kept."""

    def __init__(self, problem: Problem, C: Number) -> None:
        y, K = problem.y, gram_matrix(problem)
        self.C, self.zero, self.dtype = C, zero_like(y)[0], y.dtype
        self.removed = k = max(i for i in range(len(y)) if (y == y[i]).sum() == 1)
        self.kept = kept = [i for i in range(len(y)) if i != k]
        # (xᵢ − xₖ)·(xⱼ − xₖ)
        self.G = np.array(
            [[self.add(K[i, j], -K[i, k], -K[k, j], K[k, k]) for j in kept] for i in kept]
        )
        self.stationary = self._stationary_point()

    def add(self, *numbers: Number) -> Number:
        return self.zero + total(np.array(numbers, dtype=self.dtype))

    def at(self, a: Array) -> Number:
        return self.add(a @ self.G @ a / 2, -2 * a.sum())

    def exceeds_c(self, number: Number) -> bool:
        return self.C < math.inf and self.add(number, -self.C) > 0

    def _stationary_point(self) -> Array | None:
        """Solve Ga = 2, if that has exactly one solution."""
        if len(self.kept) == 1:
            return 2 / self.G[0] if self.G[0, 0] else None
        (p, q), (_, r) = self.G
        determinant = self.add(p * r, -q * q)
        if not determinant:
            return None
        return 2 * np.array([self.add(r, -q), self.add(p, -q)]) / determinant

    def elimination(self) -> Elimination:
        """Solve Ga = 2 line by line."""
        return eliminate(np.column_stack([self.G, self.zero + np.full(len(self.G), 2)]))

    @property
    def is_stationary_on_a_line(self) -> bool:
        return bool(self.G[0, 0] != 0 and (self.G == self.G[0, 0]).all())

    @property
    def is_least_inside(self) -> bool:
        """Whether there is one stationary point, and it is feasible."""
        a = self.stationary
        return a is not None and min(a) >= 0 and not self.exceeds_c(a.sum())

    def sides(self) -> list[Side]:
        """With two unknowns, find the least s on each side of the region."""
        sides = [self._side(0, 1, (0, 0), (0, 1)), self._side(1, 0, (0, 0), (1, 0))]
        if self.C < math.inf:
            sides.append(self._side(None, 0, (0, self.C), (1, -1)))
        return sides

    def _side(self, zero: int | None, t: int, *line: tuple[Number, Number]) -> Side:
        start, direction = np.array(line, dtype=self.dtype) + self.zero
        square = self.add(*(np.outer(direction, direction) * self.G).ravel()) / 2
        slope = self.add(*(np.outer(start, direction) * self.G).ravel(), -2 * direction.sum())
        if square:
            vertex = -slope / (2 * square)
            is_off, best_t = (
                vertex < 0 or self.exceeds_c(vertex),
                min(max(vertex, self.zero), self.C),
            )
        else:
            vertex, is_off, best_t = None, False, self.C if slope < 0 else self.zero
        best, coefficients = start + best_t * direction, (square, slope, self.at(start))
        return Side(zero, t, start, direction, coefficients, vertex, is_off, best, self.at(best))

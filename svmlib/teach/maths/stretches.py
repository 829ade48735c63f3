"""The solution as a function of C, one stretch between changes of role at a time.

On a stretch everything is p + qC. Such a quantity is kept as an array whose last axis is (p, q).
"""

import math
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import Array, Number
from svmlib.core.path import SolutionPath
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.teach.maths.candidate import MOST_COORDINATES, Result, gram_matrix
from svmlib.teach.maths.equations import Equations, margin_equations, singles
from svmlib.teach.maths.rounding import SOLVING_ERROR, minus, tidy

CROSSING_ERROR = 1e-5  # relative; where two measured float lines cross has few good digits
ZERO, ONE, LETTER_C = np.array([[0, 0], [1, 0], [0, 1]])


class Piece(NamedTuple):
    """A part of a stretch on which neither end of b's interval bends."""

    start: Number
    end: Number
    low: Array  # the least b
    high: Array
    floor: int  # the point that sets the least b
    ceiling: int

    @property
    def has_one_b(self) -> bool:
        return not minus(self.low, self.high).any()


class Limit(NamedTuple):
    """A point's α or y·f(x), which reaches its bound at the end of the stretch."""

    kind: Literal["to_0", "to_c", "falls_to_1", "rises_to_1"]
    point: int
    quantity: Array


class WorkedStretch:
    """From `start` to `end` no point changes role. Two solutions then give each p + qC."""

    def __init__(self, path: SolutionPath, start: Number, end: Number) -> None:
        self.path, self.start, self.end = path, start, end
        length = end - start if end < math.inf else 3 * (start or 1)
        one, two = (path.at(start + Fraction(k, 3) * length) for k in (1, 2))
        self.sample = Result.of(one)  # at a C well inside
        self.roles = self.sample.roles

        self.w = None  # where it cannot be written out
        if one.w is not None and two.w is not None and len(one.w) <= MOST_COORDINATES:
            self.w = _through(one.C, one.w, two.C, two.w)
        self.scores = _through(one.C, one.scores, two.C, two.scores)
        self.scores[abs(self.scores * [1, two.C - one.C]) <= 10 * two.tolerance] *= 0
        self.edge = tidy(formulas.edges(np.outer(one.y, ONE), self.scores), ONE)

        alpha = _through(one.C, one.alpha, two.C, two.alpha)
        if not (one.alpha_unique or self._obeys_roles(alpha)):
            # Among many optimal α, those that the solver picks need not lie on a line.
            first = path.at(start).alpha if start else 0 * one.alpha
            last = path.at(min(end, 3 * two.C))
            alpha = _through(start, first, last.C, last.alpha)
        # None if α is not unique, and no line was found among its optima
        self.alpha = alpha if one.alpha_unique or self._obeys_roles(alpha) else None

    def _obeys_roles(self, alpha: Array) -> bool:
        """Say whether α keeps to the bounds of each point's role at both ends, and so between."""
        ends = [1, self.start], [1, self.end] if self.end < math.inf else [0, 1]
        for weights in ends:
            constant, growth = (alpha * weights).T
            least = np.where(self.roles == NOISE_SV, weights[1], 0)
            most = np.where(self.roles == NON_SV, 0, weights[1])
            too_small = minus(constant, least - growth) < 0
            too_large = minus(most - growth, constant) < 0
            if too_small.any() or too_large.any():
                return False
        return True

    @property
    def equations(self) -> Equations:
        problem = self.path.problem
        return margin_equations(
            gram_matrix(problem), problem.y, self.roles, singles(len(self.roles))
        )

    @property
    def floors(self) -> Array:
        """Whether each point needs b to be at least its edge."""
        return formulas.bounds_on_b(self.sample.y, self.sample.alpha, self.sample.C)[0]

    @cached_property
    def pieces(self) -> list[Piece]:
        """Follow the greatest lower bound on b and the least upper bound along the stretch."""
        edge = self.edge
        if MARGIN_SV in self.roles:
            j = int(self.sample.having(MARGIN_SV)[0])
            return [Piece(self.start, self.end, edge[j], edge[j], j, j)]
        floors, ceilings = np.flatnonzero(self.floors), np.flatnonzero(~self.floors)
        pieces: list[Piece] = []
        for start, end in pairwise([self.start, *self._crossings(), self.end]):
            heights = edge @ [1, (start + end) / 2 if end < math.inf else 2 * start + 1]
            i, j = int(floors[heights[floors].argmax()]), int(ceilings[heights[ceilings].argmin()])
            if (
                pieces
                and not minus(edge[[i, j]], np.array([pieces[-1].low, pieces[-1].high])).any()
            ):
                start = pieces.pop().start
            pieces.append(Piece(start, end, edge[i], edge[j], i, j))
        return pieces

    def _crossings(self) -> list[Number]:
        """Return each C within the stretch at which two points have the same edge."""
        gaps = minus(self.edge[:, None], self.edge[None]).reshape(-1, 2)
        stops = [self.start]
        for C in sorted(-p / q for p, q in gaps if q):
            is_new = not any(
                math.isclose(C, old, rel_tol=SOLVING_ERROR) for old in (stops[-1], self.end)
            )
            if is_new and stops[-1] < C < self.end:
                stops.append(C)
        return stops[1:]

    @property
    def interval_closes(self) -> bool:
        """Whether the stretch ends because the bounds on b meet."""
        last = self.pieces[-1]
        return self._runs_out(last.high, last.low)

    def on_margin_at_end(self) -> list[int]:
        """Where the bounds on b meet, list every point whose bound is among them."""
        heights = self.edge @ [1, self.end]
        error = 0 if self.path.problem.exact else CROSSING_ERROR
        return np.flatnonzero(abs(heights - heights[self.pieces[-1].floor]) <= error).tolist()

    def limits(self) -> list[Limit]:
        """Where there is one b at the end, list the conditions that would break beyond it."""
        last, limits = self.pieces[-1], []
        if not last.has_one_b:
            return []
        for i, role in enumerate(self.roles):
            margin = self.sample.y[i] * minus(self.scores[i], -last.low)
            if role == MARGIN_SV and self.alpha is not None:
                if self._runs_out(self.alpha[i], ZERO):
                    limits.append(Limit("to_0", i, self.alpha[i]))
                elif self._runs_out(LETTER_C, self.alpha[i]):
                    limits.append(Limit("to_c", i, self.alpha[i]))
            elif role == NON_SV and self._runs_out(margin, ONE):
                limits.append(Limit("falls_to_1", i, margin))
            elif role == NOISE_SV and self._runs_out(ONE, margin):
                limits.append(Limit("rises_to_1", i, margin))
        return limits

    def _runs_out(self, more: Array, less: Array) -> bool:
        """Say whether the first quantity comes down to the second at the end of the stretch."""
        p, q = minus(more, less)
        error = 0 if self.path.problem.exact else CROSSING_ERROR
        return bool(q < 0 and abs(p / q + self.end) <= self.end * error)


def _through(C_1: Number, first: Array, C_2: Number, second: Array) -> Array:
    slope = minus(second, first) / (C_2 - C_1)
    return np.column_stack([minus(first, slope * C_1), slope])

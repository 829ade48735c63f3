"""Scatter points by a seed, and tell which problems can be done by hand.

A lecturer sets a problem by its seed, so what a seed gives must never change. Only `random()`
is used, which Python keeps the same everywhere, and every choice rests on exact, unique answers.
"""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import TypeVar

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.roles import Role
from svmlib.core.solution import Solution

T = TypeVar("T")
LARGEST_DENOMINATOR = 20
NORMALS = [(1, 0), (0, 1), (1, 1), (1, -1), (1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1)]
PENALTIES = [Fraction(text) for text in ("1/4", "1/2", "1/2", "1", "1", "2")]


class Dice(Random):
    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def points(self, counts: Sequence[int], strays: int = 0, size: int = 5) -> tuple[Array, Array]:
        """Scatter points either side of a line, and put `strays` of them in the wrong class."""
        count, (p, q), sign = self.pick(counts), self.pick(NORMALS), self.pick([1, -1])
        left, bottom = self.pick([0, 0, 0, -1, -2]), self.pick([0, 0, 0, -1, -2])
        while True:
            free = [(left + i, bottom + j) for i in range(size) for j in range(size)]
            chosen = [free.pop(self.pick(range(len(free)))) for _ in range(count)]
            scores = [sign * (p * a + q * b) for a, b in chosen]
            level = self.pick(sorted(scores)[(count - 1) // 3 : 2 * count // 3 + 1])
            y = [1 if score > level else -1 for score in scores]
            y[:strays] = [-label for label in y[:strays]]
            if len(set(y)) == 2:
                return positives_first(chosen, y)


def positives_first(points: Sequence[tuple[int, ...]], y: Sequence[int]) -> tuple[Array, Array]:
    """List the points as textbooks do."""
    rows = sorted(zip(y, points, strict=True), key=lambda row: (-row[0], row[1]))
    return np.array([x for _, x in rows]), np.array([label for label, _ in rows])


def is_tidy(solution: Solution) -> bool:
    """One α, a real boundary, and no long fractions."""
    weights = solution.weights
    values: list[Number] = [*solution.alpha, *weights, *solution.b_interval, solution.b]
    longest = max(value.denominator for value in [*values, *solution.slack])
    return solution.alpha_unique and any(weights) and longest <= LARGEST_DENOMINATOR


def has_plain_roles(solution: Solution) -> bool:
    """The line alone tells the roles: there are margin SVs, and nothing else is on the margin."""
    on_margin = [role is Role.MARGIN_SV for role in solution.roles]
    return any(on_margin) and on_margin == (solution.margins == 1).tolist()


def separates(solution: Solution) -> bool:
    """The line has points strictly on both sides."""
    f = solution.y * solution.margins
    return bool(f.min() < 0 < f.max())

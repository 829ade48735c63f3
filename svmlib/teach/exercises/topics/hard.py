"""Solve a hard margin."""

import math
from typing import Self

from svmlib.core.solver import solve
from svmlib.teach.exercises.dice import (
    Dice,
    has_plain_roles,
)
from svmlib.teach.exercises.topic import Topic


class Hard(Topic):
    name = "hard"
    asks = ("alpha", "w", "b")

    @classmethod
    def draw(cls, dice: Dice) -> Self | None:
        solution = solve(*dice.points([3, 4, 4, 5, 5, 6]), math.inf, exact=True)
        return cls(solution) if has_plain_roles(solution) else None

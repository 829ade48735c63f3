"""Solve a soft margin."""

from collections.abc import Sequence
from typing import Self

from svmlib.core.solution import Solution
from svmlib.core.solver import solve
from svmlib.teach.exercises.dice import (
    PENALTIES,
    Dice,
    has_plain_roles,
)
from svmlib.teach.exercises.topic import Topic


class Soft(Topic):
    name = "soft"
    asks = ("alpha", "w", "b", "slack", "roles")

    @classmethod
    def draw(cls, dice: Dice) -> Self | None:
        solution = with_slack(dice, counts=(4, 4, 5))
        return cls(solution) if solution else None


def with_slack(dice: Dice, counts: Sequence[int]) -> Solution | None:
    X, y = dice.points(counts, strays=dice.pick([0, 1]), size=4)
    solution = solve(X, y, dice.pick(PENALTIES), exact=True)
    return solution if has_plain_roles(solution) and solution.slack.any() else None

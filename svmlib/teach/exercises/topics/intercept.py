"""Given an optimal α with no margin SV, find w and every optimal b."""

from fractions import Fraction
from typing import Self

from svmlib.core.solver import solve
from svmlib.teach.exercises.dice import (
    Dice,
)
from svmlib.teach.exercises.topic import Topic
from svmlib.teach.explain.classifier import intercept, normal
from svmlib.teach.explain.explanation import Explanation
from svmlib.teach.maths.candidate import Result
from svmlib.text import say

SMALL_PENALTIES = [Fraction(1, q) for q in (4, 5, 8, 10, 10, 20)]


class Intercept(Topic):
    name = "intercept"
    asks = ("w", "b_interval")
    gives_alpha = True

    @classmethod
    def draw(cls, dice: Dice) -> Self | None:
        solution = solve(*dice.points([3, 4, 5], size=4), dice.pick(SMALL_PENALTIES), exact=True)
        low, high = solution.b_interval
        return cls(solution) if low < high else None

    def hints(self) -> list[str]:
        keys = "exercise.hint_w", "exercise.hint_no_anchor", "exercise.hint_inequalities"
        return [say(key) for key in keys]

    def model_answer(self) -> Explanation:
        result = Result.of(self.solution)
        return Explanation([normal(result), intercept(result)], self.solution)

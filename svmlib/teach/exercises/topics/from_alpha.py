"""Given the optimal α, find w and b."""

from typing import Self

from svmlib.teach.exercises.dice import (
    Dice,
)
from svmlib.teach.exercises.topic import Topic
from svmlib.teach.exercises.topics.soft import with_slack
from svmlib.teach.explain.classifier import classifier, intercept, normal
from svmlib.teach.explain.explanation import Explanation
from svmlib.teach.maths.candidate import Result
from svmlib.text import say


class FromAlpha(Topic):
    name = "from_alpha"
    asks = ("w", "b")
    gives_alpha = True

    @classmethod
    def draw(cls, dice: Dice) -> Self | None:
        solution = with_slack(dice, counts=(5, 5, 6))
        return cls(solution) if solution else None

    def hints(self) -> list[str]:
        keys = "exercise.hint_w", "exercise.hint_anchor", "exercise.hint_b"
        facts = self.facts()
        return [say(key, **facts) for key in keys]

    def model_answer(self) -> Explanation:
        result = Result.of(self.solution)
        return Explanation([normal(result), intercept(result), classifier(result)], self.solution)

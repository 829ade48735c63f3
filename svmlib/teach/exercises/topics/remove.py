"""Given an optimum, find the one without its last point."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.core.solver import solve
from svmlib.teach.exercises.dice import (
    Dice,
    has_plain_roles,
    is_tidy,
)
from svmlib.teach.exercises.hints import towards_the_optimum
from svmlib.teach.exercises.topic import Topic
from svmlib.teach.explain.classifier import intercept, normal
from svmlib.teach.explain.dual import dual_steps
from svmlib.teach.explain.explanation import Explanation
from svmlib.teach.explain.step import Step
from svmlib.teach.maths.candidate import Result
from svmlib.text import say
from svmlib.text.names import numbered


@dataclass(frozen=True)
class Remove(Topic):
    name = "remove"
    asks = ("w", "b")

    earlier: Solution  # with the point that goes

    @classmethod
    def draw(cls, dice: Dice) -> Self | None:
        """The point that goes is listed last, so that the others keep their numbers."""
        X, y = dice.points([4, 5, 5], size=4)
        order = list(range(len(y)))
        order.append(order.pop(dice.pick(order)))
        X, y, C = X[order], y[order], dice.pick([math.inf, math.inf, Fraction(1), Fraction(2)])
        if len(set(y[:-1])) < 2:
            return None
        earlier = solve(X, y, C, exact=True)
        if not (is_tidy(earlier) and has_plain_roles(earlier)):
            return None
        solution = solve(X[:-1], y[:-1], C, exact=True)
        return cls(solution, earlier) if has_plain_roles(solution) else None

    @property
    def given(self) -> Solution:
        return self.earlier

    @property
    def was_needed(self) -> bool:
        return self.earlier.roles[-1] is not Role.NON_SV

    def facts(self) -> dict[str, str]:
        point, role = numbered("x", len(self.solution.y)), self.earlier.roles[-1]
        return super().facts() | {"point": point, "before": say(f"core.{role}")}

    def hints(self) -> list[str]:
        facts = self.facts()
        first = say("exercise.hint_removed", **facts)
        if not self.was_needed:
            return [first, say("exercise.hint_unneeded")]
        return [first, say("exercise.hint_needed", **facts), *towards_the_optimum(self.solution)]

    def model_answer(self) -> Explanation:
        key = "exercise.removed_needed" if self.was_needed else "exercise.removed_idle"
        first = Step(say("exercise.step_removed"), say(key, **self.facts()))
        if self.was_needed:
            return Explanation(dual_steps(self.solution), self.solution, "dual", opening=[first])
        result = Result.of(self.solution)
        return Explanation([first, normal(result), intercept(result)], self.solution)

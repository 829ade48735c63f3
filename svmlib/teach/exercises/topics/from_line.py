"""Given the optimal w and b, find each point's slack and role."""

from typing import Self

from svmlib.core.roles import Role
from svmlib.teach.exercises.dice import (
    Dice,
)
from svmlib.teach.exercises.model_answers import each_margin
from svmlib.teach.exercises.topic import Topic
from svmlib.teach.exercises.topics.soft import with_slack
from svmlib.teach.explain.checks import slack_and_roles
from svmlib.teach.explain.explanation import Explanation
from svmlib.teach.explain.latex import paragraphs
from svmlib.teach.explain.step import Step
from svmlib.teach.maths.candidate import Result
from svmlib.text import say


class FromLine(Topic):
    name = "from_line"
    asks = ("slack", "roles")

    @classmethod
    def draw(cls, dice: Dice) -> Self | None:
        solution = with_slack(dice, counts=(6, 6, 7))
        return cls(solution) if solution and Role.NON_SV in solution.roles else None

    def hints(self) -> list[str]:
        keys = "exercise.hint_margins", "exercise.hint_slack_from", "exercise.hint_role_rule"
        facts = self.facts()
        return [say(key, **facts) for key in keys]

    def model_answer(self) -> Explanation:
        solution = self.solution
        working = each_margin(solution.y, solution.scores, solution.b)
        first = Step(
            say("exercise.step_substitute"), paragraphs(working, say("exercise.read_roles"))
        )
        return Explanation([first, slack_and_roles(Result.of(solution))], solution)

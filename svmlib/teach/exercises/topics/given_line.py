"""Given a line that is not the optimum, find its margins, its slack and its cost."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import product
from typing import Any, Self

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.formulas import primal_objective, slack_of
from svmlib.core.solver import solve
from svmlib.teach.evaluation import Evaluation, evaluate
from svmlib.teach.exercises.dice import (
    NORMALS,
    PENALTIES,
    Dice,
    separates,
)
from svmlib.teach.exercises.topic import GivenLine, Topic
from svmlib.teach.exercises.words import stated, vector
from svmlib.teach.explain.explanation import Explanation, explain
from svmlib.teach.marking.readers.numbers import Typed
from svmlib.teach.marking.values import Earlier, mark_values
from svmlib.teach.marking.verdict import Mark
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers.notation import Notation
from svmlib.text.numbers.reading import parse

# What to work out again, for each wrong answer.
WHAT_TO_REDO = {
    "margins": "exercise.wrong_margins",
    "slack": "exercise.wrong_slack",
    "margin": "exercise.wrong_margin",
    "margin_width": "exercise.wrong_margin_width",
    "objective": "exercise.wrong_objective",
}


@dataclass(frozen=True)
class OfGivenLine(Topic):
    name = "given_line"
    asks = ("margins", "slack", "objective")
    own_answers = tuple(WHAT_TO_REDO)

    line: GivenLine

    @classmethod
    def draw(cls, dice: Dice) -> Self | None:
        """A fair line that is not the best: it leaves some slack, and at most one point wrong."""
        X, y = dice.points([4, 5, 5], strays=dice.pick([0, 0, 1]))
        solution = solve(X, y, dice.pick(PENALTIES), exact=True)
        scale, lines = dice.pick([Fraction(1), Fraction(1), Fraction(1, 2)]), []
        for normal, sign, half_steps in product(dict.fromkeys(NORMALS), (1, -1), range(-8, 9)):
            twice = y * (2 * sign * X @ normal + half_steps)  # 2y·f(x), before scaling
            if twice.all() and (twice < 0).sum() <= 1 and len(set(y * twice > 0)) == 2:
                lines.append(GivenLine(scale * sign * np.array(normal), scale * half_steps / 2))
        if not (lines and separates(solution)):
            return None
        w, b = line = dice.pick(lines)
        slack = slack_of(y * (X @ w + b))
        worse = primal_objective(w @ w, slack, solution.C) > solution.objective
        return cls(solution, line) if worse and slack.any() and not slack.all() else None

    @property
    def line_to_draw(self) -> GivenLine:
        return self.line

    @property
    def notation(self) -> Notation:
        return self.evaluation.notation

    @cached_property
    def evaluation(self) -> Evaluation:
        return evaluate(self.solution.X, self.solution.y, *self.line, self.solution.C, exact=True)

    def facts(self) -> dict[str, str]:
        """The given line takes the place of the optimal."""
        (w, b), X, y = self.line, self.solution.X, self.solution.y
        of_line = {"w": vector(w, stated), "b": stated(b), "margins": vector(y * (X @ w + b))}
        return super().facts() | of_line

    def hints(self) -> list[str]:
        keys = "exercise.hint_margins", "exercise.hint_slack_from", "exercise.hint_objective"
        facts = self.facts()
        return [say(key, **facts) for key in keys]

    def model_answer(self) -> Explanation:
        return explain(self.evaluation)

    def truth(self, name: str) -> Any:
        squared = self.line.w @ self.line.w
        if name == "margin":
            return parse(f"√({1 / squared})")
        if name == "margin_width":
            return parse(f"√({4 / squared})")
        return getattr(self.evaluation, name)

    def mark_own(self, answers: dict[str, Any], tolerance: float) -> dict[str, Mark]:
        w, C = self.line.w, self.solution.C
        # Each answer that is worked out from an earlier one, and how.
        steps: dict[str, tuple[str, Callable[[Array], Any]]] = {
            "slack": ("margins", slack_of),
            "objective": ("slack", lambda slack: primal_objective(w @ w, slack, C)),
            "margin_width": ("margin", lambda margin: 2 * margin),
        }
        marks: dict[str, Mark] = {}
        values: dict[str, Array] = {}
        for name, answer in answers.items():
            earlier = None
            if name in steps and len(values.get(steps[name][0], ())):
                source, step = steps[name]
                earlier = Earlier(marks[source], np.ravel(step(values[source])))
            label, truth = say(f"exercise.label_{name}"), np.ravel(self.truth(name))
            why_wrong = partial(what_to_redo, name)
            marks[name], values[name] = mark_values(
                label, answer, truth, tolerance, why_wrong, earlier
            )
        return marks


def what_to_redo(name: str, i: int, typed: Typed) -> str:
    return say(WHAT_TO_REDO[name], point=numbered("x", i), text=typed.text)

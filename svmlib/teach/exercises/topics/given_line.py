"""Given a line that is not the optimum, find its margins, its slack and its cost."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Any, Self

import numpy as np

from svmlib.core.formulas import primal_objective, slack_of
from svmlib.core.solver import solve
from svmlib.teach.evaluation import Evaluation, evaluate
from svmlib.teach.exercises.dice import (
    NORMALS,
    PENALTIES,
    Dice,
    separates,
)
from svmlib.teach.exercises.model_answers import each_margin
from svmlib.teach.exercises.topic import GivenLine, Topic
from svmlib.teach.exercises.words import stated, vector
from svmlib.teach.explain.explanation import Explanation
from svmlib.teach.explain.latex import display, equals, factor, paragraphs, sub, tex
from svmlib.teach.explain.step import NORM, XI, Step
from svmlib.teach.marking.readers.numbers import read_numbers, within
from svmlib.teach.marking.reply import join, too_rounded
from svmlib.teach.marking.verdict import Verdict
from svmlib.teach.sketch import sketch
from svmlib.text import say
from svmlib.text.names import numbered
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
        (w, b), X, y = self.line, self.solution.X, self.solution.y
        steps = [
            Step(say("exercise.step_substitute"), each_margin(y, X @ w, b), sketch(X, y, w=w, b=b)),
            _slack_step(self.evaluation),
            _objective_step(self.evaluation),
        ]
        return Explanation(steps, None)  # a picture of the optimum would be taken for this line

    def truth(self, name: str) -> Any:
        squared = self.line.w @ self.line.w
        if name == "margin":
            return parse(f"√({1 / squared})")
        if name == "margin_width":
            return parse(f"√({4 / squared})")
        return getattr(self.evaluation, name)

    def mark_own(self, answers: dict[str, Any], tolerance: float) -> Verdict:
        comma = say("check.list_comma")
        right: list[str] = []
        for name, answer in answers.items():
            label, truth = say(f"exercise.label_{name}"), np.ravel(self.truth(name))
            typed = within(read_numbers(label, answer, len(truth)), tolerance, 1)
            wrong = [i for i, entry in enumerate(typed) if not entry.fits(truth[i])]
            if wrong:
                fault = say(
                    WHAT_TO_REDO[name], point=numbered("x", wrong[0]), text=typed[wrong[0]].text
                )
                if all(typed[i].loosened().fits(truth[i]) for i in wrong):
                    fault = too_rounded(label, [typed[i] for i in wrong])
                praise = say("check.right_so_far", parts=comma.join(right)) if right else ""
                return Verdict(False, join(praise, fault))
            right.append(label)
        return Verdict(True, say("exercise.line_right", parts=comma.join(right)))


def _slack_step(found: Evaluation) -> Step:
    rows = [
        rf"{sub(XI, i)} &{equals(margin)} \max\left(0, 1 - {factor(tex(margin))}\right) "
        f"{equals(margin, slack)} {tex(slack)}"
        for i, (margin, slack) in enumerate(zip(found.margins, found.slack, strict=True))
    ]
    body = paragraphs(say("exercise.line_slack"), display(*rows))
    return Step(say("exercise.step_line_slack"), body)


def _objective_step(found: Evaluation) -> Step:
    w, half = found.w, r"\frac{1}{2}"
    squared, slack = w @ w, found.slack.sum()
    squares = " + ".join(rf"\left({tex(coordinate)}\right)^2" for coordinate in w)
    cost = rf"{half} \cdot {tex(squared)} + {tex(found.C)} \cdot {tex(slack)}"
    sign = equals(w, squared, found.C, slack, found.objective)
    rows = display(
        f"{NORM}^2 &{equals(w)} {squares} {equals(w, squared)} {tex(squared)}",
        rf"\sum_i {XI}_i &{equals(slack)} {tex(slack)}",
        rf"{half} {NORM}^2 + C \sum_i {XI}_i &{sign} {cost} {sign} {tex(found.objective)}",
    )
    excess = say("exercise.line_excess", least=tex(found.least), excess=tex(found.excess))
    return Step(say("exercise.step_objective"), paragraphs(rows, excess))

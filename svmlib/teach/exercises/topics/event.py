"""Given the roles over a range of C, find the C at which one of them changes."""

from dataclasses import dataclass
from typing import Any, Self

from svmlib.core.arithmetic import Number
from svmlib.core.path import Event, SolutionPath, solve_path
from svmlib.core.roles import MARGIN_SV, Role
from svmlib.core.solution import Solution
from svmlib.teach.exercises.dice import (
    LARGEST_DENOMINATOR,
    Dice,
    has_plain_roles,
)
from svmlib.teach.exercises.topic import Topic
from svmlib.teach.exercises.words import number
from svmlib.teach.explain.explanation import Explanation
from svmlib.teach.explain.latex import display, paragraphs, sub, value
from svmlib.teach.explain.path import (
    aligned,
    b_in_c,
    equations_in_c,
    limit_reached,
    value_in_c,
    w_in_c,
)
from svmlib.teach.explain.step import ALPHA, Step
from svmlib.teach.marking.readers.numbers import Typed
from svmlib.teach.marking.values import mark_values
from svmlib.teach.marking.verdict import Mark
from svmlib.teach.maths.stretches import WorkedStretch
from svmlib.text import say
from svmlib.text.names import numbered


@dataclass(frozen=True)
class ChangeOfRole(Topic):
    name = "event"
    asks = own_answers = ("C",)

    event: Event
    path: SolutionPath
    start: Number  # of the range
    earlier: Solution  # within the range

    @classmethod
    def draw(cls, dice: Dice) -> Self | None:
        path = solve_path(*dice.points([3, 4, 4], size=4), exact=True)
        events = path.events
        for change in reversed(events):
            # The question names the change, so it must happen just once.
            once = sum(other[1:] == change[1:] for other in events) == 1
            start = max((C for C in path.knots if C < change.C), default=0)
            if once and start and change.C.denominator <= LARGEST_DENOMINATOR:
                earlier = path.at((start + change.C) / 2)
                if earlier.alpha_unique and has_plain_roles(earlier):
                    return cls(path.at(change.C), change, path, start, earlier)
        return None

    @property
    def given(self) -> Solution:
        return self.earlier

    @property
    def change(self) -> str:
        """The role that a margin SV takes, or else "reaches", as the point reaches its margin."""
        return self.event.after.value if self.event.before is Role.MARGIN_SV else "reaches"

    def facts(self) -> dict[str, str]:
        _, index, before, after = self.event
        roles = {"before": say(f"core.{before}"), "after": say(f"core.{after}")}
        return super().facts() | roles | {"point": numbered("x", index)}

    def hints(self) -> list[str]:
        facts = self.facts()
        return [
            say(key, **facts)
            for key in ("exercise.hint_keep_c", f"exercise.hint_event_{self.change}")
        ]

    def model_answer(self) -> Explanation:
        stretch, facts = WorkedStretch(self.path, self.start, self.event.C), self.facts()
        assert stretch.alpha is not None
        assert stretch.w is not None
        alpha = [
            value_in_c(sub(ALPHA, i), stretch.alpha[i]) for i in stretch.sample.having(MARGIN_SV)
        ]
        solving = paragraphs(
            say("exercise.in_c_equations"),
            equations_in_c(stretch.equations),
            say("exercise.in_c_solution"),
            aligned(*alpha, w_in_c(stretch.w), b_in_c(stretch.pieces[0])),
        )
        (limit,) = (limit for limit in stretch.limits() if limit.point == self.event.index)
        ending = paragraphs(
            say(f"exercise.event_{self.change}", **facts),
            display(
                rf"{limit_reached(limit)} \quad\Longrightarrow\quad {value('C', self.event.C)}"
            ),
        )
        steps = [
            Step(say("exercise.step_given"), say("exercise.given_roles", **facts)),
            Step(say("exercise.step_in_c"), solving),
            Step(say("exercise.step_event"), ending),
        ]
        return Explanation(steps, self.solution)

    def mark_own(self, answers: dict[str, Any], tolerance: float) -> dict[str, Mark]:
        C = self.event.C

        def why_wrong(_: int, typed: Typed) -> str:
            key = "not_positive" if typed.value <= 0 else "early" if typed.value < C else "late"
            return say(f"exercise.c_{key}", C=typed.text)

        mark, _ = mark_values("C", answers["C"], [C], tolerance, why_wrong, least_size=0)
        praise = say("exercise.c_right", C=number(C))
        return {"C": mark._replace(reason=praise) if mark.right else mark}

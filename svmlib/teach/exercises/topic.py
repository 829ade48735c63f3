"""What every topic is: how its problems are drawn, and all that is said about one of them.

To add a topic, subclass `Topic` in a new file of topics/, and put it last in `TOPICS`. Give it a
`topic_NAME` and an `ask_NAME` in each exercise.toml. Only `name`, `asks` and `draw` are required.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from svmlib.core.arithmetic import Array, Number
from svmlib.core.roles import ROLES
from svmlib.core.solution import Solution
from svmlib.teach.exercises import words
from svmlib.teach.exercises.dice import Dice, separates
from svmlib.teach.exercises.hints import towards_the_optimum
from svmlib.teach.explain.explanation import Explanation, explain
from svmlib.teach.marking.verdict import Mark
from svmlib.teach.maths.search import worked_result
from svmlib.teach.notation import notation_of
from svmlib.text import say
from svmlib.text.numbers.notation import Notation


class GivenLine(NamedTuple):
    w: Array
    b: Number


@dataclass(frozen=True)
class Topic(ABC):
    """A subclass is a topic, and an instance is one of its problems."""

    name: ClassVar[str]
    asks: ClassVar[tuple[str, ...]]  # by the keywords of `Exercise.check`
    own_answers: ClassVar[tuple[str, ...]] = ()  # those that `mark_own` marks, in place of `check`
    gives_alpha: ClassVar[bool] = False  # so that a reason may start from α

    solution: Solution  # of the problem that the student must answer

    @classmethod
    @abstractmethod
    def draw(cls, dice: Dice) -> Self | None:
        """Make a problem, or return None to throw the dice again."""

    @property
    def given(self) -> Solution:
        """The optimum of the points that the question lists."""
        return self.solution

    @property
    def notation(self) -> Notation:
        return notation_of(self.solution)

    @property
    def line_to_draw(self) -> GivenLine | None:
        """A line to show with the points."""
        return None

    @property
    def separates(self) -> bool:
        """Whether each optimum in the problem has points strictly on both sides of its line."""
        return separates(self.solution) and separates(self.given)

    def asked(self) -> list[str]:
        """A kernel may leave w without coordinates, and a hard margin has no slack."""
        absent = set()
        if self.solution.w is None:
            absent.add("w")
        if self.solution.C == math.inf:
            absent |= {"slack", "roles"}
        return [name for name in self.asks if name not in absent]

    def facts(self) -> dict[str, str]:
        """Return the values that the question and the hints may mention."""
        return words.facts(self.given)

    def question(self) -> list[str]:
        """Return the paragraphs that follow the list of the points."""
        return [say(f"exercise.ask_{self.name}", **self.facts())]

    def hints(self) -> list[str]:
        """Each goes one step further, and none gives the whole answer."""
        hints = towards_the_optimum(self.solution)
        if "slack" in self.asked():
            hints.append(say("exercise.hint_slack"))
        return hints

    def model_answer(self) -> Explanation:
        """Return only the steps that the question calls for."""
        return explain(self.solution)

    def truth(self, name: str) -> Any:
        """Return the right value of an answer that is asked for."""
        result = worked_result(self.solution)  # of many optimal α, the one that is worked out
        of_alpha = {
            "alpha": result.alpha,
            "support": result.support,
            "roles": [ROLES[code] for code in result.roles],
        }
        return of_alpha[name] if name in of_alpha else getattr(self.solution, name)

    def mark_own(self, answers: dict[str, Any], tolerance: float) -> dict[str, Mark]:
        """Mark one or more of the `own_answers`."""
        raise NotImplementedError

"""Endless problems to do by hand, with marking, hints and worked solutions."""

import reprlib
import secrets
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.kernels import Kernel
from svmlib.core.problem import Problem
from svmlib.teach.exercises import words
from svmlib.teach.exercises.key import answers_of, key
from svmlib.teach.exercises.marks import mark_answers
from svmlib.teach.exercises.own import as_exercise, own_problem
from svmlib.teach.exercises.topic import GivenLine, Topic
from svmlib.teach.exercises.topics import TOPICS, draw
from svmlib.teach.explain.explanation import Explanation
from svmlib.teach.explain.latex import escape, paragraphs
from svmlib.teach.marking.check import TOLERANCE, in_order_of
from svmlib.teach.marking.verdict import Verdict
from svmlib.teach.sketch import Sketch, sketch
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers.notation import written_in

RANDOM_SEEDS = 1_000_000


def exercise(
    seed: int | None = None,
    *,
    topic: str | None = None,
    X: Any = None,
    y: Any = None,
    C: Number = None,
    kernel: Kernel | None = None,
) -> "Exercise":
    """Return a problem to do by hand. A seed gives the same one on every machine.

    With no topic, the seed picks among "hard", "soft", "from_alpha", "from_line", "intercept",
    "event" and "remove". There are also "kernel" and "given_line".
    Give X, y and C, and perhaps a kernel, to set that very problem instead.
    """
    return Exercise(seed, topic=topic, X=X, y=y, C=C, kernel=kernel)


class Hint(str):
    """Text that shows without quotes as the last line of a cell."""

    def __repr__(self) -> str:
        return str(self)


class Exercise:
    """Made by `exercise`. `X`, `y` and `C` are the problem, and `str()` is Markdown."""

    def __init__(
        self,
        seed: int | None = None,
        *,
        topic: str | None = None,
        X: Any = None,
        y: Any = None,
        C: Number = None,
        kernel: Kernel | None = None,
    ) -> None:
        if seed is not None and (not isinstance(seed, int | np.integer) or seed < 0):
            raise ValueError(say("exercise.bad_seed", seed=reprlib.repr(seed)))
        if topic is not None and not (isinstance(topic, str) and topic in TOPICS):
            known = ", ".join(map(repr, TOPICS))
            raise ValueError(say("exercise.bad_topic", topic=reprlib.repr(topic), topics=known))
        self._seed, self._hints_given = None if seed is None else int(seed), 0
        self._table = X  # for the names of its rows and columns
        if any(given is not None for given in (X, y, C, kernel)):
            if seed is not None:
                raise ValueError(say("exercise.own_with_seed"))
            self.drawn: Topic = as_exercise(own_problem(X, y, C, kernel))
            if topic not in (None, self.topic):
                raise ValueError(say("exercise.own_with_topic", topic=topic, own=self.topic))
            return
        while True:
            self._seed = secrets.randbelow(RANDOM_SEEDS) if seed is None else int(seed)
            self.drawn = draw(topic, self._seed)
            if seed is not None or self.drawn.separates:
                return

    @property
    def seed(self) -> int | None:
        """None for one's own points."""
        return self._seed

    @property
    def topic(self) -> str:
        return self.drawn.name

    @property
    def X(self) -> Array:
        """The points. In "remove", those that remain."""
        X = self.drawn.solution.X
        is_whole = all(value % 1 == 0 and abs(value) < 2**31 for value in X.flat)
        return X.astype(int) if is_whole else X.copy()

    @property
    def y(self) -> Array:
        return self.drawn.solution.y.copy()

    @property
    def C(self) -> Number:
        """A Fraction where the problem is exact, or infinity. In "event", it is the answer."""
        return self.drawn.solution.C

    @property
    def answers(self) -> dict[str, str]:
        """Each name that is asked for, with its answer as text that `check` accepts."""
        return answers_of(self.drawn)

    def check(self, *, C: Any = None, tolerance: float = TOLERANCE, **answers: Any) -> Verdict:
        """Mark any answers that the function `check` takes, such as `alpha`, `w` and `b`.

        The topic "event" also takes `C`. In "given_line",
        `margins`, `slack`, `margin`, `margin_width` and `objective` are those of the given line.
        """
        answers = in_order_of(self._table, answers) | {"C": C}
        return mark_answers(self.drawn, answers, tolerance)

    def hint(self) -> str:
        """Return the next hint."""
        texts = self._hints()
        if self._hints_given == len(texts):
            return Hint(say("exercise.no_more_hints"))
        self._hints_given += 1
        return Hint(texts[self._hints_given - 1])

    def explain(self) -> Explanation:
        """Return the worked solution."""
        with written_in(self.drawn.notation):
            return self.drawn.model_answer()

    @property
    def sheet(self) -> "Sheet":
        solution, problem, line = (
            self.drawn.solution,
            self.drawn.given.problem,
            self.drawn.line_to_draw,
        )
        counts = dict.fromkeys(["alpha", "slack", "roles", "margins"], len(solution.y))
        counts |= {"w": 0 if solution.w is None else len(solution.w), "b_interval": 2}
        boxes = [
            AnswerBox(name, say(f"exercise.label_{name}"), counts.get(name, 1))
            for name in self.drawn.asked()
        ]
        w, b = line or (None, 0)
        return Sheet(
            title=self._title(),
            paragraphs=self._question(),
            problem=problem,
            line=line,
            sketch=sketch(problem.X, problem.y, w=w, b=b),
            boxes=boxes,
            hints=self._hints(),
        )

    @property
    def key(self) -> list[str]:
        return key(self.drawn)

    def _title(self) -> str:
        title = "exercise.own_title" if self.seed is None else "exercise.title"
        return say(title, seed=self.seed, topic=say(f"exercise.topic_{self.topic}"))

    def _question(self, quote: Callable[[object], str] = shorten) -> list[str]:
        with written_in(self.drawn.notation):
            return [*words.classes(self.drawn.given, quote), *self.drawn.question()]

    def _hints(self) -> list[str]:
        with written_in(self.drawn.notation):
            hints = self.drawn.hints()
        return [
            say("exercise.hint", number=k, count=len(hints), hint=hint)
            for k, hint in enumerate(hints, start=1)
        ]

    def __str__(self) -> str:
        return paragraphs(f"**{self._title()}**", *self._question(quote=escape))

    def __repr__(self) -> str:
        how = say("exercise.how", keywords=", ".join(f"{name}=…" for name in self.drawn.asked()))
        return "\n".join([self._title(), *self._question(), how])

    def _ipython_display_(self) -> None:
        from svmlib.view.jupyter.worksheet import show_exercise

        show_exercise(self)


class AnswerBox(NamedTuple):
    """A place for one answer. "roles" takes a role for each point; the others take numbers."""

    name: str  # the keyword of `Exercise.check`
    label: str
    count: int  # type: ignore[assignment]


class Sheet(NamedTuple):
    """All that a form or a figure shows of an exercise. Its words are plain text."""

    title: str
    paragraphs: list[str]
    problem: Problem  # as given: in "remove", with the point that goes
    line: GivenLine | None  # the (w, b) to draw with the points, in "given_line"
    sketch: Sketch | None  # None with more than two features
    boxes: list[AnswerBox]
    hints: list[str]


def next_exercise(exercise: Exercise) -> Exercise | None:
    """Return the topic's next problem whose line separates something; None for one's own points."""
    if exercise.seed is None:
        return None
    following = (Exercise(seed, topic=exercise.topic) for seed in count(exercise.seed + 1))
    return next(task for task in following if task.drawn.separates)

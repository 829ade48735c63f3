"""Endless problems to do by hand, with marking, hints and worked solutions."""

import reprlib
import secrets
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.engine.arithmetic import Array, Number
from svmlib.core.problem import Problem
from svmlib.core.solution import details
from svmlib.teach.exercises import questions
from svmlib.teach.exercises.model_answers import model_answer
from svmlib.teach.exercises.problems import TOPICS, Line, draw, separates
from svmlib.teach.explain.explanation import Explanation
from svmlib.teach.marking import slips
from svmlib.teach.marking.answers import Unreadable, read_numbers, within
from svmlib.teach.marking.check import TOLERANCE, mark
from svmlib.teach.marking.verdict import Verdict
from svmlib.teach.sketch import Sketch, sketch
from svmlib.text import say
from svmlib.text.numbers import show


def exercise(seed: int | None = None, *, topic: str | None = None) -> "Exercise":
    """Return a problem to do by hand. A seed gives the same one on every machine.

    The topics are "hard", "soft", "from_alpha", "from_line", "intercept", "event" and "remove".
    With no topic, the seed picks one.
    """
    return Exercise(seed, topic=topic)


class Hint(str):
    """Text that shows without quotes as the last line of a cell."""

    def __repr__(self) -> str:
        return str(self)


class Exercise:
    """Made by `exercise`. `X`, `y` and `C` are the problem whose solution is asked for."""

    def __init__(self, seed: int | None = None, *, topic: str | None = None) -> None:
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        if not isinstance(seed, int | np.integer) or seed < 0:
            raise ValueError(say("exercise.bad_seed", seed=reprlib.repr(seed)))
        if topic not in (None, *TOPICS):
            known = ", ".join(map(repr, TOPICS))
            raise ValueError(say("exercise.bad_topic", topic=reprlib.repr(topic), topics=known))
        self._seed, self._topic = int(seed), topic or list(TOPICS)[seed % len(TOPICS)]
        self._drawn = draw(self._topic, self._seed)
        self._hints_given = 0

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def topic(self) -> str:
        return self._topic

    @property
    def X(self) -> Array:
        """The points. In "remove", those that remain."""
        return self._drawn.solution.X.astype(int)

    @property
    def y(self) -> Array:
        return self._drawn.solution.y.copy()

    @property
    def C(self) -> Number:
        """A Fraction, or infinity. In "event", it is the answer."""
        return self._drawn.solution.C

    def check(self, *, C: Any = None, tolerance: float = TOLERANCE, **answers: Any) -> Verdict:
        """Mark any of `alpha`, `w`, `b`, `slack` and `roles`, as the function `check` does.

        The topic "intercept" also takes `b_interval`, and "event" takes `C`.
        """
        asked = ", ".join(questions.ASKED[self.topic])
        particular = [("b_interval", answers.get("b_interval"), "intercept"), ("C", C, "event")]
        for name, value, topic in particular:
            if value is not None and topic != self.topic:
                raise ValueError(say("exercise.not_asked", name=name, topic=topic, asked=asked))
        known = self.topic in ("from_alpha", "intercept")
        verdict = mark(self._drawn.solution, tolerance=tolerance, alpha_known=known, **answers)
        if all(value is None for value in answers.values()):
            if C is None:
                return Verdict(False, say("exercise.nothing", asked=asked))
            return self._check_event(C, tolerance)
        if C is None or not verdict:
            return verdict
        event = self._check_event(C, tolerance)
        return Verdict(bool(event), slips.join(str(verdict), str(event)))

    def _check_event(self, answer: object, tolerance: float) -> Verdict:
        try:
            (typed,) = within(read_numbers("C", answer, 1), tolerance, 0)
        except Unreadable as unreadable:
            return Verdict(False, str(unreadable))
        if typed.fits(self.C):
            return Verdict(True, say("exercise.c_right", C=show(self.C)))
        if typed.loosened().fits(self.C):
            return Verdict(False, slips.too_rounded("C", [typed]))
        key = "not_positive" if typed.value <= 0 else "early" if typed.value < self.C else "late"
        return Verdict(False, say(f"exercise.c_{key}", C=typed.text))

    def hint(self) -> str:
        """Return the next hint."""
        hints = questions.hints(self.topic, self._drawn)
        if self._hints_given == len(hints):
            return Hint(say("exercise.no_more_hints"))
        self._hints_given += 1
        return Hint(hints[self._hints_given - 1])

    def explain(self) -> Explanation:
        """Return the worked solution."""
        return model_answer(self.topic, self._drawn)

    def __repr__(self) -> str:
        keywords = ", ".join(f"{name}=…" for name in questions.ASKED[self.topic])
        question = questions.question(self.seed, self.topic, self._drawn)
        return "\n".join([*question, say("exercise.how", keywords=keywords)])

    def _ipython_display_(self) -> None:
        from svmlib.view.jupyter.worksheet import show_exercise

        show_exercise(self)


class Box(NamedTuple):
    """A place for one answer. "roles" takes a role for each point; the others take numbers."""

    name: str  # the keyword of `Exercise.check`
    label: str
    count: int  # type: ignore[assignment]


class Sheet(NamedTuple):
    """All that a form or a figure shows of an exercise. Its words are plain text."""

    title: str
    paragraphs: list[str]
    problem: Problem  # as given: in "remove", with the point that goes
    line: Line | None  # the (w, b) to draw with the points, in "given_line"
    sketch: Sketch | None  # None with more than two features
    boxes: list[Box]
    hints: list[str]


def sheet(exercise: Exercise) -> Sheet:
    topic, drawn = exercise.topic, exercise._drawn
    title, *paragraphs = questions.question(exercise.seed, topic, drawn)
    problem, n = details(drawn.earlier or drawn.solution).problem, len(exercise.y)
    w, b = drawn.line or (None, 0)
    picture = sketch(problem.X, problem.y, w=w, b=b)
    counts = {"alpha": n, "slack": n, "roles": n, "w": 2, "b_interval": 2}
    boxes = [
        Box(name, say(f"exercise.label_{name}"), counts.get(name, 1))
        for name in questions.ASKED[topic]
    ]
    hints = questions.hints(topic, drawn)
    return Sheet(title, paragraphs, problem, drawn.line, picture, boxes, hints)


def next_exercise(exercise: Exercise) -> Exercise | None:
    """Return the topic's next problem whose line separates something; None for one's own points."""
    seed = exercise.seed + 1
    while not separates(draw(exercise.topic, seed)):
        seed += 1
    return Exercise(seed, topic=exercise.topic)

"""The words of an exercise: its question and its hints, as plain text."""

from collections.abc import Iterable

import numpy as np

from svmlib.core.engine.arithmetic import Number
from svmlib.core.roles import MARGIN_SV, Role
from svmlib.core.solution import Solution, details
from svmlib.teach.exercises.problems import Drawn
from svmlib.teach.explain.board import by_role
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers import show

# What each topic asks for, by the keywords of `Exercise.check`.
ASKED = {
    "hard": ("alpha", "w", "b"),
    "soft": ("alpha", "w", "b", "slack", "roles"),
    "from_alpha": ("w", "b"),
    "from_line": ("slack", "roles"),
    "intercept": ("w", "b_interval"),
    "event": ("C",),
    "remove": ("w", "b"),
}


def vector(values: Iterable[Number] | None) -> str:
    return f"({', '.join(show(value) for value in (() if values is None else values))})"


def listed(indices: Iterable[int]) -> str:
    return say("exercise.comma").join(numbered("x", i) for i in indices) or say("exercise.none")


def facts(solution: Solution) -> dict[str, str]:
    """The values that a question or a hint may mention."""
    groups = by_role(solution)
    non, margin, noise = map(listed, groups)
    j = next(iter(groups[MARGIN_SV]), 0)
    return {
        "C": show(solution.C),
        "alpha": vector(solution.alpha),
        "w": vector(solution.w),
        "b": show(solution.b),
        "margins": vector(details(solution).margins),
        "slack": vector(solution.slack),
        "roles": say("exercise.role_lists", non_sv=non, margin_sv=margin, noise_sv=noise),
        "margin_svs": margin,
        "anchor": numbered("x", j),
        "one_alpha": f"{numbered('α', j)} = {show(solution.alpha[j])}",
    }


def question(seed: int, topic: str, drawn: Drawn) -> list[str]:
    """Return the title, then the paragraphs of the question."""
    given = drawn.earlier or drawn.solution
    named = np.array([f"{numbered('x', i)} = {vector(x)}" for i, x in enumerate(given.X)])
    points = [
        say(f"exercise.{name}", points=say("exercise.comma").join(named[given.y == sign]))
        for name, sign in (("positives", 1), ("negatives", -1))
    ]
    title = say("exercise.title", seed=seed, topic=say(f"exercise.topic_{topic}"))
    return [title, *points, say(f"exercise.ask_{topic}", **facts(given), **particulars(drawn))]


def particulars(drawn: Drawn) -> dict[str, str]:
    if drawn.event:
        _, index, before, after = drawn.event
        return {
            "point": numbered("x", index),
            "before": say(f"core.{before}"),
            "after": say(f"core.{after}"),
        }
    if drawn.earlier:
        return {
            "point": numbered("x", len(drawn.solution.y)),
            "before": say(f"core.{drawn.earlier.roles[-1]}"),
        }
    return {}


def hints(topic: str, drawn: Drawn) -> list[str]:
    """Each hint goes one step further, and none gives the whole answer."""
    keys = {
        "hard": ["draw_hard", "roles", "equations", "one_alpha", "w_and_b"],
        "soft": ["draw_soft", "roles", "equations", "one_alpha", "w_and_b", "slack"],
        "from_alpha": ["w", "anchor", "b"],
        "from_line": ["margins", "slack_from", "role_rule"],
        "intercept": ["w", "no_anchor", "inequalities"],
        "remove": ["removed", "unneeded"],
    }.get(topic, [])
    values = facts(drawn.solution) | particulars(drawn)
    if drawn.event and drawn.earlier:
        before, after = drawn.event.before, drawn.event.after
        keys = ["keep_c", f"event_{after if before is Role.MARGIN_SV else 'reaches'}"]
        values = facts(drawn.earlier) | particulars(drawn)
    elif drawn.earlier and drawn.earlier.roles[-1] is not Role.NON_SV:
        keys = ["removed", "needed", "roles", "equations", "w_and_b"]
    texts = [say(f"exercise.hint_{key}", **values) for key in keys]
    return [
        say("exercise.hint", number=number, count=len(texts), hint=text)
        for number, text in enumerate(texts, start=1)
    ]

"""Points and numbers in plain text, as questions, hints and keys write them."""

from collections.abc import Callable, Iterable

import numpy as np

from svmlib.core.arithmetic import Number
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.core.solution import Solution
from svmlib.teach.maths.candidate import Result
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers.notation import current_notation


def number(value: Number) -> str:
    return current_notation().write(value)


def stated(value: Number) -> str:
    return current_notation().state(value)


def equation(name: str, value: Number) -> str:
    return f"{name} {'≈' if current_notation().is_rounded(value) else '='} {number(value)}"


def vector(values: Iterable[Number], write: Callable[[Number], str] = number) -> str:
    """Write (1, 2). A single coordinate stands bare."""
    parts = [write(value) for value in values]
    return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"


def with_commas(parts: Iterable[str]) -> str:
    return say("exercise.comma").join(parts)


def point_names(indices: Iterable[int]) -> str:
    return with_commas(numbered("x", i) for i in indices) or say("exercise.none")


def role_lists(solution: Solution) -> str:
    having = Result.of(solution).having
    non, margin, noise = (point_names(having(role)) for role in (NON_SV, MARGIN_SV, NOISE_SV))
    return say("exercise.role_lists", non_sv=non, margin_sv=margin, noise_sv=noise)


def facts(given: Solution) -> dict[str, str]:
    """Return what a question or a hint may say of an optimum that is given."""
    margin_svs = Result.of(given).having(MARGIN_SV)
    return {
        "C": stated(given.C),
        "alpha": vector(given.alpha, stated),
        "w": "" if given.w is None else vector(given.w, stated),
        "b": stated(given.b),
        "margins": vector(given.margins),
        "roles": role_lists(given),
        "margin_svs": point_names(margin_svs),
        "anchor": point_names(margin_svs[:1]),
    }


def classes(given: Solution, quote: Callable[[object], str]) -> list[str]:
    """List the points, a paragraph for each class. `quote` writes a user's label."""
    paragraphs = []
    for key, sign in ("exercise.positives", 1), ("exercise.negatives", -1):
        members = np.flatnonzero(given.y == sign).tolist()
        points = (f"{numbered('x', i)} = {vector(given.X[i], stated)}" for i in members)
        label = given.classes[sign > 0]
        note = "" if given.classes == (-1, 1) else say("exercise.labelled", label=quote(label))
        paragraphs.append(say(key, label=note, points=with_commas(points)))
    return paragraphs

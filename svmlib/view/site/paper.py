"""A past paper's problem, as it is typed into the form of web/site/paper.js."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from svmlib.core.engine.inputs import read_c
from svmlib.core.kernels import Kernel, described
from svmlib.core.path import solve_path
from svmlib.teach.exercises.exercise import Exercise, exercise
from svmlib.teach.exercises.own import own_problem
from svmlib.teach.explain.explanation import explain
from svmlib.teach.marking.answers import read_word, tidy
from svmlib.teach.marking.check import HAND_SIZE
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers import Irrational
from svmlib.view.explorer.scene import describe_c
from svmlib.view.forms.solution import describe

Json = dict[str, Any]

BETWEEN = r"[\s,;()\[\]{}]+"
TRANSPOSED = r"(?<=[)\]]) ?\^?[t⊤]"
SIGNS = {"1": 1, "+1": 1, "+": 1, "-1": -1, "-": -1}


class Paper(NamedTuple):
    X: list[list[Fraction | float]]
    y: list[int]
    C: str | None  # None asks for every C
    kernel: Kernel


def read(fields: dict[str, str]) -> Paper:
    lines = [(k, line) for k, line in enumerate(fields["points"].splitlines(), 1) if line.strip()]
    if not lines:
        raise ValueError(say("site.paper_empty"))
    rows = {k: read_line(k, line) for k, line in lines[: HAND_SIZE + 1]}
    X, y = [x for x, _ in rows.values()], [sign for _, sign in rows.values()]
    for k, (x, _) in rows.items():
        if len(x) != len(X[0]):
            raise ValueError(say("site.paper_ragged", line=k, found=len(x), expected=len(X[0])))
    if len(X) * len(X[0]) > HAND_SIZE:
        raise ValueError(say("site.paper_too_large", limit=HAND_SIZE))
    if len(set(y)) < 2:
        raise ValueError(say("site.paper_one_class"))
    C = fields["c"].strip()
    try:
        read_c(C or 1)
    except ValueError:
        raise ValueError(say("site.paper_bad_c", text=shorten(C, 40))) from None
    return Paper(X, y, C or None, read_kernel(fields))


def read_line(k: int, line: str) -> tuple[list[Fraction | float], int]:
    """Read coordinates and then a label, from such as "3 3 1" or "x₁ = (3, 3)ᵀ, y₁ = +1"."""
    name = say("site.paper_line", line=k)
    text = re.sub(TRANSPOSED, "", tidy(name, line, 1, 0))
    *coordinates, label = re.split(BETWEEN, re.sub(f"^{BETWEEN}|{BETWEEN}$", "", text))
    if label not in SIGNS or not coordinates:
        raise ValueError(say("site.paper_no_label", line=k, text=shorten(line.strip(), 40)))
    if re.search(r"\d,\d", text) and re.search(r"\d(;| +)[ +-]*\d", text):
        raise ValueError(say("site.paper_commas", line=k))
    return [number(name, part) for part in coordinates], SIGNS[label]


def number(name: str, text: str) -> Fraction | float:
    value = read_word(name, text, is_float=False, C=None).value
    return float(value) if isinstance(value, Irrational) else value


def read_kernel(fields: dict[str, str]) -> Kernel:
    """The form sends the kernel's name, and only those parameters that the kernel takes."""
    given: Json = {"name": fields["kernel"]}
    for key in fields.keys() & {"gamma", "degree", "coef0"}:
        name = say(f"site.{key}")
        value = number(name, tidy(name, fields[key], 1, 0))
        given[key] = int(value) if value % 1 == 0 else float(value) if key == "degree" else value
    return described(given)


def worked(task: dict[str, str]) -> Json:
    X, y, C, kernel = read(task)
    if C:
        return {"solution": describe(explain(own_problem(X, y, C, kernel)))}
    exact = kernel.exact and all(isinstance(value, Fraction) for x in X for value in x)
    return {"solution": describe(explain(solve_path(X, y, kernel=kernel, exact=exact)))}


def as_exercise(task: dict[str, str]) -> Exercise:
    X, y, C, kernel = read(task)
    if not C:
        raise ValueError(say("site.paper_needs_c"))
    return exercise(X=X, y=y, C=C, kernel=kernel)


def for_playground(task: dict[str, str]) -> Json:
    X, y, C, kernel = read(task)
    return {
        "X": [[float(value) for value in x] for x in X],
        "y": y,
        "C": describe_c(read_c(C or 1)),
        "kernel": None if kernel.straight else kernel.describe(),
    }

"""A past paper's problem, as it is typed into the form of web/site/paper.js."""

from typing import Any, NamedTuple

from svmlib.core.inputs.by_hand import HAND_SIZE, by_hand
from svmlib.core.inputs.data import read_c, read_problem
from svmlib.core.kernels import Kernel, described
from svmlib.core.path import SolutionPath
from svmlib.teach.exercises.exercise import Exercise, exercise
from svmlib.teach.exercises.own import own_problem
from svmlib.teach.explain.explanation import explain
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.view.explorer.scene import describe_c
from svmlib.view.forms.solution import describe
from svmlib.view.site.points import Coordinates, read_labelled, read_number

Json = dict[str, Any]


class Paper(NamedTuple):
    X: list[Coordinates]
    y: list[int]
    C: str | None  # None asks for every C
    kernel: Kernel


def read(fields: dict[str, str]) -> Paper:
    X, y = read_labelled(fields["points"])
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


def read_kernel(fields: dict[str, str]) -> Kernel:
    """The form sends the kernel's name, and only those parameters that the kernel takes."""
    given: Json = {"name": fields["kernel"]}
    for key in fields.keys() & {"gamma", "degree", "coef0"}:
        typed = fields[key].rpartition("=")[2].strip()  # as in "γ = 1/2"
        value = read_number(say(f"site.{key}"), typed)
        given[key] = int(value) if value % 1 == 0 else float(value) if key == "degree" else value
    return described(given)


def worked(task: dict[str, str]) -> Json:
    X, y, C, kernel = read(task)
    if C:
        return {"solution": describe(explain(own_problem(X, y, C, kernel)))}
    path = SolutionPath(by_hand(read_problem("solve_path", X, y, kernel)))
    return {"solution": describe(explain(path))}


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

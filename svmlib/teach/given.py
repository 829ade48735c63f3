"""Read what a paper gives: points that may have no labels, with a line or an α."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.arithmetic import LARGEST, Array, Number, as_type_of
from svmlib.core.inputs.data import check_size, read_c, read_labels, read_problem
from svmlib.core.inputs.names import by_name, has_index
from svmlib.core.inputs.points import as_sequence, count_points, is_flat, read_points
from svmlib.core.kernels import FeatureMap, Kernel
from svmlib.core.problem import Problem
from svmlib.teach.marking.check import TOLERANCE
from svmlib.teach.marking.readers.entries import quoting
from svmlib.teach.marking.readers.numbers import Typed, read_numbers, within
from svmlib.teach.notation import notation_of_data
from svmlib.text import say
from svmlib.text.numbers.notation import Notation
from svmlib.text.numbers.reading import Irrational, fraction
from svmlib.text.numbers.tokens import plain

SIGNS = {"+": 1, "+1": 1, "1": 1, "1.0": 1, "-": -1, "-1": -1, "-1.0": -1}


class Numbers(NamedTuple):
    values: Array  # at their face value, in the arithmetic of the points
    radius: Array  # the most by which each may have been rounded


class Given(NamedTuple):
    problem: Problem  # with no labels, every y is +1
    C: Number
    numbers: dict[str, Numbers]  # those of "w", "alpha" and "b" that were given
    notation: Notation


def read_given(X: Any, y: Any, C: Any, kernel: Kernel | None, exact: bool, **numbers: Any) -> Given:
    numbers = {name: value for name, value in numbers.items() if value is not None}
    _require_a_classifier(y, numbers)
    if _is_one_point(X, y, numbers.get("w"), kernel):
        X = X.to_frame().T if has_index(X) else [list(X)]
    X, y = as_sequence(X), y if y is None else as_sequence(y)
    problem = _read_points(X, y, kernel, exact)
    typed = _read_all(numbers, X, problem, read_c(C, exact=True))
    if any(isinstance(entry.value, Irrational) for each in typed.values() for entry in each):
        problem = _read_points(X, y, kernel, False)  # as in `solve`, roots need floats

    def column(entries: list[Number]) -> Array:
        return np.array([as_type_of(problem.X, entry) for entry in entries])

    read = {
        name: Numbers(column([e.value for e in each]), column([e.radius for e in each]))
        for name, each in typed.items()
    }
    values = [value for each in read.values() for value in each.values]
    as_fractions = any("/" in entry.text for each in typed.values() for entry in each)
    notation = notation_of_data(problem, values, as_fractions)
    return Given(problem, read_c(C, problem.exact), read, notation)


def _require_a_classifier(y: Any, numbers: dict[str, Any]) -> None:
    if ("w" in numbers) == ("alpha" in numbers):
        raise ValueError(say("evaluate.w_or_alpha"))
    if "w" in numbers and "b" not in numbers:
        raise ValueError(say("evaluate.needs_b"))
    if "alpha" in numbers and y is None:
        raise ValueError(say("evaluate.needs_y"))


def _is_one_point(X: Any, y: Any, w: Any, kernel: Kernel | None) -> bool:
    """A flat X is otherwise, as in `solve`, several points with one feature."""
    if isinstance(X, dict | set) or not is_flat(X) or count_points(as_sequence(X)) == 1:
        return False
    if y is not None:
        return len(np.ravel(np.array(y, dtype=object))) == 1
    if isinstance(kernel, FeatureMap):
        return not _succeeds(lambda: kernel.features(read_points(X, exact=False)))
    return _succeeds(lambda: _read("w", w, len(X)))


def _succeeds(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except ValueError:
        return False
    return True


def _read_points(X: Any, y: Any, kernel: Kernel | None, exact: bool) -> Problem:
    """Labels that are all +1 or all −1 need no second class."""
    count = count_points(X)
    labels = (
        {"+"} if y is None else {plain(str(label)) for label in set(read_labels(y, X).astype(str))}
    )
    if len(labels) == 1 and (sign := SIGNS.get(labels.pop())):
        return read_problem("solve", X, np.full(count, sign), kernel, exact, classes=(-1, 1))
    return read_problem("solve", X, y, kernel, exact)


def _read_all(
    numbers: dict[str, Any], X: Any, problem: Problem, C: Number
) -> dict[str, list[Typed]]:
    typed = {}
    if "alpha" in numbers:
        check_size("evaluate(alpha=…)", len(problem.y), problem.kernel)
        alpha = by_name("alpha", numbers["alpha"], X, rows=True)
        typed["alpha"] = within(_read("alpha", alpha, len(problem.y), C), TOLERANCE, 0)
    elif problem.kernel.explicit:
        w = by_name("w", numbers["w"], X if problem.kernel.straight else None)
        typed["w"] = _read("w", w, problem.features.shape[1])
    else:
        raise ValueError(say("evaluate.no_w"))
    if "b" in numbers:
        typed["b"] = within(_read("b", numbers["b"], 1), TOLERANCE, 1)
    return typed


def _read(name: str, value: Any, count: int, C: Number = None) -> list[Typed]:
    with quoting(name, value):
        typed = read_numbers(name, value, count, C)
    if max(abs(entry.value) for entry in typed) > LARGEST:
        raise ValueError(say("evaluate.too_large", name=name))
    # 1/3 as a float stands for a third, as it does among the points.
    return [e._replace(value=fraction(float(e.value))) if e.is_float else e for e in typed]

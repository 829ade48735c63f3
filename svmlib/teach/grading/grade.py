"""Try a student's function on a task's cases, and name the line that is at fault."""

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from svmlib.teach.grading.tasks import TASKS, Case, Line, written
from svmlib.teach.grading.watch import Call, EndlessLoop, watch
from svmlib.teach.marking.verdict import Mark, Verdict, join
from svmlib.text import say


class Failure(NamedTuple):
    number: str  # of the line at fault, or "" if it is none of the numbered ones
    reason: str


def grade(task: str, function: Callable[..., Any]) -> Verdict:
    """Try a function of lesson 9 on small cases, and say which line to look at if one fails.

    "smo" takes `update(alpha_i, alpha_j, y_i, y_j, E_i, E_j, eta, C)`, which returns the new αᵢ
    and αⱼ. "subgradient" takes `subgradient(w, b, X, y, C)`, which returns g_w and g_b.
    """
    if not isinstance(task, str) or task not in TASKS:
        raise ValueError(say("grade.unknown_task", task=repr(task)))
    cases = TASKS[task]
    try:
        inspect.signature(function).bind(*cases[0].arguments)
    except (TypeError, ValueError):
        names = ", ".join(cases[0].arguments)
        raise ValueError(say("grade.not_the_function", task=task, names=names)) from None

    failures = []
    for case in cases:
        call = watch(function, case.arguments)
        if failure := judge(case, call):
            failures.append(Failure(failure.number, join(introduce(case), failure.reason)))
    # The student mends the lines from the top, so the cases are taken in the order of their lines.
    reason = min(failures, key=lambda failure: failure.number).reason if failures else ""
    return Verdict({task: Mark(not failures, say("grade.cases", count=len(cases)), reason)})


def introduce(case: Case) -> str:
    given = [f"{name} = {written(value)}" for name, value in case.arguments.items()]
    return say("grade.case", arguments=", ".join(given), expected=written(case.expected))


def judge(case: Case, call: Call) -> Failure | None:
    if call.error:
        return stopped(case, call)
    got = say("grade.returned", got=written(call.returned))
    if not isinstance(call.returned, tuple | list | np.ndarray) or count(call.returned) != 2:
        return Failure("", join(got, say("grade.not_a_pair")))
    for place, lines, tested in case.results:
        if not same(call.returned[place], case.expected[place]):
            number, reason = wrong_line(lines, call) or unseen_line(lines, call, tested)
            return Failure(number, join(got, reason))
    for name, value in case.arguments.items():
        if not same(call.arguments[name], value):
            return Failure("", say("grade.changed", name=name))
    return None


def wrong_line(lines: list[Line], call: Call) -> Failure | None:
    """The first line whose variables the function has set, and set wrongly."""
    for number, values, working, margins in lines:
        got = [call.variables[name] for name in values if name in call.variables]
        if len(got) == len(values) and not all(map(same, got, values.values())):
            reason = say(
                "grade.line",
                number=number,
                names=", ".join(values),
                working=working,
                expected=", ".join(map(written, values.values())),
                got=", ".join(map(written, got)),
            )
            return Failure(number, join(reason, margins and say("grade.margins", margins=margins)))
    return None


def unseen_line(lines: list[Line], call: Call, tested: str) -> Failure:
    """No variable is seen to be wrong: either all are right, or the student has renamed them."""
    if all(line.values.keys() <= call.variables.keys() for line in lines):
        return Failure("", say("grade.other_lines"))
    return Failure(tested, say("grade.tests_line", number=tested))


def stopped(case: Case, call: Call) -> Failure:
    place = say("grade.place", line=call.place.lineno) if call.place else ""
    if call.place and call.place.line:
        place += say("grade.code", code=call.place.line)
    if isinstance(call.error, EndlessLoop):
        return Failure("", say("grade.endless", place=place))
    error = f"{type(call.error).__name__}: {str(call.error).strip()}"
    sentences = [say("grade.raised", place=place, error=error)]
    if "broadcast" in error or "matmul" in error:
        sentences.append(say("grade.shapes"))
    if "not callable" in error:
        sentences.append(say("grade.no_times"))
    # A wrong value in an earlier line is often what makes a later one raise.
    if earlier := wrong_line([line for _, lines, _ in case.results for line in lines], call):
        sentences.append(earlier.reason)
    return Failure("", join(*sentences))


def count(values: Any) -> int:
    return len(values) if getattr(values, "ndim", 1) else 1


def same(got: Any, expected: Any) -> bool:
    try:
        numbers = np.asarray(got, float)
    except (TypeError, ValueError, OverflowError):
        return False
    return numbers.shape == np.shape(expected) and np.allclose(numbers, expected, 1e-6, 1e-9)

"""The kinds of answer, with how each is named, read and judged."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple

from svmlib.core.arithmetic import Number
from svmlib.core.solution import Solution
from svmlib.teach.marking.readers.entries import Unreadable
from svmlib.teach.marking.readers.intervals import as_interval, read_b, read_interval
from svmlib.teach.marking.readers.line import as_equation, read_line
from svmlib.teach.marking.readers.numbers import (
    Typed,
    as_vector,
    read_numbers,
    read_width,
    tokens_of,
)
from svmlib.teach.marking.readers.roles import as_words, read_roles
from svmlib.teach.marking.readers.support import as_names, read_support
from svmlib.teach.marking.rules import (
    alpha,
    b,
    b_interval,
    following,
    line,
    roles,
    slack,
    support,
    w,
    widths,
)
from svmlib.teach.marking.rules.records import Accepted, Attempt, Reason
from svmlib.text import say


class Part(NamedTuple):
    """One kind of answer."""

    read: Callable[[str, Any, Solution], Any]  # takes a name for its messages; may raise BadNumber
    fit: Callable[[Attempt], Accepted | None]  # None if the answer is wrong
    diagnose: Callable[[Attempt], list[Reason]]  # what a wrong answer breaks, then the likely slips
    follows: Callable[[Attempt], list[str]]  # the earlier parts that a misfit follows from
    rests_on: tuple[str, ...] = ()  # its diagnosis takes the optimum's values of these
    symbol: str = ""
    in_words: str = ""  # the key of its name, where a symbol will not do
    entry_for: Literal["point", "feature"] | None = None  # what a vector has one entry for
    is_numbers: bool = True
    # A program's floats may be off by a share of the largest entry, or of this if it is more.
    least_size: Callable[[Solution], Number] = lambda solution: 0
    write: Callable[[Any, Solution], str] = lambda numbers, solution: as_vector(numbers)

    @property
    def label(self) -> str:
        return say(self.in_words) if self.in_words else self.symbol


def read_w(name: str, value: Any, solution: Solution) -> list[Typed]:
    if solution.w is None:
        raise Unreadable(say("check.w_with_kernel"))
    return read_numbers(name, value, len(solution.w))


def read_equation(name: str, value: Any, s: Solution) -> list[Typed]:
    """With a kernel there is no line to read, unless it is in the features z of a feature map."""
    if s.problem.kernel.straight:
        return read_line(name, value, s.X.shape[1])
    in_z = any(token.letters == "z" for token in tokens_of(name, value, len(s.weights)))
    return read_line(name, value, len(s.w), "z") if in_z and s.w is not None else []


def write_equation(numbers: list[Typed], s: Solution) -> str:
    return as_equation(numbers, "x" if s.problem.kernel.straight else "z") if numbers else ""


def fit_b(attempt: Attempt) -> Accepted | None:
    return b_interval.fit(attempt, "b") if len(attempt.answers["b"]) > 1 else b.fit(attempt)


def diagnose_b(attempt: Attempt) -> list[Reason]:
    is_interval = len(attempt.answers["b"]) > 1
    return b_interval.diagnose(attempt, "b") if is_interval else b.diagnose(attempt)


# By their keywords in `check`, in the order in which they are judged.
PARTS = {
    "alpha": Part(
        symbol="α",
        entry_for="point",
        read=lambda name, value, s: read_numbers(name, value, len(s.y), s.C),
        fit=alpha.fit,
        diagnose=alpha.diagnose,
        follows=lambda attempt: [],
    ),
    "w": Part(
        symbol="w",
        entry_for="feature",
        read=read_w,
        least_size=w.least_size,
        fit=w.fit,
        diagnose=w.diagnose,
        follows=following.w,
    ),
    "b": Part(
        symbol="b",
        read=lambda name, value, s: read_b(name, value),
        write=lambda numbers, s: as_interval(numbers),
        least_size=lambda s: 1,
        fit=fit_b,
        diagnose=diagnose_b,
        follows=following.b,
        rests_on=("w",),
    ),
    "slack": Part(
        symbol="ξ",
        entry_for="point",
        read=lambda name, value, s: read_numbers(name, value, len(s.y)),
        least_size=lambda s: 1,
        fit=slack.fit,
        diagnose=slack.diagnose,
        follows=following.slack,
        rests_on=("w", "b"),
    ),
    "roles": Part(
        in_words="check.roles",
        entry_for="point",
        is_numbers=False,
        read=lambda name, value, s: dict(enumerate(read_roles(name, value, len(s.y)))),
        fit=roles.fit,
        diagnose=roles.diagnose,
        follows=following.roles,
        write=lambda roles, s: as_words(roles),
    ),
    "support": Part(
        in_words="check.support",
        is_numbers=False,
        read=read_support,
        fit=support.fit,
        diagnose=support.diagnose,
        follows=following.support,
        write=lambda support, s: as_names(support),
    ),
    "margin": Part(
        symbol="1/‖w‖",
        in_words="check.margin",
        read=lambda name, value, s: read_width(name, value),
        fit=partial(widths.fit, "margin"),
        diagnose=partial(widths.diagnose, "margin"),
        follows=partial(following.width, "margin"),
    ),
    "margin_width": Part(
        symbol="2/‖w‖",
        in_words="check.margin_width",
        read=lambda name, value, s: read_width(name, value),
        fit=partial(widths.fit, "margin_width"),
        diagnose=partial(widths.diagnose, "margin_width"),
        follows=partial(following.width, "margin_width"),
    ),
    "b_interval": Part(
        symbol="b",
        in_words="check.b_interval",
        read=lambda name, value, s: read_interval(name, value),
        write=lambda numbers, s: as_interval(numbers),
        least_size=lambda s: 1,
        fit=b_interval.fit,
        diagnose=b_interval.diagnose,
        follows=partial(following.b, name="b_interval"),
        rests_on=("w",),
    ),
    "line": Part(
        in_words="check.line",
        read=read_equation,
        write=write_equation,
        fit=line.fit,
        diagnose=line.diagnose,
        follows=following.equation,
    ),
}

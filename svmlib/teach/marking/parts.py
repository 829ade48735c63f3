"""The kinds of answer, with how each is named, read and judged."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple

from svmlib.core.arithmetic import Number
from svmlib.core.solution import Solution
from svmlib.teach.marking.readers.entries import Unreadable
from svmlib.teach.marking.readers.numbers import Typed, read_interval, read_numbers, read_width
from svmlib.teach.marking.readers.roles import read_roles
from svmlib.teach.marking.readers.support import read_support
from svmlib.teach.marking.rules import alpha, b, b_interval, roles, slack, support, w, widths
from svmlib.teach.marking.rules.records import Accepted, Attempt, Reason
from svmlib.text import say


class Part(NamedTuple):
    """One kind of answer."""

    read: Callable[[str, Any, Solution], Any]  # takes a name for its messages; may raise Unreadable
    fit: Callable[[Attempt], Accepted | None]  # None if the answer is wrong
    diagnose: Callable[[Attempt], list[Reason]]  # what a wrong answer breaks, then the likely slips
    symbol: str = ""
    in_words: str = ""  # the key of its name, where a symbol will not do
    entry_for: Literal["point", "feature"] | None = None  # what a vector has one entry for
    is_numbers: bool = True
    # A program's floats may be off by a share of the largest entry, or of this if it is more.
    least_size: Callable[[Solution], Number] = lambda solution: 0
    has_own_praise: bool = False  # so it is left out of "Correct: α, w."

    @property
    def label(self) -> str:
        return say(self.in_words) if self.in_words else self.symbol


def read_w(name: str, value: Any, solution: Solution) -> list[Typed]:
    if solution.w is None:
        raise Unreadable(say("check.w_with_kernel"))
    return read_numbers(name, value, len(solution.w))


# By their keywords in `check`, in the order in which they are judged.
PARTS = {
    "alpha": Part(
        symbol="α",
        entry_for="point",
        read=lambda name, value, s: read_numbers(name, value, len(s.y), s.C),
        fit=alpha.fit,
        diagnose=alpha.diagnose,
    ),
    "w": Part(
        symbol="w",
        entry_for="feature",
        read=read_w,
        least_size=w.least_size,
        fit=w.fit,
        diagnose=w.diagnose,
    ),
    "b": Part(
        symbol="b",
        read=lambda name, value, s: read_numbers(name, value, 1),
        least_size=lambda s: 1,
        fit=b.fit,
        diagnose=b.diagnose,
    ),
    "slack": Part(
        symbol="ξ",
        entry_for="point",
        read=lambda name, value, s: read_numbers(name, value, len(s.y)),
        least_size=lambda s: 1,
        fit=slack.fit,
        diagnose=slack.diagnose,
    ),
    "roles": Part(
        in_words="check.roles",
        entry_for="point",
        is_numbers=False,
        read=lambda name, value, s: dict(enumerate(read_roles(name, value, len(s.y)))),
        fit=roles.fit,
        diagnose=roles.diagnose,
    ),
    "support": Part(
        in_words="check.support",
        is_numbers=False,
        read=lambda name, value, s: read_support(name, value, len(s.y)),
        fit=support.fit,
        diagnose=support.diagnose,
    ),
    "margin": Part(
        symbol="1/‖w‖",
        in_words="check.margin",
        read=lambda name, value, s: read_width(name, value),
        fit=partial(widths.fit, "margin"),
        diagnose=partial(widths.diagnose, "margin"),
    ),
    "margin_width": Part(
        symbol="2/‖w‖",
        in_words="check.margin_width",
        read=lambda name, value, s: read_width(name, value),
        fit=partial(widths.fit, "margin_width"),
        diagnose=partial(widths.diagnose, "margin_width"),
    ),
    "b_interval": Part(
        symbol="b",
        in_words="check.b_interval",
        has_own_praise=True,
        read=lambda name, value, s: read_interval(say("check.b_interval"), value),
        least_size=lambda s: 1,
        fit=b_interval.fit,
        diagnose=b_interval.diagnose,
    ),
}

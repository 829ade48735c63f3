"""What a rule takes and returns. No record holds words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from svmlib.core.arithmetic import Array, Number
from svmlib.teach.marking.readers.numbers import Typed
from svmlib.teach.marking.rules.optima import Optima, Ranges


class Quantity(NamedTuple):
    """A number that a reason rests on."""

    value: Number
    exact: bool = True  # False if it was worked out from the student's decimals
    unlike: Number | None = None  # the number that the reason compares it with


class Reason(NamedTuple):
    """A condition that an answer breaks, a slip that would explain it, or a remark.

    A wrong answer's reasons hold only the problem and what follows from the student's own
    numbers, so that they do not give the solution away.
    """

    key: str  # of its message
    i: int | None = None  # the point that it is about, from 0
    j: int | None = None  # a second point, or the one that b was taken from
    k: int | None = None  # a component of w
    numbers: Mapping[str, Quantity | Typed | float] = {}
    earlier: str | None = None  # the name of an earlier part


class Accepted(NamedTuple):
    """A part is right."""

    optimum: Mapping[str, Array] = {}  # the α, w, b or ξ of an optimum that shows it
    remarks: Sequence[Reason] = ()


@dataclass
class Attempt:
    """A student's answers, and how far the judge has got with them. All are by the part's name."""

    optima: Optima
    answers: dict[str, Any]
    marks: dict[str, bool] = field(default_factory=dict)
    fitted: set[str] = field(default_factory=set)  # the right ones, but for any that only follow
    optimum: dict[str, Array] = field(default_factory=dict)  # fits those, and what was given

    @cached_property
    def ranges(self) -> dict[str, Ranges]:
        """What the numbers given for α, w, b and ξ stand for."""
        names = self.answers.keys() & self.optima.errors.keys()
        return {name: self.optima.ranges(name, self.answers[name]) for name in names}

    def right_ranges(self, name: str) -> Ranges | None:
        """Return the ranges of an earlier part, if an optimum fits it. An interval is no one b."""
        is_interval = name == "b" and len(self.answers.get("b", ())) > 1
        return self.ranges[name] if name in self.fitted and not is_interval else None

    def right_roles(self) -> dict[int, str]:
        return self.answers["roles"] if "roles" in self.fitted else {}

    def accept(self, name: str, accepted: Accepted) -> None:
        self.fitted.add(name)
        self.optimum.update(accepted.optimum)


def lack_of_digits(numbers: list[Typed], would_fit: Callable[[list[Typed]], bool]) -> list[Reason]:
    """Recognise wrong numbers that were rounded too far, or rounded the wrong way."""
    loose = [number.loosened() for number in numbers]
    if loose != numbers and would_fit(loose):
        has_floats = any(number.is_float for number in numbers)
        return [Reason("check.too_rounded"), *([Reason("check.use_quotes")] if has_floats else [])]
    near = [number.off_by_one() for number in numbers]
    return [Reason("check.last_digit")] if near != numbers and would_fit(near) else []


def first_flagged(flags: Array) -> int | None:
    """Return the index of the first point that is flagged, if any is."""
    return int(flags.argmax()) if flags.any() else None

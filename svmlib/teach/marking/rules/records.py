"""What a rule takes and returns. No record holds words."""

from collections.abc import Mapping, Sequence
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


class Accepted(NamedTuple):
    """A part is right."""

    optimum: Mapping[str, Array] = {}  # the α, w, b or ξ of an optimum that shows it
    remarks: Sequence[Reason] = ()


@dataclass
class Attempt:
    """A student's answers, and how far the judge has got with them. All are by the part's name."""

    optima: Optima
    answers: dict[str, Any]
    right: dict[str, list[Reason]] = field(default_factory=dict)  # with the remarks on each
    optimum: dict[str, Array] = field(default_factory=dict)  # fits all that is right or was given

    @cached_property
    def ranges(self) -> dict[str, Ranges]:
        """What the numbers given for α, w, b and ξ stand for."""
        names = self.answers.keys() & self.optima.errors.keys()
        return {name: self.optima.ranges(name, self.answers[name]) for name in names}

    def right_ranges(self, name: str) -> Ranges | None:
        """Return the ranges of an earlier part, if it was given and is right."""
        return self.ranges[name] if name in self.right else None

    def right_roles(self) -> dict[int, str]:
        return self.answers["roles"] if "roles" in self.right else {}

    def accept(self, name: str, accepted: Accepted) -> None:
        self.right[name] = list(accepted.remarks)
        self.optimum.update(accepted.optimum)


def rounded_too_far(numbers: list[Typed]) -> list[Reason]:
    reasons = [Reason("check.too_rounded")]
    if any(number.is_float for number in numbers):
        reasons.append(Reason("check.use_quotes"))
    return reasons


def first_flagged(flags: Array) -> int | None:
    """Return the index of the first point that is flagged, if any is."""
    return int(flags.argmax()) if flags.any() else None

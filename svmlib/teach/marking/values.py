"""Mark numbers whose right values are known, as an exercise's own parts are."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.teach.marking.readers.entries import Unreadable, quoting
from svmlib.teach.marking.readers.numbers import Typed, as_vector, read_numbers, within
from svmlib.teach.marking.rules.records import lack_of_digits
from svmlib.teach.marking.verdict import Mark, join
from svmlib.text import say


class Earlier(NamedTuple):
    """An earlier part's mark, and the values that follow from the student's numbers for it."""

    mark: Mark
    values: Array


def mark_values(
    label: str,
    answer: object,
    truth: Sequence[Number] | Array,
    tolerance: float,
    why_wrong: Callable[[int, Typed], str],
    earlier: Earlier | None = None,
    least_size: Number = 1,
) -> tuple[Mark, Array]:
    """Return the mark, and the numbers that were read. `why_wrong` is given the first wrong one."""
    try:
        with quoting(label, answer):
            numbers = within(read_numbers(label, answer, len(truth)), tolerance, least_size)
    except Unreadable as error:
        return Mark(None, label, str(error)), np.array([])

    def are_true(typed: list[Typed]) -> bool:
        return all(map(Typed.fits, typed, truth))

    right, reason = are_true(numbers), ""
    if not right and earlier and all(map(Typed.fits, numbers, earlier.values)):
        right = bool(earlier.mark.right)
        key = "check.carries_rounding" if right else "check.follows"
        reason = say(key, name=label, label=label, earlier=earlier.mark.label)
    elif not right:
        i = next(i for i, number in enumerate(numbers) if not number.fits(truth[i]))
        slips = (say(slip.key, name=label) for slip in lack_of_digits(numbers, are_true))
        reason = join(*slips) or why_wrong(i, numbers[i])
    return Mark(right, label, reason, as_vector(numbers)), np.array([n.value for n in numbers])

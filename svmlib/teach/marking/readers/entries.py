"""What all the readers share: an answer's entries, and the names that put them in order."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple, TypeVar

import numpy as np

from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers.reading import LONGEST_TEXT, WrongCount
from svmlib.text.numbers.terms import BadNumber
from svmlib.text.numbers.tokens import Token, split, unbracketed

T = TypeVar("T")
LONGEST_ENTRY = 160  # characters for each entry, in an answer that has many
MOST_EXTRA = 1000  # entries past those asked for that are still counted
LONGEST_QUOTE = 60


class Unreadable(ValueError):
    """An answer that cannot be marked. The message is for the student."""


@contextmanager
def quoting(name: str, answer: object) -> Iterator[None]:
    """Turn a reader's error into a message that quotes the answer and names the cause."""
    try:
        yield
    except BadNumber as cause:
        try:
            text = shorten(answer, LONGEST_QUOTE)
        except ValueError:  # an integer of thousands of digits
            text = "…"
        sentences = say("typed.cannot_read", text=text, name=name), str(cause)
        raise Unreadable(say("check.sentence_gap").join(sentences)) from None


def entries_of(name: str, value: object, count: int) -> list[object]:
    """Return the entries of a list or an array of about `count`. Text is one entry."""
    if isinstance(value, Mapping | Set | bytes):
        raise Unreadable(say("check.not_a_list", name=name, found=type(value).__name__))
    if hasattr(value, "__array__"):
        value = np.asarray(value).flat
    if isinstance(value, str) or not isinstance(value, Iterable):
        value = [value]
    found = list(islice(value, count + MOST_EXTRA))
    characters = sum(len(entry) for entry in found if isinstance(entry, str))
    if len(found) == count + MOST_EXTRA or characters > LONGEST_TEXT + LONGEST_ENTRY * count:
        raise BadNumber("typed.too_long")
    if all(isinstance(entry, str) and not entry.strip() for entry in found):
        raise Unreadable(say("check.empty", name=name))
    # The rows of a column vector hold one entry each.
    return [
        row[0] if isinstance(row, list | tuple | np.ndarray) and len(row) == 1 else row
        for row in found
    ]


class Statement(NamedTuple):
    """A chain such as "α3 = α1 = 1/4". Its last side is the value."""

    names: list[list[Token]]  # each side that has only numbered names, such as "(w1, w2)"
    value: list[Token]


def statements(tokens: list[Token]) -> list[Statement]:
    """Any side that is neither names nor the last is a label or working, and is passed over."""
    if any(token.kind == "=" for token in tokens):
        tokens = unbracketed(tokens)
    *sides, last = split(tokens, "=")
    found: list[Statement] = []
    names: list[list[Token]] = []
    for k, side in enumerate(sides):
        if all(is_numbered(token) or token.kind in "()," for token in side):
            names += [list(filter(is_numbered, side))] if side else []
        elif names and (start := start_of_names(side, names[0][0].letters)) < len(side):
            found.append(Statement(names, side[:start]))
            names = [list(filter(is_numbered, side[start:]))]
        elif k > 0 and len(split(side, ",")) > 1:
            raise BadNumber("typed.two_answers" if not names else "typed.some_named")
        elif len(split(side, ",")) > 1 and is_numbered(side[-1]):
            raise BadNumber("typed.some_named")
    return [*found, Statement(names, last)]


def is_numbered(token: Token) -> bool:
    return token.subscript is not None


def start_of_names(side: list[Token], letters: str) -> int:
    """Find where the next statement begins in a side such as "1/4, α2"."""
    start = len(side)
    while side[start - 1].kind == "," or (
        is_numbered(side[start - 1]) and side[start - 1].letters == letters
    ):
        start -= 1
    follows_value = side[start - 1].kind in ("number", "name", ")")
    is_apart = start < len(side) and (side[start].kind == "," or side[start].spaced)
    return start if follows_value and is_apart and is_numbered(side[-1]) else len(side)


def in_order(
    tokens: list[Token], count: int, read: Callable[[list[Token], int], list[T]]
) -> list[T]:
    """Return `count` entries, placed by their names if they have any."""
    found = statements(tokens)
    if len(found) == 1 and (count == 1 or not found[0].names):
        return read(found[0].value, count)
    placed = []
    for names, value in found:
        size = max(map(len, names))
        try:
            entries = read(value, size)
        except WrongCount as error:
            if error.found != 1:
                raise BadNumber("typed.names_and_values", names=size, values=error.found) from None
            entries = read(value, 1) * size
        placed += [
            (name.subscript or 0, entry)
            for side in names
            for name, entry in zip(side, entries, strict=False)
        ]
    return by_number(placed, count)


def by_number(placed: list[tuple[int, T]], count: int) -> list[T]:
    """Sort entries by their numbers, which must run from 1 to `count`."""
    entries: dict[int, T] = {}
    for number, entry in placed:
        if not 1 <= number <= count:
            raise BadNumber("typed.no_such_entry", number=number, count=count)
        if number in entries:
            raise BadNumber("typed.entry_twice", number=number)
        entries[number] = entry
    if missing := [str(number) for number in range(1, count + 1) if number not in entries]:
        numbers = shorten(say("check.list_comma").join(missing))
        raise BadNumber("typed.entries_missing", numbers=numbers)
    return [entries[number] for number in range(1, count + 1)]

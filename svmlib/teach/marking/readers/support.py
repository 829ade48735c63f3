"""Read a set of support vectors."""

import re
import unicodedata
from collections.abc import Set
from numbers import Real
from typing import NamedTuple

import numpy as np

from svmlib.core.roles import Role
from svmlib.teach.marking.readers.entries import (
    PLAIN_PUNCTUATION,
    Unreadable,
    bare_text,
    entries_of,
)
from svmlib.teach.marking.readers.roles import SV
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers.reading import plain

FILLER = re.compile(r"^[^\d=:]*[=:]|\b(?:points?|and)\b|[第号个点和与及&#\\]|x[_ ]?(?=[{\[(]?\d)")
COORDINATES = re.compile(r"\([^()]*,[^()]*\)")


class Support(NamedTuple):
    points: frozenset[int]  # from 0
    first: int  # the number that the student was to give the first point

    def claims(self, count: int) -> dict[int, str]:
        return {i: SV if i in self.points else Role.NON_SV for i in range(count)}


def read_support(name: str, value: object, count: int) -> Support:
    """Read indices from 0, or text that names points from 1, such as "x1, x3"."""
    # An array keeps its rows, so that a table of coordinates is not taken for indices.
    value = value.tolist() if isinstance(value, np.ndarray) else value
    entries = entries_of(name, list(value) if isinstance(value, Set) else value, count)
    if entries and all(isinstance(entry, str) for entry in entries):
        first, numbers = 1, named_points(", ".join(map(str, entries)))
    else:
        first, numbers = 0, [read_index(name, entry) for entry in entries]
    if not numbers:
        raise Unreadable(say("check.empty", name=name))
    for number in numbers:
        if not first <= number < count + first:
            key = "check.no_such_point" if first else "check.no_such_index"
            raise Unreadable(say(key, number=number, last=count + first - 1))
    if len(set(numbers)) < len(numbers):
        raise Unreadable(say("check.point_twice"))
    return Support(frozenset(number - first for number in numbers), first)


def named_points(text: str) -> list[int]:
    text = plain(unicodedata.normalize("NFKC", text).translate(PLAIN_PUNCTUATION)).removesuffix(".")
    if len(places := COORDINATES.findall(text)) > 1:
        raise Unreadable(say("check.not_a_point", text=shorten(places[0])))
    words = re.findall(r"[^\s,;()\[\]{}]+", FILLER.sub(" ", text))
    for word in words:
        if not re.fullmatch(r"\d{1,9}", word):
            raise Unreadable(say("check.not_a_point", text=shorten(word)))
    return list(map(int, words))


def read_index(name: str, entry: object) -> int:
    text = bare_text(name, entry, 1, 0)  # which writes 2.0 as 2
    if isinstance(entry, Real) and re.fullmatch(r"-?\d{1,9}", text):
        return int(text)
    raise Unreadable(say("check.not_a_point", text=shorten(entry)))

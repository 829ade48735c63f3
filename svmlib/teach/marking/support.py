"""Read and mark a set of support vectors."""

import re
import unicodedata
from collections.abc import Mapping, Set
from numbers import Real
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.roles import Role
from svmlib.teach.marking.optima import Box, Optima
from svmlib.teach.marking.readers.entries import PUNCTUATION, Unreadable, items, tidy
from svmlib.teach.marking.readers.roles import SV
from svmlib.teach.marking.reply import join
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
    entries = items(name, list(value) if isinstance(value, Set) else value, count)
    if entries and all(isinstance(entry, str) for entry in entries):
        first, numbers = 1, named(", ".join(map(str, entries)))
    else:
        first, numbers = 0, [index(name, entry) for entry in entries]
    if not numbers:
        raise Unreadable(say("check.empty", name=name))
    for number in numbers:
        if not first <= number < count + first:
            key = "check.no_such_point" if first else "check.no_such_index"
            raise Unreadable(say(key, number=number, last=count + first - 1))
    if len(set(numbers)) < len(numbers):
        raise Unreadable(say("check.point_twice"))
    return Support(frozenset(number - first for number in numbers), first)


def named(text: str) -> list[int]:
    text = plain(unicodedata.normalize("NFKC", text).translate(PUNCTUATION)).removesuffix(".")
    if len(places := COORDINATES.findall(text)) > 1:
        raise Unreadable(say("check.not_a_point", text=shorten(places[0])))
    words = re.findall(r"[^\s,;()\[\]{}]+", FILLER.sub(" ", text))
    for word in words:
        if not re.fullmatch(r"\d{1,9}", word):
            raise Unreadable(say("check.not_a_point", text=shorten(word)))
    return list(map(int, words))


def index(name: str, entry: object) -> int:
    text = tidy(name, entry, 1, 0)  # which writes 2.0 as 2
    if isinstance(entry, Real) and re.fullmatch(r"-?\d{1,9}", text):
        return int(text)
    raise Unreadable(say("check.not_a_point", text=shorten(entry)))


def fitting_alpha(
    optima: Optima, support: Support, alpha: Box | None, roles: Mapping[int, str]
) -> Array | None:
    """Return an optimal α in the box that has these roles and is positive at just these points."""
    if any((role is Role.NON_SV) == (i in support.points) for i, role in roles.items()):
        return None
    return optima.alpha(alpha, roles or support.claims(len(optima.solution.y)))


def on_hard_margin(optima: Optima) -> frozenset[int]:
    """Return the points on the lines of a hard margin, which some books call its support."""
    s = optima.solution
    on_line = abs(s.margins - 1) <= optima.errors["slack"]
    return frozenset(np.flatnonzero(on_line & (s.C == np.inf)).tolist())


def is_support(optima: Optima, support: Support) -> bool:
    everything = support.points == on_hard_margin(optima)
    return everything or fitting_alpha(optima, support, None, {}) is not None


def support_fault(
    optima: Optima, support: Support, alpha: Box | None, roles: Mapping[int, str]
) -> str:
    """Explain a wrong support. Any α and roles that come with it are right."""
    count = len(optima.solution.y)
    # Counting from the other number moves every point by one.
    moved = frozenset(i + (1 if support.first else -1) for i in support.points)
    miscounted = moved <= set(range(count)) and is_support(optima, Support(moved, 0))
    key, i = broken(optima, support, alpha, roles)
    if miscounted:
        advice = say("check.support_from_one" if support.first else "check.support_from_zero")
    else:
        advice = "" if support.first or i is None else say("check.support_index", index=i)
    return join(say(key, i=(i or 0) + 1), advice)


def broken(
    optima: Optima, support: Support, alpha: Box | None, roles: Mapping[int, str]
) -> tuple[str, int | None]:
    """Return the key of the reason, and the point that it is about."""
    s = optima.solution
    claims = support.claims(len(s.y))
    for i, claim in claims.items():
        if (claim == SV) != (s.alpha[i] > 0) and optima.alpha(None, {i: claim}) is None:
            if claim != SV:
                return "check.support_missing", i
            return "check.support_idle" if i in on_hard_margin(optima) else "check.support_extra", i
    for i, claim in claims.items():
        if roles and (roles[i] is Role.NON_SV) == (claim == SV):
            return "check.support_roles", i
        if alpha is not None and optima.alpha(alpha, {i: claim}) is None:
            return "check.support_alpha", i
    if fitting_alpha(optima, support, None, {}) is None:
        return "check.support_together", None
    return "check.support_other_alpha", None

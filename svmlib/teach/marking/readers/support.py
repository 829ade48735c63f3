"""Read a set of support vectors, by their numbers or by their coordinates."""

import re
from collections.abc import Set
from numbers import Real
from typing import NamedTuple, cast

import numpy as np

from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.teach.marking.readers.entries import entries_of
from svmlib.teach.marking.readers.numbers import as_vector, numbers_in, tokens_of
from svmlib.teach.marking.readers.roles import SV
from svmlib.text import say
from svmlib.text.names import numbered, shorten
from svmlib.text.numbers.terms import BadNumber
from svmlib.text.numbers.tokens import Token, bracket_groups, split, unbracketed, with_depth

FILLER = re.compile(r"points?|[第号个点和与及]+|#")
SAME_PLACE = 1e-12  # relative; a root or a third is not the float that stands for it


class Support(NamedTuple):
    points: frozenset[int]  # from 0
    first: int | None  # the number that the student was to give the first point, if any

    def claims(self, count: int) -> dict[int, str]:
        return {i: SV if i in self.points else Role.NON_SV for i in range(count)}


def read_support(name: str, value: object, solution: Solution) -> Support:
    """Read indices from 0, text that names points from 1, such as "x1, x3", or coordinates."""
    count, features = solution.X.shape
    # An array keeps its rows, so that a table of coordinates is not taken for indices.
    value = value.tolist() if isinstance(value, np.ndarray) else value
    entries = entries_of(name, list(value) if isinstance(value, Set) else value, count)
    if all(isinstance(entry, list | tuple) for entry in entries):
        return at_places([tokens_of(name, entry, features) for entry in entries], solution)
    if not all(isinstance(entry, str) for entry in entries):
        return by_numbers(list(map(read_index, entries)), 0, count)
    tokens = tokens_of(name, entries, count)
    if places := coordinates_in(tokens):
        return at_places(places, solution)
    return by_numbers(numbers_named(split(tokens, "=")[-1]), 1, count)


def by_numbers(numbers: list[int], first: int, count: int) -> Support:
    for number in numbers:
        if not first <= number < count + first:
            key = "typed.no_such_point" if first else "typed.no_such_index"
            raise BadNumber(key, number=number, last=count + first - 1)
    if len(set(numbers)) < len(numbers):
        raise BadNumber("typed.point_twice")
    return Support(frozenset(number - first for number in numbers), first)


def read_index(entry: object) -> int:
    if isinstance(entry, Real) and not isinstance(entry, bool) and entry % 1 == 0:
        if abs(index := int(cast(float, entry))) > 10**9:
            raise BadNumber("typed.too_large")
        return index
    raise BadNumber("typed.not_a_point", text=shorten(entry))


def numbers_named(tokens: list[Token]) -> list[int]:
    numbers = []
    for token in tokens:
        if token.kind == "number" and token.text.isdecimal() and len(token.text) < 10:
            numbers.append(int(token.text))
        elif (
            token.kind not in "(),"
            and token.letters != "x"
            and not FILLER.fullmatch(token.letters or token.text)
        ):
            raise BadNumber("typed.not_a_point", text=shorten(token.text))
        elif token.subscript is not None:
            numbers.append(token.subscript)
    if not numbers:
        raise BadNumber("typed.unfinished")
    return numbers


def coordinates_in(tokens: list[Token]) -> list[list[Token]] | None:
    """Return each point's tokens. A support has two points at least, so "(1, 3)" names two."""
    for _ in range(2):  # they may stand in braces, and have labels outside and inside those
        tokens = [t for depth, t in with_depth(tokens) if depth or t.kind not in ("name", "=")]
        groups = bracket_groups(tokens)
        if groups and len(groups) > 1:
            return groups
        tokens = unbracketed(tokens)
    return None


def at_places(places: list[list[Token]], solution: Solution) -> Support:
    X, points = solution.X.astype(float), set()
    for tokens in places:
        place = numbers_in(tokens, X.shape[1])
        centre, radius = np.array([(number.value, number.radius) for number in place], float).T
        gaps = np.abs(X - centre)
        (near,) = np.nonzero((gaps <= radius + SAME_PLACE * np.abs(centre)).all(axis=1))
        if not len(near):
            raise BadNumber("typed.no_point_there", place=as_vector(place))
        distances = gaps[near].sum(axis=1)
        copies = near[distances == distances.min()].tolist()
        # Coordinates cannot tell copies of a point apart, so they name those that can be SVs.
        points |= {i for i in copies if solution.alpha[i] > 0} or set(copies)
    return Support(frozenset(points), None)


def as_names(support: Support) -> str:
    return say("check.list_comma").join(numbered("x", i) for i in sorted(support.points))

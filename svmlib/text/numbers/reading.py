"""Numbers as people write them. The count that is expected settles what spaces and commas mean."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import product

import numpy as np

from svmlib.text.numbers.grammar import END, Parser
from svmlib.text.numbers.terms import BadNumber, Sum, Term, number_in
from svmlib.text.numbers.tokens import Token, bracket_groups, decimal, plain, tokenise

LONGEST_TEXT = 1000  # characters in one number; a float, written out in full, has fewer
ROOT_ERROR = Fraction(1, 10**30)  # relative; a root is worked out to more digits than this
PLAIN_NUMBER = re.compile(r"[-+]?(\d+/[1-9]\d*|\d+\.?\d*(e[-+]?\d{1,3})?)")
RANGE_OR_DATE = re.compile(r"[\d.]+(-[\d.]+)+")
THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")


class Irrational(Fraction):
    """A fraction that only approximates what was meant, such as √2."""


class WrongCount(ValueError):
    def __init__(self, found: int) -> None:
        self.found = found


def read_sums(
    tokens: list[Token],
    count: int,
    letters: Mapping[str, str] | None = None,
    radius_of: Callable[[Token], Fraction] = lambda token: Fraction(0),
) -> list[Sum]:
    """Read `count` entries, or raise BadNumber or WrongCount."""
    spellings = [tokens]
    # In brackets, "(1,5)" is two numbers whatever is expected.
    if count > 1 or not bracket_groups(tokens):
        spellings += [joined] if (joined := with_decimal_commas(tokens)) != tokens else []
    readings: dict[int, list[Sum]] = {}
    counts, errors = [], []
    for k, spaces_part in product(range(len(spellings)), (False, True)):
        if k in readings:
            continue
        try:
            entries = Parser(spellings[k], spaces_part, letters or {}, radius_of).read()
        except BadNumber as error:
            errors.append(error)
            continue
        sums = [entry for vector in entries for entry in vector]
        counts.append(len(sums))
        if len(sums) == count:
            readings[k] = sums
    if not readings:
        raise WrongCount(min(counts, key=lambda n: abs(n - count))) if counts else errors[0]
    if len(readings) > 1:
        raise BadNumber("typed.commas")
    ((k, sums),) = readings.items()
    for token in spellings[k]:
        if THOUSANDS.fullmatch(token.text):
            whole, part = token.text.split(",")
            raise BadNumber("typed.thousands", whole=whole + part, decimal=f"{whole}.{part}")
    return sums


def with_decimal_commas(tokens: list[Token]) -> list[Token]:
    """Read each "1,5" as 1.5. A longer run, such as "1,5,2", stays a list."""
    padded = [END, END, *tokens, END, END, END]

    def joins(k: int) -> bool:
        left, comma, right = padded[k - 1 : k + 2]
        is_tight = comma.text == "," and not (comma.spaced or right.spaced)
        return is_tight and left.kind == right.kind == "number"

    joined = []
    k = 2
    while k < len(tokens) + 2:
        whole, _, part = padded[k : k + 3]
        is_alone = joins(k + 1) and not joins(k - 1) and not joins(k + 3)
        if is_alone and (whole.text + part.text).isdecimal():
            number = decimal(f"{whole.text},{part.text}", f"{whole.text}.{part.text}")
            joined.append(number._replace(spaced=whole.spaced))
            k += 3
        else:
            joined.append(whole)
            k += 1
    return joined


def value_of(term: Term) -> Fraction:
    """Roots that cancel, as in √8/√2, leave a fraction. Any others leave an Irrational."""
    if not term.has_root:
        return term.value
    near = term.value.limit_denominator(10**10)
    return near if abs(near - term.value) <= abs(near) * ROOT_ERROR else Irrational(term.value)


def parse(text: str) -> Fraction:
    """Read one number at its face value, as C, a coordinate or a kernel's parameter is read."""
    if len(text) > LONGEST_TEXT:
        raise BadNumber("typed.too_long")
    if PLAIN_NUMBER.fullmatch(text):  # nearly every cell of a large table
        return Fraction(text)
    if RANGE_OR_DATE.fullmatch(plain(text)):  # a column of "30-39" holds no differences
        raise BadNumber("typed.range")
    try:
        (total,) = read_sums(tokenise(text), 1)
    except WrongCount:
        raise BadNumber("typed.not_one") from None
    return value_of(number_in(total))


def fraction(value: object) -> Fraction:
    """Return the number meant: "1/4" is 1/4, the float 0.1 is 1/10, and the float 1/6 is 1/6."""
    if isinstance(value, bool | np.bool_):
        return Fraction(int(value))
    if not isinstance(value, str) and np.iterable(value):
        raise BadNumber("typed.not_one")
    written = parse(str(value))
    if isinstance(value, float):
        near = written.limit_denominator(10**6)
        if is_recognisable(near) and float(near) == value:
            return near
    return written


def is_recognisable(value: Fraction) -> bool:
    """Hardly any float is so simple a fraction by chance, so this one was meant."""
    return abs(value.numerator) * value.denominator < 10**10


def ambiguity(value: object) -> str:
    """Say why a value that is no number could be either of two. Otherwise return ""."""
    try:
        fraction(value)
    except BadNumber as error:
        if error.key in ("typed.thousands", "typed.grouping", "typed.range"):
            return str(error)
    except ValueError:  # an integer of thousands of digits
        pass
    return ""

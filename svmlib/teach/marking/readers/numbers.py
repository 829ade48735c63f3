"""Read numbers as students type them, with all that each one stands for."""

import math
from collections.abc import Callable
from fractions import Fraction
from numbers import Rational
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Number
from svmlib.teach.marking.readers.entries import entries_of, in_order, statements
from svmlib.text.numbers.reading import (
    ROOT_ERROR,
    Irrational,
    WrongCount,
    fraction,
    read_sums,
    value_of,
    with_decimal_commas,
)
from svmlib.text.numbers.roots import as_root, show_root
from svmlib.text.numbers.terms import CONSTANT, BadNumber, Sum, Term, added, multiplied
from svmlib.text.numbers.tokens import Token, tokenise
from svmlib.text.numbers.writing import is_short, rounded, show

LARGEST_ANSWER = 10**305  # so that it still fits a float
HAND_DIGITS = 6  # a float with more significant digits comes from a program
MACHINE_DIGITS = 12  # text with so many was copied from a float, whose last digits are noise
COPIED_ERROR = Fraction(1, 10**7)  # such text may be off by this share of its value
COPIED_ZERO = Fraction(1, 10**10)  # and by this much more, since a 0 has no share
INFINITE = ("∞", "inf", "infty", "infinity", "infinite", "无穷", "无穷大")


class Typed(NamedTuple):
    """A number as it was given. It stands for all within `radius` of its value."""

    text: str  # as it was read
    value: Fraction
    radius: Fraction = Fraction(0)
    half_unit: Fraction = Fraction(0)  # the radius, if even 0.5 were read as rounded
    digits: int = 0  # a decimal's significant digits
    is_float: bool = False

    @property
    def low(self) -> Fraction:
        return self.value - self.radius

    @property
    def high(self) -> Fraction:
        return self.value + self.radius

    @property
    def computed(self) -> bool:
        return self.is_float and self.digits > HAND_DIGITS

    def fits(self, x: Fraction | float) -> bool:
        return bool(self.low <= x <= self.high)

    def widened(self, radius: Fraction) -> "Typed":
        return self._replace(radius=max(self.radius, radius))

    def loosened(self) -> "Typed":
        """Read 0.5 as rounded too, to tell a student who rounded too far from one who erred."""
        return self if self.computed else self.widened(self.half_unit)

    def off_by_one(self) -> "Typed":
        """Let a rounded decimal be off by a unit in its last place."""
        return self.widened(3 * self.radius) if self.half_unit and not self.computed else self


def is_rounded(token: Token) -> bool:
    """Whether a decimal has two places or two significant digits."""
    return bool(token.half_unit) and (token.half_unit <= Fraction(1, 200) or token.digits >= 2)


def rounding_rule(tokens: list[Token]) -> Callable[[Token], Fraction]:
    """Return the radius of each number in an answer that has these tokens."""
    numbers = [token for token in with_decimal_commas(tokens) if token.kind == "number"]
    finest = min((token.half_unit for token in numbers if is_rounded(token)), default=Fraction(0))
    are_zeros = not any(token.value for token in numbers)

    def radius_of(token: Token) -> Fraction:
        if are_zeros or not (token.half_unit or token.is_float):
            return Fraction(0)
        if token.digits >= MACHINE_DIGITS and not token.is_float:
            return abs(token.value) * COPIED_ERROR + COPIED_ZERO
        return token.half_unit if is_rounded(token) else finest

    return radius_of


def tokens_of(name: str, value: object, count: int) -> list[Token]:
    """A list gives the tokens of its entries, with semicolons between."""
    tokens = []
    for entry in entries_of(name, value, count):
        if isinstance(entry, Rational) and not isinstance(entry, bool):
            exact = Fraction(int(entry.numerator), int(entry.denominator))
            tokens.append(Token("number", "", value=exact))
        elif isinstance(entry, float | np.floating):
            # Python writes 2 as 2.0, which says nothing of its places.
            found = tokenise(str(entry).removesuffix(".0"))
            tokens += [token._replace(is_float=True) for token in found]
        else:
            tokens += tokenise(str(entry))
        tokens.append(Token(",", ";"))
    return tokens[:-1]


def read_numbers(name: str, value: object, count: int, C: Number = None) -> list[Typed]:
    """Read `count` numbers from text, or from a list of numbers and texts, which may use `C`."""
    return numbers_in(tokens_of(name, value, count), count, C)


def numbers_in(tokens: list[Token], count: int, C: Number = None) -> list[Typed]:
    letters, radius_of = {"c": "c"} if C else {}, rounding_rule(tokens)

    def read(part: list[Token], size: int) -> list[Typed]:
        sums = read_sums(part, size, letters, radius_of)
        loose = read_sums(part, size, letters, lambda token: token.half_unit)
        return [typed(at_c(one, C), at_c(other, C)) for one, other in zip(sums, loose, strict=True)]

    try:
        return in_order(tokens, count, read)
    except WrongCount as error:
        key = "typed.count_one" if count == 1 else "typed.count_numbers"
        raise BadNumber(key, found=error.found, count=count) from None


def at_c(total: Sum, C: Number) -> Term:
    if "c" not in total:
        return total[CONSTANT]
    if C == math.inf:
        raise BadNumber("typed.no_c")
    multiple = multiplied({CONSTANT: total["c"]}, {CONSTANT: Term(fraction(C))})
    return added(total, multiple)[CONSTANT]


def typed(term: Term, loose: Term) -> Typed:
    """`loose` is the same term, with every decimal read as rounded."""
    value, token = value_of(term), term.token or Token("number", "")
    if abs(value) > LARGEST_ANSWER:
        raise BadNumber("typed.too_large")
    if token.half_unit:
        text = ("−" if value < 0 else "") + token.text.replace(",", ".").replace("-", "−")
    elif isinstance(value, Irrational):
        text = show_root(*root) if (root := as_root(value)) else rounded(value, HAND_DIGITS)
    else:
        text = show(value) if is_short(value) else rounded(value, HAND_DIGITS)
    radius = term.radius + (abs(value) * ROOT_ERROR if isinstance(value, Irrational) else 0)
    return Typed(text, value, radius, loose.radius, token.digits, token.is_float)


def within(numbers: list[Typed], tolerance: Number, least_size: Number) -> list[Typed]:
    """Let a program's floats be off by this share of the largest entry, or of `least_size`."""
    if not any(number.computed for number in numbers):
        return numbers
    size = max(Fraction(least_size), *(abs(number.value) for number in numbers))
    radius = size * Fraction(max(tolerance, ROUNDING))
    return [number.widened(radius) if number.is_float else number for number in numbers]


def read_width(name: str, value: object) -> list[Typed]:
    """Read one number, which is infinite if w = 0."""
    tokens = tokens_of(name, value, 1)
    words = [token.letters for token in statements(tokens)[-1].value if token.kind != "+"]
    if len(words) == 1 and words[0] in INFINITE:
        return [Typed("∞", math.inf)]  # type: ignore[arg-type]
    return numbers_in(tokens, 1)


def as_vector(numbers: list[Typed]) -> str:
    texts = [number.text for number in numbers]
    return texts[0] if len(texts) == 1 else f"({', '.join(texts)})"

"""Read numbers as students type them."""

import math
import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Number
from svmlib.teach.marking.readers.entries import (
    LONGEST_NUMBER,
    Unreadable,
    bare_text,
    entries_of,
    require_count,
)
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers.reading import DECIMAL, Irrational, fraction, parse, plain

LARGEST_ANSWER = 10**305  # so that it still fits a float
HAND_DIGITS = 6  # a float with more significant digits comes from a program
MACHINE_DIGITS = 12  # text with so many was copied from a float, whose last digits are noise
COPIED_ERROR = Fraction(1, 10**7)  # such text may be off by this share of its value
COPIED_ZERO = Fraction(1, 10**10)  # and by this much more, since a 0 has no share
ROOT_RADIUS = Fraction(1, 10**30)  # a root is read to more digits than this

MULTIPLE_OF_C = re.compile(r"(?:([\d./]+)\*?)?c(/\d+)?")
AT_MOST, AT_LEAST = r"(?:<=?|[≤⩽≦]|\\leq?)", r"(?:>=?|[≥⩾≧]|\\geq?)"
RANGE_WORDS = rf"{AT_MOST}|{AT_LEAST}|\\?\b(?:from|to|between|and|in)\b|\.\.+|[∈~〜从到至]"
WIDTH_LABELS = re.compile(r"^(?:(?:[12]/[‖∥|]+w\*?[‖∥|]+|[^\d=≈:√]+) ?[=≈:] ?){1,2}")
INFINITE = re.compile(r"\+?(?:inf|infinity|infinite|\\infty|∞|无穷大?)")


class Typed(NamedTuple):
    """A number as it was given. It stands for all within `radius` of its value."""

    text: str
    value: Fraction
    radius: Fraction = Fraction(0)
    half_unit: Fraction = Fraction(0)  # of a decimal's last place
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


def read_numbers(name: str, value: object, count: int, C: Number = None) -> list[Typed]:
    """Read `count` numbers from text, or from a list of numbers and texts, which may use `C`."""
    words: list[tuple[str, bool]] = []
    for item in entries_of(name, value, count):
        text = re.sub(r"(?<=[)\]]) ?(\^?t|\.t|\^?⊤)$", "", bare_text(name, item, count, len(words)))
        is_float = isinstance(item, float | np.floating)
        words += [(word, is_float) for word in re.findall(r"[^\s,;()\[\]{}]+", text)]
    numbers = [read_word(name, *word, C) for word in words[: count + 1]]
    require_count(name, len(words), count, "numbers")
    # Python drops trailing zeros, so a rounded array's longest entry shows how it was rounded.
    places = [number.half_unit for number in numbers if number.is_float and number.half_unit]
    is_array = isinstance(value, Iterable) and getattr(value, "shape", None) != ()
    if places and is_array:
        return [number.widened(min(places)) if number.is_float else number for number in numbers]
    return numbers


def within(numbers: list[Typed], tolerance: Number, least_size: Number) -> list[Typed]:
    """Let a program's floats be off by this share of the largest entry, or of `least_size`."""
    if not any(number.computed for number in numbers):
        return numbers
    size = max(Fraction(least_size), *(abs(number.value) for number in numbers))
    radius = size * Fraction(max(tolerance, ROUNDING))
    return [number.widened(radius) if number.is_float else number for number in numbers]


def is_interval(value: object) -> bool:
    return isinstance(value, str) and all(re.search(p, plain(value)) for p in (RANGE_WORDS, r"\d"))


def read_interval(name: str, value: object) -> list[Typed]:
    """Read the lower and the upper end from a pair, "0 to 1", "0 ≤ b ≤ 1" or "b ≤ 1, b ≥ 0"."""
    if not isinstance(value, str):
        return read_numbers(name, value, 2)
    text = plain(value)
    upper = re.search(rf"b\*? ?{AT_MOST}|{AT_LEAST} ?(?=b)", text)
    lower = re.search(rf"b\*? ?{AT_LEAST}|{AT_MOST} ?(?=b)", text)
    ends = read_numbers(name, re.sub(rf"{RANGE_WORDS}|b\*?(?: ?=)?", " ", text), 2)
    return ends[::-1] if upper and lower and upper.start() < lower.start() else ends


def read_width(name: str, value: object) -> list[Typed]:
    """Read one number, which is infinite if w = 0."""
    if isinstance(value, str) and len(value) <= LONGEST_NUMBER:
        value = WIDTH_LABELS.sub("", plain(value))
    if isinstance(value, str | float) and INFINITE.fullmatch(str(value)):
        return [Typed("∞", math.inf)]  # type: ignore[arg-type]
    return read_numbers(name, value, 1)


def read_word(name: str, word: str, is_float: bool, C: Number) -> Typed:
    if len(word) > LONGEST_NUMBER:
        raise Unreadable(say("check.too_long", name=name))
    multiple = MULTIPLE_OF_C.fullmatch(word) if C else None
    if multiple and np.isinf(float(C)):
        raise Unreadable(say("check.no_c"))
    try:
        value = parse((multiple[1] or "1") + (multiple[2] or "") if multiple else word)
    except ValueError:
        raise Unreadable(say("check.not_a_number", name=name, text=shorten(word))) from None
    if multiple:
        value *= fraction(C)
    if abs(value) > LARGEST_ANSWER:
        raise Unreadable(say("check.too_large", name=name, text=shorten(word)))
    number = Typed(word.replace("-", "−"), value, is_float=is_float)
    if isinstance(value, Irrational):
        return number.widened(abs(value) * ROOT_RADIUS)
    decimal = DECIMAL.fullmatch(word)
    whole, _, places = decimal[1].replace("_", "").partition(".") if decimal else ("", "", "")
    if not decimal or not (places or decimal[2]):  # a fraction or an integer
        return number
    half_unit = Fraction(10) ** (int(decimal[2] or 0) - len(places)) / 2
    number = number._replace(half_unit=half_unit, digits=len((whole + places).lstrip("0")))
    if number.digits >= MACHINE_DIGITS and not is_float:
        return number.widened(abs(value) * COPIED_ERROR + COPIED_ZERO)
    return number.widened(half_unit) if number.digits >= 2 else number

"""How one problem writes its numbers, in its question, its hints, its working and its key.

Like the language, the notation is chosen once, by `written_in`, and every writer then follows it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from svmlib.text.numbers.roots import as_fraction, as_root, show_root
from svmlib.text.numbers.writing import (
    FLOAT_ERROR,
    fits_float,
    is_short,
    rounded,
    show,
    to_digits,
    writer,
)

ROUNDED_DIGITS = 4
FULL_DIGITS = 6  # a decimal that ends within these is written in full
GIVEN_DIGITS = 10  # of a given decimal, so that what is stated is the problem that is solved


@dataclass(frozen=True)
class Notation:
    roots: bool = False  # 0.7071… is written √2/2, and 0.125 is written 1/8
    decimals: bool = False  # 2/5 is written 0.4, though 2/3 stays a fraction
    fractions: bool = True  # False if even 2/3 is written as a decimal
    digits: int = ROUNDED_DIGITS

    @classmethod
    def for_data(cls, data: Sequence[Any], typed_as_fractions: bool) -> "Notation":
        """Use roots if the data hold one, and decimals if they were typed so or are shorter so."""
        forms = [(value, 1) if is_short(value) else as_root(value) for value in data]
        if all(forms) and any(form[1] > 1 for form in forms if form):
            return cls(roots=True)
        parts = [value for value in data if isinstance(value, Fraction) and value % 1]
        if not parts or not all(ends_within(value, GIVEN_DIGITS) for value in parts):
            return cls()
        saved = sum(len(show(value)) - len(rounded(value, GIVEN_DIGITS)) for value in parts)
        return cls(decimals=saved > 0 or not typed_as_fractions)

    def closed_form(self, value: Any) -> tuple[Any, int] | None:
        """Return a and k if the value is written as a√k. A short fraction has k = 1."""
        if not is_short(value):
            return as_root(value) if self.roots else None
        is_decimal = not self.fractions or (self.decimals and ends_within(value, FULL_DIGITS))
        return None if is_decimal and value % 1 else (value, 1)

    def is_rounded(self, value: Any) -> bool:
        """Say whether `write` drops digits."""
        return not (self.closed_form(value) or ends_within(value, max(FULL_DIGITS, self.digits)))

    def write(self, value: Any) -> str:
        """Write a number that was worked out: 2/3, 2√3/5, 0.015625 or 0.6667."""
        if form := self.closed_form(value):
            return show_root(*form)
        if self.is_rounded(value):
            return to_digits(value, self.digits)
        return rounded(value, max(FULL_DIGITS, self.digits))

    def state(self, value: Any) -> str:
        """Write a given number exactly, however long. Only what no one would type is cut short."""
        if form := self.closed_form(value):
            return show_root(*form)
        if could_be_typed(typed := as_typed(value)) and not ends_within(value, GIVEN_DIGITS):
            return show(typed)
        return rounded(value, GIVEN_DIGITS)

    def states_exactly(self, value: Any) -> bool:
        is_typed = could_be_typed(as_typed(value))
        return bool(is_typed or self.closed_form(value) or ends_within(value, GIVEN_DIGITS))

    def column(self, values: Sequence[Any], digits: int = ROUNDED_DIGITS) -> Callable[[Any], str]:
        """Write numbers that are read together alike: all as fractions, or all as decimals."""
        if self.decimals and all(ends_within(value, FULL_DIGITS) for value in values):
            return lambda value: rounded(value, FULL_DIGITS)
        return writer(values, digits)


def ends_within(value: Any, digits: int) -> bool:
    """Say whether the decimal has no more significant digits than these."""
    if isinstance(value, Fraction) and not fits_float(value):
        return False
    decimal = f"{float(value):.{digits}g}"
    if could_be_typed(value):
        return bool(Fraction(decimal) == value)
    return math.isclose(float(decimal), value, rel_tol=FLOAT_ERROR)


def as_typed(value: Any) -> Any:
    """The float nearest to a short fraction, such as 1/3, was typed as that fraction."""
    if not isinstance(value, float) or not math.isfinite(value):
        return value
    near = as_fraction(value)
    return near if near is not None and float(near) == value else value


def could_be_typed(value: Any) -> bool:
    """A fraction with longer terms than this has come from a float, and carries its error."""
    if not isinstance(value, Fraction):
        return False
    return bool(max(abs(value.numerator), value.denominator) < 10**GIVEN_DIGITS)


_PLAIN = Notation()
_notation = ContextVar("notation", default=_PLAIN)


def current_notation() -> Notation:
    return _notation.get()


@contextmanager
def written_in(notation: Notation) -> Iterator[None]:
    token = _notation.set(notation)
    try:
        yield
    finally:
        _notation.reset(token)

"""Numbers as a textbook prints them."""

import math
from collections.abc import Callable, Iterable
from decimal import Context
from fractions import Fraction
from numbers import Rational
from typing import Any

from svmlib.text.numbers.reading import LONGEST_TEXT

FLOAT_ERROR = 1e-11  # a relative difference this small comes from float64, not from the problem


def is_short(value: Any) -> bool:
    """Whether it is a whole number below a million, or has at most three digits over three."""
    if not isinstance(value, Rational):  # which numpy's integers are too
        return False
    above, below = abs(int(value.numerator)), int(value.denominator)
    return above < 10**6 if below == 1 else max(above, below) < 1000


def writer(values: Iterable[Any], digits: int = 4) -> Callable[[Any], str]:
    """Write values that are read together in one way: as fractions only if all are short."""
    return show if all(map(is_short, values)) else lambda value: to_digits(value, digits)


def written(value: Any, digits: int = 4) -> str:
    return writer([value], digits)(value)


def show(value: float | Fraction, digits: int = 4) -> str:
    """Write a fraction as 2/3 and a float to `digits` significant digits, with a true minus."""
    if isinstance(value, Fraction | int):
        if max(abs(value.numerator), value.denominator) >= 10**LONGEST_TEXT:
            return rounded(value, digits)
        text = str(value)
    elif math.isinf(value):
        text = "∞" if value > 0 else "-∞"
    elif 10**digits <= abs(float(value)) < 1e6:
        text = f"{value:.0f}"
    else:
        text = f"{value + 0.0:.{digits}g}"  # −0.0 + 0.0 is 0.0
    return respelled(text)


def respelled(text: str) -> str:
    """Turn Python's -1e-05 into −1e−5."""
    mantissa, _, exponent = text.partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


def to_digits(value: float | Fraction, digits: int = 4) -> str:
    """Write a decimal that shows when it is rounded: 0.50002 is 0.5000, since 0.5 is exact."""
    text = rounded(value, digits)
    if not fits_float(value) or math.isclose(
        float(text.replace("−", "-")), value, rel_tol=FLOAT_ERROR
    ):
        return text
    text = f"{float(value):#.{digits}g}"
    is_whole = text.endswith(".") or 10**digits <= abs(float(value)) < 1e6
    return respelled(f"{float(value):.1f}" if is_whole else text)


def rounded(value: float | Fraction, digits: int = 4) -> str:
    """Write any number as a decimal, even a fraction that is too large or small for a float."""
    if isinstance(value, float) or fits_float(value):
        return show(float(value), digits)
    decimal = Context(prec=digits).divide(value.numerator, value.denominator).normalize()
    return f"{decimal:e}".replace("+", "").replace("-", "−")


def fits_float(value: float | Fraction) -> bool:
    return value == 0 or 1e-305 < max(value, -value) < 1e305

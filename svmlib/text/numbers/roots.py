"""Recognise √2/2 in the float 0.7071…"""

import math
from fractions import Fraction

from svmlib.text.numbers.writing import is_short, show

CLOSE = 1e-11  # relative; about one float in 10,000 is this close to a short fraction by chance


def as_root(number: float | Fraction) -> tuple[Fraction, int] | None:
    """Return the a and the least whole k for which the number is a√k, if they are short."""
    if not -(10**6) < number < 10**6:
        return None
    if (size := as_fraction(float(number))) is not None:
        return size, 1
    if not (square := as_fraction(float(number) ** 2)):
        return None
    size, under = simplified_root(square)
    return size if number > 0 else -size, under


def simplified_root(square: Fraction) -> tuple[Fraction, int]:
    """Return the a and the least whole k for which the root of a short fraction is a√k."""
    whole = square.numerator * square.denominator  # √(p/q) = √(pq)/q
    outside = max(k for k in range(1, math.isqrt(whole) + 1) if whole % (k * k) == 0)
    return Fraction(outside, square.denominator), whole // outside**2


def as_fraction(value: float) -> Fraction | None:
    near = Fraction(value).limit_denominator(1000)
    return near if is_short(near) and math.isclose(near, value, rel_tol=CLOSE) else None


def show_root(size: Fraction, under: int) -> str:
    """Write size·√under, as in −2√3/5."""
    if under == 1:
        return show(size)
    top, slash, bottom = show(size).partition("/")
    return f"{top[:-1] if abs(size.numerator) == 1 else top}√{under}{slash}{bottom}"

"""Recognise √2/2 in the float 0.7071…, for problems whose data or feature map hold roots."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

from svmlib.core.engine.arithmetic import Number
from svmlib.core.problem import Problem

CLOSE = 1e-11  # relative; with the next, about one float in 10,000 passes by chance
SHORT = 10**6  # numerator × denominator
MOST_NUMBERS = 1000  # in a problem that someone might work by hand

_wanted = ContextVar("wanted", default=False)


@contextmanager
def roots_as_in(problem: Problem) -> Iterator[None]:
    """Within this, floats are written as fractions and roots if the problem holds a root."""
    tables = [problem.X, problem.features] if problem.kernel.explicit else [problem.X]
    forms = (as_root(value) for table in tables for value in table.flat[:MOST_NUMBERS])
    under_roots = [form[1] if form else 0 for form in forms]
    token = _wanted.set(all(under_roots) and max(under_roots) > 1)
    try:
        yield
    finally:
        _wanted.reset(token)


def closed_form(number: Number) -> tuple[Fraction, int] | None:
    return as_root(number) if _wanted.get() else None


def as_root(number: Number) -> tuple[Fraction, int] | None:
    """Return the a and the least whole k for which the number is a√k, if they are short."""
    if not abs(number) < SHORT:
        return None
    if (size := as_fraction(float(number))) is not None:
        return size, 1
    if not (square := as_fraction(float(number) ** 2)):
        return None
    whole = square.numerator * square.denominator  # √(p/q) = √(pq)/q
    outside = max(k for k in range(1, math.isqrt(whole) + 1) if whole % (k * k) == 0)
    return Fraction(outside if number > 0 else -outside, square.denominator), whole // outside**2


def as_fraction(value: float) -> Fraction | None:
    near = Fraction(value).limit_denominator(SHORT // 10)
    short = abs(near.numerator) * near.denominator < SHORT
    return near if short and math.isclose(near, value, rel_tol=CLOSE) else None

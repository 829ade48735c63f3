"""Recognise √2/2 in the float 0.7071…, for problems whose data or feature map hold roots."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

from svmlib.core.arithmetic import Number
from svmlib.core.problem import Problem
from svmlib.text.numbers.roots import as_root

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

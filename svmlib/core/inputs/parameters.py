"""Say what is wrong with a kernel's parameter, or with what a feature map returns."""

import reprlib
from collections.abc import Callable
from fractions import Fraction
from numbers import Integral, Rational, Real
from typing import Any

import numpy as np

from svmlib.core.arithmetic import LARGEST, Array
from svmlib.text import say
from svmlib.text.numbers.reading import Irrational, fraction, is_recognisable
from svmlib.text.numbers.writing import show

MAX_DEGREE = 20


def check_parameter(name: str, value: object, may_be_zero: bool = False) -> None:
    try:
        valid = 1 / LARGEST < fraction(value) < LARGEST or (may_be_zero and fraction(value) == 0)
    except ValueError:
        valid = False
    if not valid:
        raise ValueError(say(f"core.bad_{name}", value=reprlib.repr(value)))


def check_degree(degree: object) -> None:
    if not (isinstance(degree, Integral) and 1 <= int(degree) <= MAX_DEGREE):
        raise ValueError(say("core.bad_degree", value=reprlib.repr(degree), limit=MAX_DEGREE))


def check_phi(phi: object) -> None:
    if not callable(phi):
        raise ValueError(say("core.bad_phi", value=reprlib.repr(phi)))


def mapped(phi: Callable[[Array], Any], X: Array) -> Array:
    """Return a row of features for each point, in the arithmetic of X."""
    rows = [features_of(phi, x) for x in X]
    for x, row in zip(X, rows, strict=True):
        if len(row) != len(rows[0]):
            counts = {"found": len(row), "expected": len(rows[0])}
            raise ValueError(say("core.phi_ragged", point=written(x), **counts))
    if X.dtype == object:
        rows = [list(map(as_fraction, row)) for row in rows]
    return np.array(rows, X.dtype)


def as_fraction(feature: Any) -> Fraction:
    value = fraction(feature)
    return value if isinstance(feature, Rational) or is_recognisable(value) else Irrational(value)


def features_of(phi: Callable[[Array], Any], x: Array) -> list[Any]:
    try:
        with np.errstate(all="ignore"):  # a NaN is reported below
            result = phi(x.copy())
            parts = (
                result if np.iterable(result) and not isinstance(result, str | dict) else [result]
            )
            values = [value for part in parts for value in np.ravel(np.asarray(part, object))]
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(say("core.phi_raised", point=written(x), cause=cause)) from error
    real = all(isinstance(value, Real | np.bool_) for value in values)
    if not (values and real and all(abs(value) <= LARGEST for value in values)):
        raise ValueError(say("core.phi_value", point=written(x), value=reprlib.repr(result)))
    return values


def written(x: Array) -> str:
    shown = ", ".join(map(show, x[:6].tolist()))
    return f"({shown}, …)" if len(x) > 6 else f"({shown})"

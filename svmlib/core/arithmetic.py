"""The few things that floats and fractions do differently."""

from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from svmlib.text.numbers import parse

Number: TypeAlias = Any  # a float, or a Fraction in exact mode
Array: TypeAlias = NDArray[Any]

ROUNDING = 4e-15  # the relative error allowed for a sum of products: some twenty roundings
SHORT = 10**10  # numerator × denominator; hardly any float is so short a fraction by chance


def fraction(value: object) -> Fraction:
    """Return the number meant: "1/4" is 1/4, the float 0.1 is 1/10, and the float 1/6 is 1/6."""
    if isinstance(value, bool | np.bool_):
        return Fraction(int(value))
    written = parse(str(value))
    if isinstance(value, float):
        near = written.limit_denominator(10**6)
        if abs(near.numerator) * near.denominator < SHORT and float(near) == value:
            return near
    return written


def solve_linear(A: Array, B: Array) -> Array:
    """Return A⁻¹B for a square, invertible A."""
    if A.dtype != object:
        return np.linalg.solve(A, B)
    rows = np.column_stack([A, B])
    for k in range(len(A)):  # Gauss-Jordan elimination
        pivot = k + np.flatnonzero(rows[k:, k])[0]
        rows[[k, pivot]] = rows[[pivot, k]]
        unit = rows[k] / rows[k, k]
        rows -= np.outer(rows[:, k], unit)
        rows[k] = unit
    return rows[:, len(A) :].reshape(B.shape)

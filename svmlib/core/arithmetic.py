"""The few things that floats and fractions do differently."""

import re
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Number: TypeAlias = Any  # a float, or a Fraction in exact mode
Array: TypeAlias = NDArray[Any]

ROUNDING = 4e-15  # the relative error allowed for a sum of products: some twenty roundings


def fraction(value: object) -> Fraction:
    """Return a number as it is written: "1/4" is 1/4, and the float 0.1 is 1/10."""
    if isinstance(value, bool | np.bool_):
        return Fraction(int(value))
    text = str(value).replace("−", "-")
    # Fraction would write out every digit of 1e999999999.
    if re.search(r"[eE][-+]?[\d_]{4}", text):
        raise ValueError(text)
    try:
        return Fraction(text)
    except ZeroDivisionError:
        raise ValueError(text) from None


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

"""The few things that floats and fractions do differently."""

from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from svmlib.text.numbers import parse

Number: TypeAlias = Any  # a float, or a Fraction in exact mode
Array: TypeAlias = NDArray[Any]

LARGEST = 1e100  # so that the product of two coordinates still fits a float
CACHE = 60_000  # about as many floats as stay in the processor's cache
SHORT = 10**10  # numerator × denominator; hardly any float is so short a fraction by chance


def fraction(value: object) -> Fraction:
    """Return the number meant: "1/4" is 1/4, the float 0.1 is 1/10, and the float 1/6 is 1/6."""
    if isinstance(value, bool | np.bool_):
        return Fraction(int(value))
    written = parse(str(value))
    if isinstance(value, float):
        near = written.limit_denominator(10**6)
        if is_short(near) and float(near) == value:
            return near
    return written


def is_short(value: Fraction) -> bool:
    return abs(value.numerator) * value.denominator < SHORT


def as_type_of(values: Array, number: Number) -> Number:
    """Return a number as a Fraction if the values are Fractions, and otherwise as a float."""
    if values.dtype == object:
        return fraction(number)
    return float(number if isinstance(number, int | float) else fraction(number))


def zero_like(values: Number) -> Number:
    """Return zeros of the same shape and kind. np.zeros_like would give ints for Fractions."""
    return 0 * abs(values)


def squared_distances(X: Array, Z: Array) -> Array:
    """Return ‖x − z‖² for each row x of X and z of Z."""
    distances, columns = np.empty((len(X), len(Z))), np.ascontiguousarray(Z.T)[:, None]
    height = 1 + CACHE // Z.size
    for top in range(0, len(X), height):
        # Subtract first: ‖x‖² − 2x·z + ‖z‖² would lose the distance between close points.
        steps = X[top : top + height].T[:, :, None] - columns
        np.einsum("kij,kij->ij", steps, steps, out=distances[top : top + height])
    return distances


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

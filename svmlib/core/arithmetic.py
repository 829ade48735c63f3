"""The few things that floats and fractions do differently."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from svmlib.text.numbers.reading import fraction

Number: TypeAlias = Any  # a float, or a Fraction in exact mode
Array: TypeAlias = NDArray[Any]

LARGEST = 1e100  # so that the product of two coordinates still fits a float
ROUNDING = 4e-15  # the relative error of a sum of products: some twenty roundings
SAME_C = 1e-12  # two values of C that differ by a smaller share are one
CACHE = 60_000  # about as many floats as stay in the processor's cache


def as_type_of(values: Array, number: Number) -> Number:
    """Return a number as a Fraction if the values are Fractions, and otherwise as a float."""
    if values.dtype == object:
        return fraction(number)
    return float(number if isinstance(number, int | float) else fraction(number))


def zero_like(values: Number) -> Number:
    """Return zeros of the same shape and kind. np.zeros_like would give ints for Fractions."""
    return 0 * abs(values)


def snap(values: Number, tolerance: Number) -> Number:
    """Return the number or array, with zero for whatever is within the tolerance of zero."""
    if isinstance(values, np.ndarray):
        return np.where(np.abs(values) <= tolerance, zero_like(values.item(0)), values)
    return zero_like(values) if abs(values) <= tolerance else values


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

"""Sums in which floats that cancel give 0, and not 1e-17. Fractions pass through unchanged."""

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.text.numbers.writing import FLOAT_ERROR

SOLVING_ERROR = 1e-9  # once equations are solved, a float this small beside its kind is zero


def negligible(numbers: Array) -> float:
    return 0 if numbers.dtype == object else SOLVING_ERROR


def tidy(numbers: Array, scale: Number) -> Array:
    """Put zero for each float that is negligible beside the scale."""
    if numbers.dtype == object:
        return numbers
    return np.where(abs(numbers) <= SOLVING_ERROR * scale, 0.0, numbers)


def minus(left: Array, right: Array) -> Array:
    difference = left - right
    return difference if difference.dtype == object else tidy(difference, abs(left) + abs(right))


def add_rows(rows: Array) -> Array:
    sums = rows.sum(axis=0)
    return sums if rows.dtype == object else tidy(sums, abs(rows).sum(axis=0))


def total(summands: Array) -> Number:
    """Add up numbers that carry no more error than a few products give them."""
    result = summands.sum()
    cancels = summands.dtype != object and abs(result) <= FLOAT_ERROR * np.abs(summands).sum()
    return 0.0 if cancels else result


def product(left: Array, right: Array) -> Array:
    """Return left @ right, each entry added up as by `total`."""
    result = left @ right
    if result.dtype != object:
        result[abs(result) <= FLOAT_ERROR * (abs(left) @ abs(right))] = 0
    return result


def agree(one: Array, other: Array) -> bool:
    return bool(abs(one - other).max() <= negligible(one) * abs(other).max())

"""Read a table of points, or say what is wrong with it."""

import reprlib
from typing import Any

import numpy as np

from svmlib.core.arithmetic import LARGEST, Array
from svmlib.text import say
from svmlib.text.numbers.reading import Irrational, ambiguity, fraction

MOST_PAIRS = 25_000_000  # in a kernel's matrix, which then takes 200 MB


def count_points(X: Any, name: str = "X") -> int:
    try:
        count = None if isinstance(X, str | bytes | dict | set) else len(X)
    except TypeError:
        count = None
    if count is None:
        raise ValueError(say("core.not_a_table", name=name, found=type(X).__name__))
    if count == 0:
        raise ValueError(say("core.no_points", name=name))
    return count


def read_points(X: Any, exact: bool, name: str = "X") -> Array:
    """Return a fresh table of floats or Fractions, with one row per point."""
    try:
        cells = np.asarray(X, dtype=object if exact and isinstance(X, list | tuple) else None)
        ragged = cells.ndim == 1 and cells.dtype == object and any(map(np.ndim, cells))
    except ValueError:
        ragged = True
    if ragged:
        sizes = [np.size(np.array(point, dtype=object)) for point in X]
        for row, size in enumerate(sizes):
            if size != sizes[0]:
                raise ValueError(
                    say("core.ragged", name=name, row=row, found=size, expected=sizes[0])
                )
        cells = np.array([list(np.ravel(np.array(point, dtype=object))) for point in X], object)
    if cells.ndim not in (1, 2):
        raise ValueError(
            say("core.not_a_table", name=name, found=f"{type(X).__name__} {cells.shape}")
        )
    if cells.size == 0:
        raise ValueError(say("core.no_features", name=name))
    cells = cells.reshape(len(cells), -1)
    if not exact and cells.dtype.kind in "biuf":
        points = cells.astype(float, order="F")  # with few columns numpy is far quicker on this
        if np.abs(points).max() <= LARGEST:  # false for NaN too
            return points
    points = np.empty(cells.shape, dtype=object if exact else float)
    for (row, column), cell in np.ndenumerate(cells):
        try:
            value = fraction(cell)
        except ValueError:
            value = None
        if value is None or abs(value) > LARGEST:
            key = "core.missing_value" if is_missing(cell) else "core.bad_value"
            where = repr(X.columns[column]) if hasattr(X, "columns") else column
            key = "core.ambiguous_value" if (cause := ambiguity(cell)) else key
            text = reprlib.repr(str(cell))
            raise ValueError(say(key, name=name, value=text, row=row, column=where, cause=cause))
        points[row, column] = value
    return points


def is_missing(value: object) -> bool:
    return str(value) in ("nan", "None", "<NA>", "NaT")


def has_fractions(X: Any) -> bool:
    """Whether any coordinate is given as a fraction, such as "1/2", and not as a decimal."""
    return any("/" in str(cell) for cell in np.asarray(X, dtype=object).flat)


def is_flat(X: Any) -> bool:
    """Whether it is one number or one row of them, and so may be a single point."""
    return not any(
        np.iterable(cell) and not isinstance(cell, str) for cell in as_sequence(X)
    ) and not hasattr(X, "columns")


def as_sequence(X: Any) -> Any:
    return X if np.iterable(X) and not isinstance(X, str) else [X]


def read_pairs(X: Any, Z: Any, may_be_exact: bool) -> tuple[Array, Array, bool]:
    """Read a kernel's two arguments, and say whether they are one point each."""
    given = [as_sequence(X), as_sequence(X if Z is None else Z)]
    counts = list(map(count_points, given, "XZ"))
    are_points = Z is not None and all(map(is_flat, given))
    if not are_points and counts[0] * counts[1] > MOST_PAIRS:
        raise ValueError(say("core.too_many_pairs", limit=MOST_PAIRS))
    exact = may_be_exact and any(
        has_fractions(table) for table in given if getattr(table, "dtype", "O") == "O"
    )
    left, right = read_points(given[0], exact), read_points(given[1], exact, "Z")
    if any(isinstance(value, Irrational) for value in (*left.flat, *right.flat) if exact):
        left, right = left.astype(float), right.astype(float)
    # A flat sequence is one feature of many points, unless it must be a point to fit the other.
    left_is_point = is_flat(given[0]) and (are_points or right.shape[1] > 1)
    right_is_point = is_flat(given[1]) and (are_points or left.shape[1] > 1)
    left, right = left.T if left_is_point else left, right.T if right_is_point else right
    if left.shape[1] != right.shape[1]:
        raise ValueError(say("core.pair_sizes", first=left.shape[1], second=right.shape[1]))
    return left, right, are_points

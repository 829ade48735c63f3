"""Turn what a learner passes in into a `Problem`, or say what is wrong with it."""

import math
import reprlib
from dataclasses import dataclass
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Array, Number, fraction
from svmlib.core.kernels import RBF, Kernel, Polynomial
from svmlib.text import say

# The most points that each job takes: (linear, with a kernel).
LIMITS = {
    "solve": (100_000, 5_000),
    "solve_path": (5_000, 1_000),
    "cvxpy_dual": (5_000, 5_000),
    "smo_steps": (5_000, 5_000),
    "explore": (2_000, 1_000),
}
EXACT_LIMIT = 200
LARGEST = 1e100  # so that the product of two coordinates still fits a float


@dataclass(frozen=True)
class Problem:
    X: Array
    y: Array  # ±1, in the same arithmetic as X
    classes: tuple[Any, Any]
    kernel: Kernel | None
    feature_names: tuple[str, ...] | None

    @property
    def exact(self) -> bool:
        return bool(self.X.dtype == object)


def read_problem(job: str, X: Any, y: Any, kernel: Kernel | None, exact: bool = False) -> Problem:
    if not isinstance(kernel, RBF | Polynomial | None):
        raise ValueError(say("core.bad_kernel", value=reprlib.repr(kernel)))
    if exact and isinstance(kernel, RBF):
        raise ValueError(say("core.inexact_kernel"))
    count = count_points(X)
    limit = EXACT_LIMIT if exact else LIMITS[job][kernel is not None]
    if count > limit:
        job = "exact=True" if exact else say("core.with_kernel", job=job) if kernel else job
        raise ValueError(say("core.too_many", job=job, limit=limit, count=count))
    points = read_points(X, exact)
    labels = read_labels(y, count)
    classes = two_classes(labels)
    one: Number = fraction(1) if exact else 1.0
    names = tuple(map(str, X.columns)) if hasattr(X, "columns") else None
    if getattr(X, "name", None) is not None and names is None:  # a single column
        names = (str(X.name),)
    return Problem(points, np.where(labels == classes[1], one, -one), classes, kernel, names)


def count_points(X: Any) -> int:
    try:
        count = None if isinstance(X, str | bytes | dict | set) else len(X)
    except TypeError:
        count = None
    if count is None:
        raise ValueError(say("core.not_a_table", found=type(X).__name__))
    if count == 0:
        raise ValueError(say("core.no_points"))
    return count


def read_points(X: Any, exact: bool) -> Array:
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
                raise ValueError(say("core.ragged", row=row, found=size, expected=sizes[0]))
        cells = np.array([list(np.ravel(np.array(point, dtype=object))) for point in X], object)
    if cells.ndim not in (1, 2):
        raise ValueError(say("core.not_a_table", found=f"{type(X).__name__} {cells.shape}"))
    if cells.size == 0:
        raise ValueError(say("core.no_features"))
    cells = cells.reshape(len(cells), -1)
    if not exact and cells.dtype.kind in "biuf":
        points = cells.astype(float)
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
            raise ValueError(say(key, value=reprlib.repr(str(cell)), row=row, column=where))
        points[row, column] = value
    return points


def is_missing(value: object) -> bool:
    return str(value) in ("nan", "None", "<NA>", "NaT")


def read_labels(y: Any, count: int) -> Array:
    labels = np.asarray(y, dtype=None if hasattr(y, "dtype") else object)
    if labels.ndim == 2 and labels.shape[1] == 1:
        labels = labels[:, 0]
    if labels.ndim != 1:
        raise ValueError(say("core.labels_shape", shape=labels.shape))
    if len(labels) != count:
        raise ValueError(say("core.lengths", points=count, labels=len(labels)))
    return labels


def two_classes(labels: Array) -> tuple[Any, Any]:
    """Return the labels of the −1 and the +1 class: the lesser and the greater."""
    try:
        found = set(labels.tolist())
        if any(is_missing(label) and not isinstance(label, str) for label in found):
            row = next(i for i, label in enumerate(labels) if is_missing(label))
            raise ValueError(say("core.missing_label", row=row))
        classes = sorted(
            label.item() if isinstance(label, np.generic) else label for label in found
        )
    except TypeError:
        raise ValueError(say("core.mixed_labels")) from None
    if len(classes) != 2:
        listed = ", ".join(map(reprlib.repr, classes[:6])) + ", …" * (len(classes) > 6)
        key = "core.one_class" if len(classes) == 1 else "core.many_classes"
        raise ValueError(say(key, count=len(classes), labels=listed))
    return classes[0], classes[1]


def read_c(C: object, exact: bool = False) -> Number:
    if str(C).strip().lower() in ("inf", "infinity", "∞"):
        return math.inf
    try:
        value = fraction(C)
    except ValueError:
        value = fraction(0)
    if not 0.99e-300 < value < 1.01e300:
        raise ValueError(say("core.bad_c", value=reprlib.repr(str(C))[1:-1]))
    return value if exact else float(value)

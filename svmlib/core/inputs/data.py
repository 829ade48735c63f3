"""Turn what a learner passes in into a `Problem`, or say what is wrong with it."""

import math
import re
import reprlib
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.inputs.names import check_same_order, column_names, order_by_name
from svmlib.core.inputs.points import count_points, has_fractions, is_missing, read_points
from svmlib.core.kernels import LINEAR, Kernel
from svmlib.core.problem import Problem
from svmlib.text import say
from svmlib.text.names import quoted
from svmlib.text.numbers.reading import Irrational, ambiguity, fraction
from svmlib.text.numbers.tokens import plain

# The most points that each job takes: (linear, with a kernel).
LIMITS = {
    "solve": (100_000, 5_000),
    "solve_path": (5_000, 1_000),
    "cvxpy_dual": (5_000, 5_000),
    "evaluate(alpha=…)": (5_000, 5_000),
    "smo_steps": (5_000, 5_000),
    "explore": (2_000, 1_000),
}
EXACT_LIMIT = 200
PLUS, MINUS = re.compile(r"\+[\d.]*|[\d.]+|正.*"), re.compile(r"-[\d.]*|[负負].*")


def read_problem(
    job: str,
    X: Any,
    y: Any,
    kernel: Kernel | None,
    exact: bool = False,
    classes: tuple[Any, Any] | None = None,
) -> Problem:
    """`classes` are the −1 and the +1 label, where y need not hold both."""
    if not isinstance(kernel, Kernel | None):
        raise ValueError(say("core.bad_kernel", value=reprlib.repr(kernel)))
    kernel = kernel or LINEAR
    if exact and not kernel.exact:
        raise ValueError(say("core.inexact_kernel"))
    check_size(job, count_points(X), kernel, exact)
    points, labels = read_points(X, exact), read_labels(y, X)
    classes = classes or two_classes(labels, stated_order(y))
    if exact and not stays_exact(points, kernel):
        points, exact = points.astype(float), False
    one: Number = fraction(1) if exact else 1.0
    signs = np.where(labels == classes[1], one, -one)
    return Problem(points, signs, classes, kernel, column_names(X), exact and has_fractions(X))


def stays_exact(points: Array, kernel: Kernel) -> bool:
    """Roots are no fractions, whether they were typed or come from a feature map."""
    try:
        features = kernel.features(points) if kernel.explicit else points
    except ValueError:  # numpy's functions refuse fractions; a true fault will show in floats too
        return False
    return not any(isinstance(value, Irrational) for value in (*points.flat, *features.flat))


def check_size(job: str, count: int, kernel: Kernel, exact: bool = False) -> None:
    limit = EXACT_LIMIT if exact else LIMITS[job][not kernel.explicit]
    if count > limit:
        job = (
            "exact=True" if exact else job if kernel.explicit else say("core.with_kernel", job=job)
        )
        raise ValueError(say("core.too_many", job=job, limit=limit, count=count))


def read_new_points(X: Any, problem: Problem) -> Array:
    """Read points to classify. Columns that have the problem's names are matched by name."""
    count_points(X)
    points = read_points(X, problem.exact)
    if points.shape[1] != problem.X.shape[1]:
        counts = {"found": points.shape[1], "expected": problem.X.shape[1]}
        raise ValueError(say("core.feature_count", **counts))
    order = order_by_name("X", column_names(X), problem.columns)
    return points if order is None else points[:, order]


def read_known_labels(y: Any, X: Any, classes: tuple[Any, Any]) -> Array:
    """Read the labels of points to score. −1 and +1 stand for the classes, as in Solution.y."""
    labels = read_labels(y, X)
    found = set(labels.tolist())
    if found <= {-1, 1} and not found <= set(classes):
        return np.array(classes)[(labels == 1).astype(int)]
    if not found & set(classes):
        raise ValueError(say("core.other_labels", found=quoted([*found]), expected=quoted(classes)))
    return labels


def read_labels(y: Any, X: Any) -> Array:
    labels = np.asarray(y, dtype=None if hasattr(y, "dtype") else object)
    if labels.ndim == 2 and labels.shape[1] == 1:
        labels = labels[:, 0]
    if labels.ndim != 1:
        raise ValueError(say("core.labels_shape", shape=labels.shape))
    if len(labels) != len(X):
        raise ValueError(say("core.lengths", points=len(X), labels=len(labels)))
    check_same_order("y", y, X)
    return labels


def stated_order(y: Any) -> list[Any] | None:
    """Return the labels of an ordered categorical, from the least to the greatest."""
    dtype: Any = next(iter(y.dtypes)) if hasattr(y, "columns") else getattr(y, "dtype", None)
    return list(dtype.categories) if getattr(dtype, "ordered", False) else None


def two_classes(labels: Array, order: list[Any] | None = None) -> tuple[Any, Any]:
    """Return the −1 and the +1 class. The greater label is +1, unless the labels spell signs."""
    try:
        if labels.dtype.kind in "biuf":  # drop the repeats first, in a tenth of np.unique's time
            ordered = np.sort(labels)
            found = {ordered.item(0), *ordered[1:][ordered[1:] != ordered[:-1]].tolist()}
        else:
            found = set(labels.tolist())
        if any(is_missing(label) and not isinstance(label, str) for label in found):
            row = next(i for i, label in enumerate(labels) if is_missing(label))
            raise ValueError(say("core.missing_label", row=row))
        classes = sorted(
            (label.item() if isinstance(label, np.generic) else label for label in found),
            key=order.index if order else None,
        )
    except TypeError:
        raise ValueError(say("core.mixed_labels")) from None
    if len(classes) != 2:
        key = "core.one_class" if len(classes) == 1 else "core.many_classes"
        raise ValueError(say(key, count=len(classes), labels=quoted(classes)))
    lesser, greater = classes
    spelled = PLUS.fullmatch(plain(str(lesser))) and MINUS.fullmatch(plain(str(greater)))
    return (greater, lesser) if spelled else (lesser, greater)


def read_c(C: object, exact: bool = False) -> Number:
    if plain(str(C)).lstrip("+") in ("inf", "infinity", "∞"):
        return math.inf
    try:
        value = fraction(C)
    except ValueError:
        value = fraction(0)
    if not 0.99e-300 < value < 1.01e300:
        text = reprlib.repr(str(C))[1:-1]
        if cause := ambiguity(C):
            raise ValueError(say("core.ambiguous_c", value=text, cause=cause))
        raise ValueError(say("core.bad_c", value=text))
    return value if exact else float(value)

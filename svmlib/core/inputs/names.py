"""Pair rows and columns that have names, as those of a DataFrame or a Series do."""

from collections import Counter
from typing import Any

import numpy as np

from svmlib.text import say
from svmlib.text.names import quoted

Names = tuple[str, ...] | None


def column_names(X: Any) -> Names:
    if hasattr(X, "columns"):
        return tuple(map(str, X.columns))
    return None if getattr(X, "name", None) is None else (str(X.name),)  # a single column


def has_index(values: Any) -> bool:
    return np.iterable(getattr(values, "index", None))  # a list's `index` is a method


def check_same_order(name: str, values: Any, X: Any) -> None:
    """Refuse the rows of X in another order: their index or their position may be meant."""
    if not (has_index(values) and has_index(X)) or values.index.equals(X.index):
        return
    found, expected = list(values.index), list(X.index)
    if found != expected and Counter(found) == Counter(expected):
        # `loc` would repeat the rows that share a label.
        key = "core.other_order" if X.index.is_unique else "core.other_order_repeats"
        raise ValueError(say(key, name=name))


def order_by_name(name: str, found: Names, expected: Names) -> list[int] | None:
    """Return where each expected name is found, or None if position decides."""
    if not (found and expected) or len(found) != len(expected):
        return None
    if all(new == own or new not in expected for new, own in zip(found, expected, strict=True)):
        return None
    if sorted(found) != sorted(set(expected)):
        names = {"found": quoted(found), "expected": quoted(expected)}
        raise ValueError(say("core.other_names", name=name, **names))
    return [found.index(own) for own in expected]


def by_name(name: str, values: Any, X: Any, *, rows: bool = False) -> Any:
    """Return a Series as an array in the order of X's columns, or rows, and all else unchanged."""
    if not has_index(values) or values.ndim != 1:
        return values
    found, expected = tuple(map(str, values.index)), column_names(X)
    if rows:
        expected = tuple(map(str, X.index)) if has_index(X) else None
        if tuple(map(str, range(len(found)))) in (found, expected):  # 0, 1, 2… may be no names
            check_same_order(name, values, X)
            expected = None
    order = order_by_name(name, found, expected)
    return values.to_numpy() if order is None else values.to_numpy()[order]

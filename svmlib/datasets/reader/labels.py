"""The classes that a column holds, and which column is the label."""

from typing import Any

import pandas as pd

from svmlib.datasets.reader.cells import (
    LABEL_NAMES,
    NO_LABEL,
    SURE_LABEL_NAMES,
    Column,
    fold,
    is_word,
    readings,
)

FEW = 12  # more values than this are classes only if they recur


def label_key(cell: Any) -> Any:
    """Return what all spellings of a label share: 1 for "+1" and "1.0", "yes" for " Yes"."""
    if fold(cell) in NO_LABEL:
        return None
    if (number := readings(cell)[0]) is None:
        return fold(cell)
    return int(number) if number % 1 == 0 and abs(number) < 2**53 else float(number)


def labels_in(column: pd.Series) -> pd.Series:
    """Return each row's label, with a word in its commonest spelling, or None."""
    cells = column.astype(object)
    spellings, cleaned = dict[Any, Any](), {}
    for cell in cells.value_counts(sort=False).sort_values(ascending=False, kind="stable").index:
        key = label_key(cell)
        tidy = " ".join(str(cell).split()) if isinstance(key, str) else key
        cleaned[cell] = spellings.setdefault(key, tidy)
    return pd.Series([cleaned.get(cell) for cell in cells], cells.index, object, column.name)


def distinct(labels: pd.Series) -> list[Any]:
    return sorted(set(labels.dropna()), key=lambda label: (isinstance(label, str), label))


def commonest_two(labels: pd.Series) -> tuple[Any, ...]:
    return tuple(distinct(labels[labels.isin(labels.value_counts().index[:2])]))


def are_classes(labels: pd.Series) -> bool:
    """Whether these are classes, and not measurements or the names of the rows."""
    found = distinct(labels)
    if len(found) <= 2 or any(isinstance(label, float) for label in found):
        return len(found) == 2
    return len(found) < len(labels) if len(found) <= FEW else 2 * len(found) <= len(labels)


def named_as_labels(frame: pd.DataFrame) -> list[Column]:
    """Return the columns that hold classes under a name that labels often have."""
    names = frame.columns.tolist()
    usual = LABEL_NAMES - {"y"} if "x" in map(fold, names) else LABEL_NAMES  # y is a coordinate
    return [name for name in names if fold(name) in usual and are_classes(labels_in(frame[name]))]


def default_label(frame: pd.DataFrame) -> Column:
    names: list[Column] = frame.columns.tolist()
    sure = [n for n in names if fold(n) in SURE_LABEL_NAMES and not names_points(frame[n])]
    return (sure or names)[-1]


def names_points(column: pd.Series) -> bool:
    """Whether each row has a word of its own, as in a chart's labels."""
    return len(column) > 2 and column.is_unique and all(map(is_word, column))


def rival_labels(frame: pd.DataFrame, label: Column) -> list[Column]:
    """Return the columns that are as likely to be the label as the default one."""
    names, named = frame.columns.tolist(), named_as_labels(frame)
    if label != names[-1]:
        return [name for name in named if name == names[-1]]
    if all(isinstance(name, int) for name in names):
        # With no header the label is often first. In a few rows, a feature has two values too.
        return [0] if len(frame) >= 10 and len(distinct(labels_in(frame[0]))) == 2 else []
    return [] if label in named else named

"""Tell row numbers and IDs from features. In a file sorted by class they separate the classes."""

import re

import numpy as np

from svmlib.datasets.reader.cells import Column, fold, key
from svmlib.datasets.reader.tables import Table

ID_NAME = re.compile(
    r"(?i:(^|[\W_])id$|^id[\W_]|^(idx|unnamed: [\d.]+|row.?names?)$)"
    r"|[a-z]I[Dd]$|[编序学行]号|(?<=[^\x00-\x7f])I[Dd]$"
)
# These can also name a feature, as NO does a gas, so the values must agree.
NUMBERING_NAME = re.compile(
    r"(^|[\W_])(no|nr)\.?$|^(index|#)$|号$"
    r"|^(row|sample|serial|case|obs|patient|subject|student)([ _.]?(code )?(id|no|number))?\.?$"
)
MANY = 10  # from this many rows on, a run of whole numbers is no accident


def whole_numbers(table: Table, name: Column) -> np.ndarray:
    """Return the column's numbers if they are whole and hardly recur, as IDs do, or else none."""
    cells = table.frame[name]
    if name in table.faults:
        cells = cells.map(key)
        cells = cells[[not isinstance(cell, str) for cell in cells]]
    values = cells.dropna().to_numpy(float)
    return values[:0] if (values % 1).any() or len(set(values)) <= 0.8 * len(values) else values


def is_id(table: Table, name: Column) -> bool:
    """Whether the column's name, or its lack of one, shows it to be an ID."""
    if isinstance(name, str):
        numbering = NUMBERING_NAME.search(fold(name)) and len(whole_numbers(table, name))
        return bool(ID_NAME.search(name) or numbering)
    if name != 0 or name in table.faults:
        return False
    values = table.frame[name].dropna().to_numpy()
    if all(isinstance(other, str) for other in table.frame.columns[1:]):
        # R and pandas give their row names no heading, and R calls a copy of row 3 "3.1".
        return bool((values % 1 == 0).mean() >= 0.5)
    # A lone column beside the label is the feature.
    return table.frame.shape[1] > 2 and len(values) >= MANY and counts_rows(values)


def counts_rows(values: np.ndarray) -> bool:
    """Whether these are 0, 1, 2… or 1, 2, 3…, in any order."""
    return bool(values.min() in (0, 1) and (np.diff(np.sort(values)) == 1).all())


def may_be_id(table: Table, name: Column) -> bool:
    """Whether the values alone look like IDs. They may as well be years, hours or prices."""
    values = whole_numbers(table, name)
    first, many, steps = name == table.frame.columns[0], len(values) >= MANY, np.diff(values)
    r_row_names = name == "X" and many  # as read.csv heads them
    if len(values) < 4 or (re.fullmatch(r"x_?\d*", fold(name)) and not r_row_names):
        return False
    if (steps == 1).all() and (many or (first and counts_rows(values))):
        return True
    if name == 0:  # codes, or row numbers of which some were deleted
        return bool((values >= 1000).mean() > 0.8 or (many and (steps > 0).all()))
    return first and many and counts_rows(values)

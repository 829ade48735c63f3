"""Data to learn with: `load(name)` gives a built-in set, `read(file)` a learner's own table."""

import warnings
from collections.abc import Iterable
from os import PathLike
from typing import IO, TYPE_CHECKING, Any

from svmlib.datasets.builtin import load, names

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["load", "names", "read"]


def read(
    file: str | PathLike[str] | IO[bytes],
    *,
    label: str | int | None = None,
    features: Iterable[str | int] | None = None,
    classes: Iterable[Any] | None = None,
    encoding: str | None = None,
) -> "tuple[pd.DataFrame, pd.Series]":
    """Return the features X and the labels y in a text, xlsx, MATLAB, ARFF or LIBSVM file.

    `label` and `features` are column names, or positions counted from 0. By default the label
    is the last column and the features are the other numeric ones, less row numbers and IDs.
    `classes=(a, b)` keeps the rows of two classes. One warning says what was left out or assumed.
    """
    # Imported here, so that `import svmlib` does not wait for pandas.
    from svmlib.datasets.reader import choose, read_table

    X, y, notes = choose(read_table(file, encoding), label, features, classes)
    if notes:
        warnings.warn(notes, stacklevel=2)
    return X, y

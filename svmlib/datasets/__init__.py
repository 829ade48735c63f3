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

    `label` and `features` are column names, positions counted from 0, or a MATLAB file's variables.
    By default the label is the column named "label" or else the last, and the features are the
    other numeric ones, less row numbers and IDs. `classes=(a, b)` keeps the rows of two classes.
    One warning says what was left out. If the file can be read in two ways, an error gives both.
    """
    # Imported here, so that `import svmlib` does not wait for pandas.
    from svmlib.datasets.reader import Call, answer

    X, y, notes = answer(Call(file, label, features, classes, encoding))
    if notes:
        warnings.warn(notes, stacklevel=2)
    return X, y

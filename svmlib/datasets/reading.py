"""`datasets.read`: from a learner's file to X and y."""

import warnings
from collections.abc import Iterable
from os import PathLike
from typing import IO, TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


def read(
    file: str | PathLike[str] | IO[bytes],
    *,
    label: str | int | None = None,
    features: Iterable[str | int] | None = None,
    classes: Iterable[Any] | None = None,
    encoding: str | None = None,
) -> "tuple[pd.DataFrame, pd.Series]":
    """Return the features X and the labels y in a text, xlsx, MATLAB or LIBSVM file.

    `label` and `features` are column names, or positions counted from 0. By default the label
    is the last column and the features are the other numeric ones, less row numbers and IDs.
    `classes=(a, b)` keeps the rows of two classes. One warning says what was left out.
    """
    # Imported here, so that `import svmlib` does not wait for pandas.
    from svmlib.datasets.reader import choose, read_table

    X, y, left_out = choose(read_table(file, encoding), label, features, classes)
    if left_out:
        warnings.warn(left_out, stacklevel=2)
    return X, y

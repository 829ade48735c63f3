"""MATLAB's files, which hold the points in one variable and their labels in another."""

import io

import numpy as np
import pandas as pd
import scipy

from svmlib.datasets.reader.cells import Column
from svmlib.datasets.reader.formats import parsing
from svmlib.datasets.reader.limits import check_shape
from svmlib.datasets.reader.messages import say
from svmlib.text.names import quoted

OPAQUE = ("cell", "struct", "object", "char", "function", "opaque")


def is_matlab(data: bytes) -> bool:
    return data.startswith(b"MATLAB 5.0 MAT-file")


class Variables:
    def __init__(self, data: bytes) -> None:
        self.data = data
        with parsing("MATLAB"):
            held = scipy.io.whosmat(io.BytesIO(data))
        self.names = [name for name, _, _ in held]
        self.shapes = {n: size for n, size, kind in held if len(size) == 2 and kind not in OPAQUE}

    def pairs(self, points: str | None = None, labels: str | None = None) -> list[tuple[str, str]]:
        """Return the names of the points and labels that could be meant. Either may be given."""
        for name in (points, labels):
            if name is not None and name not in self.shapes:
                raise ValueError(
                    say("read.no_variable", name=repr(name), names=self.quoted_names())
                )
        sized = [name for name, shape in self.shapes.items() if max(shape) > 1]
        vectors = [name for name in sized if 1 in self.shapes[name]]
        matrices = [name for name in sized if name not in vectors or name in ("X", "x")]
        Xs, ys = [points] if points else matrices, [labels] if labels else vectors
        pairs = [(X, y) for X in Xs for y in ys if X != y]
        if not pairs:
            raise ValueError(say("read.matlab_names", names=self.quoted_names()))
        usual = [(X, y) for X, y in pairs if X in ("X", "x") and y in ("y", "Y")]
        pairs = usual[:1] or pairs
        fitting = [(X, y) for X, y in pairs if self.fit(X, y)]
        if not fitting:
            X, y = pairs[0]
            shapes = {"X_shape": self.shapes[X], "y_shape": self.shapes[y]}
            raise ValueError(say("read.matlab_shapes", X=X, y=y, **shapes))
        # Even if the sizes are equal, Xtest belongs with Ytest and not with Ytrain.
        twins = [(X, y) for X, y in fitting if X.lower().replace("x", "y", 1) == y.lower()]
        paired = {name for pair in twins for name in pair}
        return twins + [pair for pair in fitting if paired.isdisjoint(pair)]

    def fit(self, points: str, labels: str) -> bool:
        return 1 in self.shapes[labels] and max(self.shapes[labels]) in self.shapes[points]

    def quoted_names(self) -> str:
        return quoted(self.names, 30)

    def load(self, name: str) -> np.ndarray:
        check_shape(max(self.shapes[name]), min(self.shapes[name]))
        with parsing("MATLAB"):
            held = scipy.io.loadmat(io.BytesIO(self.data), variable_names=[name])[name]
            array = held.toarray() if scipy.sparse.issparse(held) else held
        if array.dtype.kind not in "biuf" or np.isinf(array).any():
            raise ValueError(say("read.matlab_type", name=name))
        return np.asarray(array, float)

    def frame(self, points: str, labels: str) -> pd.DataFrame:
        """Return the columns of the points, named 0, 1, 2…, and then the labels, named y."""
        X, y = self.load(points), self.load(labels).ravel()
        X = X if len(X) == len(y) else X.T
        check_shape(*X.shape)
        return pd.DataFrame(X, range(1, len(y) + 1)).assign(y=y)

    def side_by_side(self) -> tuple[pd.DataFrame, dict[Column, list[Column]]]:
        """Return all pairs in one frame, for a form to pick from, and each label's features."""
        labels: dict[Column, pd.Series] = {}
        points: dict[Column, pd.Series] = {}
        features: dict[Column, list[Column]] = {}
        for X, y in self.pairs():
            frame = self.frame(X, y)
            labels[y] = frame.pop("y")
            columns: dict[Column, pd.Series] = {f"{X} {j + 1}": frame[j] for j in frame}
            points |= columns
            features.setdefault(y, list(columns))
            check_shape(max(map(len, labels.values())), len(points))
        return pd.DataFrame(labels | points), features

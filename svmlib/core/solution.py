"""The answer to one problem at one C."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.inputs import count_points, read_labels, read_points
from svmlib.core.kernels import Kernel, gram
from svmlib.text import say


class Role(StrEnum):
    """A fact about the problem: α = 0 in every optimum, α = C in every optimum, or neither."""

    NON_SV = "non_sv"
    MARGIN_SV = "margin_sv"
    NOISE_SV = "noise_sv"


ROLES = np.array(list(Role), dtype=object)
NON_SV, MARGIN_SV, NOISE_SV = range(3)  # positions in ROLES


def role_codes(alpha: Array, C: Number) -> Array:
    codes: Array = (alpha > 0).astype(np.int8) + (alpha == C)
    return codes


@dataclass(frozen=True, eq=False, repr=False)
class Solution:
    """A certified optimum. With `exact=True` its numbers are Fractions."""

    X: Array
    y: Array  # ±1
    C: Number
    kernel: Kernel | None
    classes: tuple[Any, Any]  # the labels of the −1 and the +1 class
    alpha: Array
    alpha_unique: bool
    w: Array | None  # None with a kernel
    b_interval: tuple[Number, Number]  # every optimal intercept
    b: Number  # the midpoint of that interval
    slack: Array
    roles: tuple[Role, ...]
    support: Array  # the indices with α > 0
    margin_width: float
    objective: Number
    duality_gap: Number
    _margins: Array  # yᵢf(xᵢ)
    _weights: Array  # w; with a kernel, the coefficients of K(xᵢ, ·)
    _tolerance: Number  # the certified bound on the error in f
    _feature_names: tuple[str, ...] | None

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False

    def decision_function(self, X: Any) -> Array:
        """Return f(x) = w·x + b for each row of X."""
        count_points(X)
        points = read_points(X, exact=self.X.dtype == object)
        if points.shape[1] != self.X.shape[1]:
            found, expected = points.shape[1], self.X.shape[1]
            raise ValueError(say("core.feature_count", found=found, expected=expected))
        if self.kernel is None:
            f: Array = points @ self._weights + self.b
        else:  # w·φ(x) = Σαᵢyᵢ K(xᵢ, x), a block of rows at a time
            vectors, u = self.X[self.support], self._weights[self.support]
            blocks = np.array_split(points, 1 + len(points) // 1000)
            f = np.concatenate([gram(self.kernel, block, vectors) @ u for block in blocks]) + self.b
        f[np.abs(f) < self._tolerance] = 0  # rounding must not choose the side
        return f

    def predict(self, X: Any) -> Array:
        """Return the label of sign(f(x)) for each row of X; f(x) = 0 gives the +1 class."""
        return np.array(self.classes)[(self.decision_function(X) >= 0).astype(int)]

    def score(self, X: Any, y: Any) -> Number:
        """Return the share of the rows of X whose predicted label is the one in y."""
        right = self.predict(X) == read_labels(y, len(X))
        return type(self.b)(int(right.sum())) / len(right)

    def __repr__(self) -> str:
        shape = f"kernel={self.kernel}" if self.w is None else f"w=[{', '.join(map(str, self.w))}]"
        counts = ", ".join(f"{self.roles.count(role)} {role}" for role in Role)
        return f"<Solution C={self.C}, {shape}, b={self.b}: {counts}>"

    def _repr_html_(self) -> str:
        from svmlib.view.table import solution_html

        return solution_html(self)

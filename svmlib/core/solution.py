"""The answer to one problem at one C."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Array, Number, snap
from svmlib.core.formulas import edges, kernel_scores
from svmlib.core.inputs.data import read_known_labels, read_new_points
from svmlib.core.kernels import Kernel
from svmlib.core.problem import Problem
from svmlib.core.roles import Role
from svmlib.text.numbers.writing import show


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
    w: Array | None  # None where it has no coordinates
    b_interval: tuple[Number, Number]  # every optimal intercept
    b: Number  # the midpoint of that interval
    slack: Array
    roles: tuple[Role, ...]
    support: Array  # the indices with α > 0
    margin_width: float
    objective: Number
    duality_gap: Number
    # The rest is for pictures and worked solutions, and is not public.
    problem: Problem
    margins: Array  # each y·f(x)
    weights: Array  # as in Optimum
    tolerance: Number  # the bound on the rounding error in f

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False

    @property
    def scores(self) -> Array:
        """Each w·xᵢ, which is f(xᵢ) − b."""
        return self.y * self.margins - self.b

    @property
    def edge(self) -> Array:
        """Each yᵢ − w·xᵢ: the b that would put point i on its margin."""
        return edges(self.y, self.scores)

    def decision_function(self, X: Any) -> Array:
        """Return f(x) = w·x + b for each row of X."""
        kernel, points = self.problem.kernel, read_new_points(X, self.problem)
        if self.w is None:
            scores = kernel_scores(kernel, self.X, self.weights, points)
        else:
            # Mapping a known point with them shows it if a feature map changes its length.
            scores = kernel.features(np.vstack([self.X[:1], points]))[1:] @ self.w
        return snap(scores + self.b, self.tolerance)  # rounding must not choose the side

    def predict(self, X: Any) -> Array:
        """Return the label of sign(f(x)) for each row of X; f(x) = 0 gives the +1 class."""
        return np.array(self.classes)[(self.decision_function(X) >= 0).astype(int)]

    def score(self, X: Any, y: Any) -> Number:
        """Return the share of the rows of X whose predicted label is the one in y."""
        right = self.predict(X) == read_known_labels(y, X, self.classes)
        return type(self.b)(int(right.sum())) / len(right)

    def __repr__(self) -> str:
        def text(value: Number) -> str:  # without the last digits, which are rounding error
            return show(value, 12).replace("−", "-")

        shape = f"kernel={self.kernel}" if self.w is None else f"w=[{', '.join(map(text, self.w))}]"
        counts = ", ".join(f"{self.roles.count(role)} {role}" for role in Role)
        return f"<Solution C={text(self.C)}, {shape}, b={text(self.b)}: {counts}>"

    def _repr_html_(self) -> str:
        from svmlib.view.jupyter.table import solution_html

        return solution_html(self)

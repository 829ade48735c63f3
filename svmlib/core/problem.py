"""What is given, and what a solver of the dual must return."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from svmlib.core.arithmetic import Array, Number
from svmlib.core.kernels import Kernel
from svmlib.text import say


@dataclass(frozen=True)
class Problem:
    X: Array
    y: Array  # ±1, in the same arithmetic as X
    classes: tuple[Any, Any]  # the labels of the −1 and the +1 class
    kernel: Kernel
    columns: tuple[str, ...] | None  # as the table gave them; new points are matched by these
    typed_as_fractions: bool = False  # some coordinate was given as 1/2, and not as 0.5

    @property
    def feature_names(self) -> tuple[str, ...] | None:
        """The columns, unless they are only positions: short numbers, unlike a year."""
        positions = all(name.isdecimal() and len(name) < 4 for name in self.columns or ())
        return None if positions else self.columns

    @property
    def exact(self) -> bool:
        return bool(self.X.dtype == object)

    @cached_property
    def features(self) -> Array:
        """Each φ(xᵢ), for a kernel that is `explicit`."""
        return self.kernel.features(self.X)

    @property
    def coordinates(self) -> Array:
        """The features where they can be written out, and otherwise the points."""
        return self.features if self.kernel.explicit else self.X


class Tolerance(NamedTuple):
    """How much rounding error there may be. With Fractions there is none."""

    f: Number = 0  # in f(x)
    alpha: Number = 0  # in Σαᵢyᵢ
    w: Number = 0  # in each coordinate of Σαᵢyᵢxᵢ


class Optimum(NamedTuple):
    """The engine's answer. It includes w, since Σαᵢyᵢxᵢ loses most digits on unscaled data."""

    alpha: Array
    alpha_unique: bool
    weights: Array  # w; or, where w has no coordinates, the factor αᵢyᵢ of each φ(xᵢ) in it
    flat: bool  # w = 0
    centre: Array  # a point amid the data. Measuring from it keeps digits, and changes only b
    tolerance: Tolerance


class PrecisionError(ValueError):
    """Rounding error is too large for an answer to be certified."""

    def __str__(self) -> str:
        return say("core.imprecise")


class NotSeparableError(ValueError):
    """No hard margin exists. `points` are a few indices that already cannot be separated."""

    def __init__(self, points: Iterable[int]) -> None:
        self.points = tuple(sorted(int(i) for i in points))
        super().__init__(self.points)

    def __str__(self) -> str:
        return say("core.not_separable", points=", ".join(map(str, self.points)))

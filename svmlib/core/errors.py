"""The two ways in which a well-formed problem can have no answer."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np

from svmlib.text import say


class NotSeparableError(ValueError):
    """No hard margin exists. `points` are a few indices that already cannot be separated."""

    def __init__(self, points: Iterable[int]) -> None:
        self.points = tuple(sorted(int(i) for i in points))
        super().__init__(self.points)

    def __str__(self) -> str:
        return say("core.not_separable", points=", ".join(map(str, self.points)))


class PrecisionError(ValueError):
    """Rounding error is too large for an answer to be certified."""

    def __str__(self) -> str:
        return say("core.imprecise")


@contextmanager
def within_float64() -> Iterator[None]:
    """Report overflow and singular systems as what they are here: a lack of precision."""
    try:
        with np.errstate(all="raise", under="ignore"):
            yield
    except (ArithmeticError, np.linalg.LinAlgError):
        raise PrecisionError from None

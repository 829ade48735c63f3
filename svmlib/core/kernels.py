"""Kernels: K(x, z) = φ(x)·φ(z), an inner product in a feature space that need not be built."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Any, ClassVar

import numpy as np

from svmlib.core.arithmetic import Array, Number, as_type_of, squared_distances
from svmlib.core.inputs.parameters import check_degree, check_parameter, check_phi, mapped
from svmlib.core.inputs.points import read_pairs
from svmlib.text import say
from svmlib.text.names import superscript
from svmlib.text.numbers.reading import fraction

Writer = Callable[[Number], str]  # writes a parameter, as a fraction or as a decimal


class Kernel:
    """What every kernel can say about itself. The defaults are those of x·z."""

    straight: ClassVar[bool] = True  # f(x) = 0 is a hyperplane among the points themselves
    explicit: ClassVar[bool] = True  # `features` gives φ, so w has coordinates
    exact: ClassVar[bool] = True  # fractions stay fractions
    separates_all: ClassVar[bool] = False  # the φ(x) of distinct points are independent
    error_growth: Any = 1  # how much K enlarges the relative rounding error of x·z
    reach: Any = math.inf  # about the distance beyond which a point no longer affects f

    def __call__(self, X: Any, Z: Any = None) -> Number:
        """Return K(x, z) for each row x of X and z of Z, which is X if it is left out.

        Two flat sequences are one point each, and give one number.
        """
        left, right, are_points = read_pairs(X, Z, self.exact)
        with np.errstate(over="ignore"):
            matrix = self.gram(left, right)
        if not (abs(matrix) < math.inf).all():
            raise ValueError(say("core.kernel_overflow"))
        return matrix.item() if are_points else matrix

    @property
    def argument(self) -> "Kernel | None":
        """What a caller passes as `kernel=` to get this kernel."""
        return None if self.straight else self

    def features(self, X: Array) -> Array:
        """Return φ(x) for each row of X."""
        return X

    def gram(self, X: Array, Z: Array) -> Array:
        """Return K(x, z) for each row x of X and z of Z."""
        return self.features(X) @ self.features(Z).T

    def diagonal(self, X: Array) -> Array:
        """Return K(x, x) for each row of X."""
        blocks = np.array_split(X, 1 + len(X) // 50)
        return np.concatenate([self.gram(block, block).diagonal() for block in blocks])

    def unscaled(self) -> "Kernel":
        """Return a kernel with the same features, up to a factor each, and no extreme parameter."""
        return self

    def monomials(self, dimension: int) -> Iterator[tuple[Number, list[int]]]:
        """Yield the terms (c, axes) of K(x, z) = constant + Σ c ∏ xₖzₖ, if it is a polynomial."""
        yield from ()

    def formula(self, tex: Writer) -> str:
        """Write K(x, z) in TeX."""
        return r"x \cdot z"

    def caption(self, write: Writer) -> str:
        """Name the kernel and its parameters. The linear kernel goes without saying."""
        return ""

    def describe(self) -> dict[str, Any]:
        """Give the browser the name and parameters from which it makes the same kernel."""
        parameters = {key: float(fraction(value)) for key, value in vars(self).items()}
        return {"name": type(self).__name__, **parameters}


@dataclass(frozen=True)
class Linear(Kernel):
    """The kernel K(x, z) = x·z, which `kernel=None` stands for."""


@dataclass(frozen=True)
class RBF(Kernel):
    """The Gaussian kernel K(x, z) = exp(−gamma ‖x − z‖²)."""

    gamma: Number
    straight = explicit = exact = False
    separates_all = True
    reach = property(lambda self: 1 / math.sqrt(fraction(self.gamma)))

    def __post_init__(self) -> None:
        check_parameter("gamma", self.gamma)

    def gram(self, X: Array, Z: Array) -> Array:
        return np.exp(-as_type_of(X, self.gamma) * squared_distances(X, Z))

    def formula(self, tex: Writer) -> str:
        return rf"\exp\left(-{factor(self.gamma, tex)}\lVert x - z \rVert^2\right)"

    def caption(self, write: Writer) -> str:
        return say("explorer.rbf_caption", gamma=write(fraction(self.gamma)))


@dataclass(frozen=True)
class Polynomial(Kernel):
    """The polynomial kernel K(x, z) = (gamma x·z + coef0)^degree."""

    degree: int = 2
    gamma: Number = 1
    coef0: Number = 1
    straight = explicit = False
    error_growth = property(lambda self: self.degree)

    def __post_init__(self) -> None:
        check_degree(self.degree)
        check_parameter("gamma", self.gamma)
        check_parameter("coef0", self.coef0, may_be_zero=True)

    def gram(self, X: Array, Z: Array) -> Array:
        gamma, coef0 = as_type_of(X, self.gamma), as_type_of(X, self.coef0)
        return (gamma * (X @ Z.T) + coef0) ** int(self.degree)

    def unscaled(self) -> Kernel:
        return Polynomial(self.degree, coef0=int(fraction(self.coef0) > 0))

    def monomials(self, dimension: int) -> Iterator[tuple[Number, list[int]]]:
        gamma, coef0 = fraction(self.gamma), fraction(self.coef0)
        for order in range(self.degree, 0, -1):  # by the multinomial theorem
            for axes in combinations_with_replacement(range(dimension), order):
                repeats = math.prod(map(math.factorial, Counter(axes).values()))
                ways = math.perm(self.degree, order) // repeats
                yield ways * gamma**order * coef0 ** (self.degree - order), list(axes)

    def formula(self, tex: Writer) -> str:
        return rf"\left({self._base(tex, super().formula(tex))}\right)^{{{self.degree}}}"

    def caption(self, write: Writer) -> str:
        formula = f"({self._base(write, 'x·z')}){superscript(self.degree)}"
        return say("figure.polynomial", formula=formula)

    def _base(self, write: Writer, product: str) -> str:
        constant = f" + {write(fraction(self.coef0))}" if fraction(self.coef0) else ""
        return factor(self.gamma, write) + product + constant


@dataclass(frozen=True)
class FeatureMap(Kernel):
    """The kernel K(x, z) = φ(x)·φ(z), where `phi` takes one point and returns its features."""

    phi: Callable[[Array], Any]
    straight = False

    def __post_init__(self) -> None:
        check_phi(self.phi)

    def features(self, X: Array) -> Array:
        return mapped(self.phi, X)

    def gram(self, X: Array, Z: Array) -> Array:
        features = self.features(np.vstack([X, Z]))  # at once, to see that φ keeps one length
        return features[: len(X)] @ features[len(X) :].T

    def formula(self, tex: Writer) -> str:
        return r"\phi(x) \cdot \phi(z)"

    def caption(self, write: Writer) -> str:
        return say("core.feature_map")

    def describe(self) -> dict[str, Any]:
        raise ValueError(say("core.phi_in_browser"))


LINEAR = Linear()


def described(description: dict[str, Any] | None) -> Kernel:
    """Undo `describe`. No description means the linear kernel."""
    parameters = dict(description or LINEAR.describe())
    kinds = {kind.__name__: kind for kind in (Linear, RBF, Polynomial)}
    return kinds[parameters.pop("name")](**parameters)


def factor(value: Number, write: Writer) -> str:
    return "" if fraction(value) == 1 else f"{write(fraction(value))} "

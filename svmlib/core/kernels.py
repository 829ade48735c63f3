"""Kernels: inner products in a feature space that is never built."""

import reprlib
from dataclasses import dataclass
from numbers import Integral
from typing import TypeAlias

import numpy as np

from svmlib.core.arithmetic import Array, Number, fraction
from svmlib.text import say

MAX_DEGREE = 20


def check_parameter(name: str, value: object, may_be_zero: bool = False) -> None:
    try:
        valid = 1e-100 < fraction(value) < 1e100 or (may_be_zero and fraction(value) == 0)
    except ValueError:
        valid = False
    if not valid:
        raise ValueError(say(f"core.bad_{name}", value=reprlib.repr(value)))


@dataclass(frozen=True)
class RBF:
    """The Gaussian kernel K(x, z) = exp(−gamma ‖x − z‖²)."""

    gamma: Number

    def __post_init__(self) -> None:
        check_parameter("gamma", self.gamma)

    def _matrix(self, X: Array, Z: Array) -> Array:
        K, gamma = np.zeros((len(X), len(Z))), float(fraction(self.gamma))
        height = 1 + 30_000 // len(Z)  # a block of rows that stays in the processor's cache
        for top in range(0, len(X), height):
            block = K[top : top + height]
            # Subtract first: ‖x‖² − 2x·z + ‖z‖² would lose the distance between close points.
            for x, z in zip(X[top : top + height].T, Z.T.copy(), strict=True):
                block += np.square(x[:, None] - z)
            np.exp(-gamma * block, out=block)
        return K


@dataclass(frozen=True)
class Polynomial:
    """The polynomial kernel K(x, z) = (gamma x·z + coef0)^degree."""

    degree: int = 2
    gamma: Number = 1
    coef0: Number = 1

    def __post_init__(self) -> None:
        if not (isinstance(self.degree, Integral) and 1 <= self.degree <= MAX_DEGREE):
            value = reprlib.repr(self.degree)
            raise ValueError(say("core.bad_degree", value=value, limit=MAX_DEGREE))
        check_parameter("gamma", self.gamma)
        check_parameter("coef0", self.coef0, may_be_zero=True)

    def _matrix(self, X: Array, Z: Array) -> Array:
        gamma, coef0 = np.array([fraction(self.gamma), fraction(self.coef0)], dtype=X.dtype)
        K: Array = (gamma * X @ Z.T + coef0) ** int(self.degree)
        return K


Kernel: TypeAlias = RBF | Polynomial


def gram(kernel: Kernel | None, X: Array, Z: Array) -> Array:
    """Return K(x, z) for each row x of X and z of Z. No kernel means x·z."""
    return X @ Z.T if kernel is None else kernel._matrix(X, Z)

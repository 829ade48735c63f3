"""The three kinds of point.

non-SV     α = 0        y·f(x) ≥ 1    ξ = 0
margin SV  0 < α < C    y·f(x) = 1    ξ = 0
noise SV   α = C        y·f(x) ≤ 1    ξ ≥ 0
"""

from enum import StrEnum

import numpy as np

from svmlib.core.arithmetic import Array, Number


class Role(StrEnum):
    """A fact about the problem: α = 0 in every optimum, α = C in every optimum, or neither."""

    NON_SV = "non_sv"
    MARGIN_SV = "margin_sv"
    NOISE_SV = "noise_sv"


ROLES = np.array(list(Role), dtype=object)
NON_SV, MARGIN_SV, NOISE_SV = range(3)  # a role's code is its position in ROLES


def role_codes(alpha: Array, C: Number) -> Array:
    """No threshold is needed: the engine puts an α exactly on its bound, or clearly off it."""
    return (alpha > 0).astype(np.int8) + (alpha == C)

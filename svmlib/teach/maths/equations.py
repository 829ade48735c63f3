"""The margin equations: f(xⱼ) = yⱼ for each point on a margin line, and Σαᵢyᵢ = 0.

Every method, the path, the hints and the model answers get them from here.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.roles import MARGIN_SV, NOISE_SV
from svmlib.teach.maths.rounding import product, tidy

Group = tuple[int, ...]  # points that a symmetry exchanges. They share one α and one role


def singles(count: int) -> list[Group]:
    return [(i,) for i in range(count)]


def margin_rows(y: Array, per_unknown: Array, known: Array) -> Array:
    """Return w·xⱼ + b = yⱼ as rows in some unknowns and b, given w·xⱼ in terms of the unknowns.

    That is, w·xⱼ = per_unknown[j] @ unknowns + known[j].
    """
    return np.column_stack([per_unknown, abs(y), tidy(formulas.edges(y, known), 1)])


class Equations(NamedTuple):
    """The equations of one guess, with C as a letter. The unknowns are each free α, and b."""

    free: list[Group]  # the groups of margin SVs
    points: list[int]  # the margin SVs, each of which gives an equation
    y: Array  # of those points
    # Σαᵢyᵢ(xᵢ·xⱼ) for each of the points, and last Σαᵢyᵢ: a column for each free α, and one for C
    sums: Array

    def at(self, C: Number) -> Array:
        """Return the rows, with the noise SVs' terms on the right. The last is Σαᵢyᵢ = 0."""
        per_alpha, per_c = self.sums[:, :-1], self.sums[:, -1]
        known = C * per_c if per_c.any() else per_c  # an infinite C has no noise SVs
        balance = [*per_alpha[-1], zero_like(known[-1]), -known[-1]]
        return np.vstack([margin_rows(self.y, per_alpha[:-1], known[:-1]), balance])


def margin_equations(K: Array, y: Array, roles: Array, groups: Sequence[Group]) -> Equations:
    free = [group for group in groups if roles[group[0]] == MARGIN_SV]
    points = np.flatnonzero(roles == MARGIN_SV)
    # αᵢ is its group's unknown for a margin SV, C for a noise SV, and 0 for a non-SV.
    shares = np.zeros((len(y), len(free) + 1), dtype=int)
    for k, group in enumerate(free):
        shares[group, k] = 1
    shares[roles == NOISE_SV, -1] = 1
    sums = product(np.vstack([K[points] * y, y]), shares)
    return Equations(free, points.tolist(), y[points], sums)

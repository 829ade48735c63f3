"""The first guesses that a person would make."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.problem import NotSeparableError, PrecisionError
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.core.solution import Solution
from svmlib.core.solver import solve
from svmlib.teach.maths.equations import Group


class Start(NamedTuple):
    kind: Literal[
        "closest",  # the closest pair of opposite points is on the margin
        "hard",  # the hard margin's support vectors are
        "misplaced",  # those of the hard margin without one point, which lies among the other class
        "all_noise",  # every α is C
    ]
    points: Group = ()  # on the margin
    misplaced: int | None = None
    skips_coincident: bool = False  # some opposite points coincide, and were not counted

    def roles(self, groups: list[Group]) -> Array:
        roles = np.full(sum(map(len, groups)), NOISE_SV if self.kind == "all_noise" else NON_SV)
        roles[[i for group in groups if set(group) & set(self.points) for i in group]] = MARGIN_SV
        return roles


def rounds_of_starts(solution: Solution, distances: Array) -> Iterator[list[Start]]:
    """Yield the starts to search from together, the likeliest first, and then a last resort."""
    opposite = np.outer(solution.y > 0, solution.y < 0)
    apart = opposite & (distances > 0)
    pairs = np.argwhere(apart & (distances == min(distances[apart], default=0))).tolist()
    coincide = bool((opposite & ~apart).any())
    closest = [Start("closest", tuple(sorted(pair)), skips_coincident=coincide) for pair in pairs]
    if solution.C == math.inf:
        yield closest
        return
    yield [*hard_margins(solution), *closest]
    yield [Start("all_noise")]


def hard_margins(solution: Solution) -> Iterator[Start]:
    """A hard margin can be seen in a sketch, where the points lie on a line or in a plane."""
    if solution.w is None or len(solution.w) > 2:
        return
    X, y = solution.problem.features.astype(float), solution.y
    if whole := hard_margin(X, y):
        yield Start("hard", tuple(whole.support.tolist()))
    for i in range(len(y)):
        rest = np.delete(np.arange(len(y)), i)
        without = hard_margin(X[rest], y[rest]) if len(set(y[rest])) == 2 else None
        if without and y[i] * without.decision_function(X[[i]])[0] <= 0:
            yield Start("misplaced", tuple(rest[without.support].tolist()), i)


def hard_margin(X: Array, y: Array) -> Solution | None:
    try:
        return solve(X, y, math.inf)
    except (NotSeparableError, PrecisionError):
        return None

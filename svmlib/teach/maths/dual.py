"""A try as the dual method works it, and all the optimal α where there is more than one."""

from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number, solve_linear
from svmlib.core.roles import MARGIN_SV
from svmlib.teach.maths.candidate import Result, inner_products
from svmlib.teach.maths.rounding import agree, tidy, total
from svmlib.teach.maths.systems import Elimination, eliminate, only_solution
from svmlib.teach.maths.tries import Try
from svmlib.text.numbers.writing import FLOAT_ERROR

MOST_UNKNOWNS = 6  # in an elimination that is written out


class DualWorking(NamedTuple):
    unknowns: list[int]  # the first point of each free group, whose α the group shares
    points: list[int]  # those whose equations are needed
    rows: Array  # their equations, and then Σαᵢyᵢ = 0 unless the symmetry ensures it
    values: list[Number]  # of each unknown α, and of b
    is_single: bool  # the rows have no other solution
    elimination: Elimination | None  # None if it is long, or loses the floats' digits


def dual_working(found: Try) -> DualWorking:
    equations, y = found.equations, found.y
    # Alike points of one class have the same f, so the first of them stands for all.
    points = sorted({next(i for i in g if y[i] == y[j]) for g in equations.free for j in g})
    *margin_rows, balance = equations.at(found.C)
    needed = [margin_rows[equations.points.index(j)] for j in points]
    rows = np.array([*needed, balance] if balance.any() else needed)
    unknowns = [group[0] for group in equations.free]
    values = [*found.alpha[unknowns], found.b]
    single, elimination = only_solution(rows), None
    if single is not None and len(values) <= MOST_UNKNOWNS and agree(single, np.array(values)):
        elimination = eliminate(rows)
    return DualWorking(unknowns, points, rows, values, single is not None, elimination)


class Family(NamedTuple):
    """Every α that solves dependent equations."""

    free: list[int]  # the margin SVs whose α may be chosen
    others: dict[int, tuple[Number, Array]]  # each other α, as a constant + slopes @ the free α


def family_of(result: Result) -> Family:
    margin, y, alpha = result.having(MARGIN_SV), result.y, result.alpha
    G = _products_from_first(result, margin)
    rest = _spanning(G)
    outside = [k for k in range(1, len(margin)) if k not in rest]
    members, free = margin[[0, *rest]], margin[outside]
    # Each free point is an affine combination of the members, so it can take over their weight.
    shares = solve_linear(G[np.ix_(rest, rest)], G[np.ix_(rest, outside)]) if rest else G[:0, 1:]
    shares = tidy(np.vstack([1 - shares.sum(axis=0), shares]), 1)
    others = {}
    for i, share in zip(members, shares, strict=True):
        slopes = -y[i] * y[free] * share
        others[int(i)] = total(np.append(-slopes * alpha[free], alpha[i])), slopes
    return Family(free.tolist(), others)


def _products_from_first(result: Result, points: Array) -> Array:
    """Return each (xᵢ − x₀)·(xⱼ − x₀), where x₀ is the first of the points."""
    if result.problem.kernel.explicit:
        Z = result.problem.features[points]
        return (Z - Z[0]) @ (Z - Z[0]).T
    K = inner_products(result.problem, points, points)
    return K - K[0] - K[:, :1] + K[0, 0]


def _spanning(G: Array) -> list[int]:
    """Pick vectors that span the rest, each time the farthest from the span so far."""
    picked, small = [], 0 if G.dtype == object else FLOAT_ERROR * G.max()
    while G.diagonal().max() > small:
        k = int(G.diagonal().argmax())
        picked.append(k)
        G = G - np.outer(G[k], G[k]) / G[k, k]  # take from each vector its part along this one
    return sorted(picked)

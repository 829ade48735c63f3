"""A try as the primal method works it: in the coordinates of w, with no table of inner products.

All rests on Σαᵢyᵢ(xᵢ, 1) = (w, 0), which is w = Σαᵢyᵢxᵢ and Σαᵢyᵢ = 0 in one.
"""

from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, zero_like
from svmlib.core.roles import MARGIN_SV, NOISE_SV
from svmlib.teach.maths.equations import Group, margin_rows
from svmlib.teach.maths.rounding import add_rows, minus, product, tidy
from svmlib.teach.maths.systems import Elimination, eliminate, independent
from svmlib.teach.maths.tries import Try


class Needed(NamedTuple):
    """A system solved from only as many of its equations as it needs."""

    rows: Array  # all of them
    used: list[int]  # their places among the equations
    has_spare: bool  # others say something, which follows from these
    elimination: Elimination | None  # None if the points differ only in digits that floats lose


class SumForW(NamedTuple):
    """(w, 0) = the free α @ columns + constant."""

    alpha: Array
    free: list[Group]  # the margin SVs whose α is unknown
    chosen: list[int]  # those whose α may be chosen, as it is one of many
    known: list[int]  # those, and the noise SVs
    columns: Array
    constant: Array
    w: Array

    @property
    def balance(self) -> Array:
        """Σαᵢyᵢ, as a coefficient for each free α and then a constant."""
        return np.append(self.columns[:, -1], self.constant[-1])


class WInAlpha(NamedTuple):
    """w in terms of the free α, once Σαᵢyᵢ = 0 has removed one of them."""

    removed: int | None  # its place among the free α; None if the symmetry ensures Σαᵢyᵢ = 0
    slopes: Array  # the removed α: a coefficient for each that is kept, and then a constant
    forms: Array  # w likewise: a row for each α that is kept, and then the constant
    margin_equations: Needed  # in the α that are kept, and b


def sum_for_w(found: Try) -> SumForW:
    alpha, groups = tidy(found.alpha, abs(found.alpha).max()), found.equations.free
    signed = _lifted(found) * found.problem.y[:, None]
    columns = np.array([add_rows(signed[list(group)]) for group in groups])
    unknown = independent(columns)
    free = [groups[k] for k in unknown]
    chosen = [i for group in groups if group not in free for i in group]
    known = sorted([*found.having(NOISE_SV).tolist(), *chosen])
    terms = signed * alpha[:, None]
    constant = add_rows(terms[known]) + zero_like(terms[0])
    return SumForW(alpha, free, chosen, known, columns[unknown], constant, add_rows(terms)[:-1])


def margins_fix_the_line(found: Try) -> bool:
    """Say whether the margin SVs are enough to give w and b by themselves."""
    lifted = _lifted(found)[found.having(MARGIN_SV)]
    return len(independent(lifted)) == lifted.shape[1]


def line_from_margins(found: Try) -> Needed:
    """Solve the margin equations for the coordinates of w, and b."""
    y, Z = found.equations.y, found.problem.features[found.having(MARGIN_SV)]
    return _solve(margin_rows(y, Z, zero_like(y)))


def alpha_from_w(w_sum: SumForW) -> Needed:
    """With w known, solve the sum for the free α, coordinate by coordinate."""
    right = minus(np.append(w_sum.w, zero_like(w_sum.w[:1])), w_sum.constant)
    return _solve(np.column_stack([w_sum.columns.T, right]))


def w_in_alpha(found: Try, w_sum: SumForW) -> WInAlpha:
    """Put the sum for w into the margin equations."""
    forms, balance = np.vstack([w_sum.columns, w_sum.constant]), w_sum.balance
    removed, slopes = None, balance[:0]
    if balance[:-1].any():
        removed = int(balance[:-1].nonzero()[0][-1])
        slopes = -np.delete(balance, removed) / balance[removed]
        forms = minus(np.delete(forms, removed, axis=0), -np.outer(slopes, forms[removed]))
    forms = forms[:, :-1]
    scores = product(found.problem.features[found.having(MARGIN_SV)], forms.T)
    rows = margin_rows(found.equations.y, scores[:, :-1], scores[:, -1])
    return WInAlpha(removed, slopes, forms, _solve(rows))


def _lifted(found: Try) -> Array:
    return np.column_stack([found.problem.features, abs(found.problem.y)])


def _solve(rows: Array) -> Needed:
    used = independent(rows[:, :-1])
    has_spare = any(row.any() for row in np.delete(rows, used, axis=0))
    is_enough = len(used) == rows.shape[1] - 1
    return Needed(rows, used, has_spare, eliminate(rows[used]) if is_enough else None)

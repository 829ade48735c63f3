"""The support vectors are right if they are the points with α > 0 in one optimum.

For a hard margin, some books count all the points on the margin lines, so that is right too.
"""

import math
from collections.abc import Mapping

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.roles import Role
from svmlib.teach.marking.readers.roles import SV
from svmlib.teach.marking.readers.support import Support
from svmlib.teach.marking.rules.optima import Optima, Ranges
from svmlib.teach.marking.rules.records import Accepted, Attempt, Reason


def fit(attempt: Attempt) -> Accepted | None:
    optima, support = attempt.optima, attempt.answers["support"]
    alpha = fitting_alpha(optima, support, attempt.right_ranges("alpha"), attempt.right_roles())
    if alpha is not None:
        return Accepted({"alpha": alpha})
    if support.points == on_hard_margin(optima):
        return Accepted(remarks=[Reason("check.support_definitions")])
    return None


def diagnose(attempt: Attempt) -> list[Reason]:
    optima, support = attempt.optima, attempt.answers["support"]
    broken = impossible_point(optima, support) or disagreement(attempt, support)
    if is_miscounted(optima, support):
        slip = "check.support_from_one" if support.first == 1 else "check.support_from_zero"
        return [broken, Reason(slip)]
    if support.first == 0 and broken.i is not None:
        return [broken, Reason("check.support_index", broken.i)]
    return [broken]


def impossible_point(optima: Optima, support: Support) -> Reason | None:
    """Find a point that is named, or left out, against every optimum."""
    s = optima.solution
    for i, claim in support.claims(len(s.y)).items():
        if (claim == SV) == (s.alpha[i] > 0) or optima.alpha(None, {i: claim}) is not None:
            continue
        if claim != SV:
            return Reason("check.support_missing", i)
        if i in on_hard_margin(optima):
            return Reason("check.support_idle", i)
        return Reason("check.support_extra", i)
    return None


def disagreement(attempt: Attempt, support: Support) -> Reason:
    """Each point is possible by itself, so they clash with the roles, with α or with each other."""
    optima, alpha, roles = attempt.optima, attempt.right_ranges("alpha"), attempt.right_roles()
    for i, claim in support.claims(len(optima.solution.y)).items():
        if roles and (roles[i] is Role.NON_SV) == (claim == SV):
            return Reason("check.support_roles", i)
        if alpha is not None and optima.alpha(alpha, {i: claim}) is None:
            return Reason("check.support_alpha", i)
    if fitting_alpha(optima, support, None, {}) is None:
        return Reason("check.support_together")
    return Reason("check.support_other_alpha")


def is_miscounted(optima: Optima, support: Support) -> bool:
    """Whether it would be right if counted from 0 in place of 1, or the other way round."""
    if support.first is None:
        return False
    step = 1 if support.first == 1 else -1
    moved = Support(frozenset(i + step for i in support.points), 1 - support.first)
    if not moved.points <= set(range(len(optima.solution.y))):
        return False
    if moved.points == on_hard_margin(optima):
        return True
    return fitting_alpha(optima, moved, None, {}) is not None


def fitting_alpha(
    optima: Optima, support: Support, alpha: Ranges | None, roles: Mapping[int, str]
) -> Array | None:
    """Return an optimal α in the ranges, with these roles, that is positive at just the support."""
    if any((role is Role.NON_SV) == (i in support.points) for i, role in roles.items()):
        return None
    return optima.alpha(alpha, roles or support.claims(len(optima.solution.y)))


def on_hard_margin(optima: Optima) -> frozenset[int]:
    """Return the points on the lines of a hard margin. A soft margin gives none."""
    s = optima.solution
    if s.C < math.inf:
        return frozenset()
    return frozenset(np.flatnonzero(abs(s.margins - 1) <= optima.errors["slack"]).tolist())

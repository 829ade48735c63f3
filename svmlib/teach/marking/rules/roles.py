"""The roles are right if one optimal α gives them all. That must be the student's α, if any."""

import math

from svmlib.core.roles import Role
from svmlib.teach.marking.readers.roles import SV
from svmlib.teach.marking.rules.optima import agrees, role_within
from svmlib.teach.marking.rules.records import Accepted, Attempt, Reason
from svmlib.teach.marking.rules.support import on_hard_margin


def fit(attempt: Attempt) -> Accepted | None:
    optima, roles, ranges = attempt.optima, attempt.answers["roles"], attempt.right_ranges("alpha")
    if (alpha := optima.alpha(ranges, roles)) is not None:
        return Accepted({"alpha": alpha})
    # As in the support, "SV" may stand for every point on the lines of a hard margin.
    if {i for i, role in roles.items() if role is not Role.NON_SV} == on_hard_margin(optima):
        others = {i: role for i, role in roles.items() if role != SV}
        if Role.NOISE_SV not in others.values() and optima.alpha(ranges, others) is not None:
            return Accepted(remarks=[Reason("check.support_definitions")])
    return None


def diagnose(attempt: Attempt) -> list[Reason]:
    optima, roles, alpha = attempt.optima, attempt.answers["roles"], attempt.right_ranges("alpha")
    s = optima.solution
    for i, claimed in roles.items():
        if claimed is Role.NOISE_SV and s.C == math.inf:
            return [Reason("check.roles_hard", i)]

    values = s.alpha if alpha is None else alpha.value
    for i, claimed in roles.items():
        agrees_with_alpha = agrees(claimed, role_within(values[i], values[i], s.C))
        if agrees_with_alpha and agrees(claimed, s.roles[i]):
            continue  # which spares the search
        if alpha is not None and not agrees_with_alpha:
            if optima.alpha(alpha, {i: claimed}) is None:
                return [Reason(f"check.roles_alpha_{claimed}", i)]
        elif optima.alpha(None, {i: claimed}) is None:
            return [Reason(f"check.roles_{claimed}", i)]

    # Each role is possible by itself.
    if optima.alpha(None, roles) is None:
        return [Reason("check.roles_together")]
    return [Reason("check.roles_other_alpha")]

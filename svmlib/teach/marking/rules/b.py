"""b is right anywhere in the interval that the KKT conditions leave."""

import math

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.roles import Role
from svmlib.teach.marking.rules.optima import Optima, Ranges
from svmlib.teach.marking.rules.records import Accepted, Attempt, Reason, first_flagged


def fit(attempt: Attempt) -> Accepted | None:
    b = attempt.optima.b(attempt.ranges["b"])
    return None if b is None else Accepted({"b": np.array([b])})


def diagnose(attempt: Attempt) -> list[Reason]:
    optima, b = attempt.optima, attempt.ranges["b"]
    s = optima.solution
    i = most_broken_point(optima, b.value[0], attempt.optimum.get("alpha", s.alpha))
    if optima.margins(b.value[0])[i] >= 1:
        broken = Reason("check.b_outside", i)
    else:
        broken = Reason("check.b_inside" if s.C < math.inf else "check.b_inside_hard", i)
    return [broken, *usual_slips(optima, b)]


def most_broken_point(optima: Optima, b: Number, alpha: Array) -> int:
    """Return the point whose KKT condition this b breaks most."""
    shortfall = 1 - optima.margins(b)
    # αᵢ < C  ⇒  yᵢf(xᵢ) ≥ 1        αᵢ > 0  ⇒  yᵢf(xᵢ) ≤ 1
    broken = np.where(shortfall > 0, alpha < optima.solution.C, alpha > 0)
    return int(np.where(broken, np.abs(shortfall), 0).argmax())


def usual_slips(optima: Optima, b: Ranges) -> list[Reason]:
    """Recognise the wrong sign, and a b taken from a point that need not lie on its margin."""
    s, slips = optima.solution, []
    if optima.intercepts(Ranges(-b.value, -b.high, -b.low)):
        slips.append(Reason("check.b_sign"))
    gives_b = b.holds(s.edge)
    is_noise = np.array([role is Role.NOISE_SV for role in s.roles])
    if (j := first_flagged(gives_b & is_noise)) is not None:
        slips.append(Reason("check.b_from_noise", j=j))
    if not slips and (j := first_flagged(gives_b)) is not None:
        slips.append(Reason("check.b_from_non_sv", j=j))
    return slips

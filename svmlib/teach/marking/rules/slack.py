"""ξ is right if one optimal b gives all of it. That must be the student's b, if there is one."""

import math

import numpy as np

from svmlib.core.arithmetic import as_type_of
from svmlib.core.formulas import slack_of
from svmlib.teach.marking.rules.optima import NORM_ERROR, Optima, Ranges
from svmlib.teach.marking.rules.records import Accepted, Attempt, Reason, first_flagged


def fit(attempt: Attempt) -> Accepted | None:
    b = attempt.optima.b(attempt.right_ranges("b"), attempt.ranges["slack"])
    if b is None:
        return None
    return Accepted({"b": np.array([b]), "slack": slack_of(attempt.optima.margins(b))})


def diagnose(attempt: Attempt) -> list[Reason]:
    optima, slack, b = attempt.optima, attempt.ranges["slack"], attempt.right_ranges("b")
    if (i := first_flagged(slack.high < 0)) is not None:
        return [Reason("check.slack_negative", i)]
    if optima.solution.C == math.inf:
        return [Reason("check.slack_hard", first_flagged(slack.low > 0))]
    reasons = broken_definition(optima, slack, b)
    if b is not None and optima.intercepts(None, slack):
        reasons.append(Reason("check.slack_other_b"))
    elif are_distances(optima, slack, b):
        reasons.append(Reason("check.slack_distance"))
    return reasons


def broken_definition(optima: Optima, slack: Ranges, b: Ranges | None) -> list[Reason]:
    """Find a point that breaks ξ = max(0, 1 − y·f(x)), or two that need different b."""
    allowed = optima.intercepts(b)
    assert allowed is not None  # b is right
    low, high = allowed
    floors, ceilings = optima.intercepts_by_point(slack)
    i = first_flagged((floors > high) | (ceilings < low))
    if i is None:
        i, j = sorted([int(floors.argmax()), int(ceilings.argmin())])
        return [Reason("check.slack_two_b", i, j)]
    margin = optima.margins(low)[i]
    if slack.high[i] >= 1 - margin:
        return [Reason("check.slack_too_large", i)]
    reasons = [Reason("check.slack_too_small", i)]
    if slack.holds(0)[i] and margin > 0:
        reasons.append(Reason("check.slack_correct_side"))
    return reasons


def are_distances(optima: Optima, slack: Ranges, b: Ranges | None) -> bool:
    """Whether the numbers are ξ/‖w‖."""
    s = optima.solution
    if s.margin_width == math.inf:
        return False
    norm, error = as_type_of(s.X, 2 / s.margin_width), as_type_of(s.X, NORM_ERROR)
    scaled = Ranges(slack.value * norm, slack.low * (norm - error), slack.high * (norm + error))
    return optima.intercepts(b, scaled) is not None

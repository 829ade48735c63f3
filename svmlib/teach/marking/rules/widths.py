"""The margin 1/‖w‖ and the margin width 2/‖w‖ are the same in every optimum."""

import math

from svmlib.teach.marking.readers.numbers import Typed
from svmlib.teach.marking.rules.optima import NORM_ERROR, Optima
from svmlib.teach.marking.rules.records import Accepted, Attempt, Reason

OVER_NORM = {"margin": 1, "margin_width": 2}  # each is this number over ‖w‖


def fit(name: str, attempt: Attempt) -> Accepted | None:
    optima, (number,) = attempt.optima, attempt.answers[name]
    margin = optima.solution.margin_width / 2
    return Accepted() if stands_for(optima, number, OVER_NORM[name] * margin) else None


def diagnose(name: str, attempt: Attempt) -> list[Reason]:
    optima, (number,) = attempt.optima, attempt.answers[name]
    margin = optima.solution.margin_width / 2
    if margin == math.inf:
        return [Reason("check.margin_flat")]
    if name == "margin" and stands_for(optima, number, 2 * margin):
        return [Reason("check.margin_is_width")]
    if name == "margin_width" and stands_for(optima, number, margin):
        return [Reason("check.margin_is_half")]
    broken = Reason("check.margin_wrong" if name == "margin" else "check.margin_width_wrong")
    return [broken, slip_or_advice(optima, number, OVER_NORM[name])]


def slip_or_advice(optima: Optima, number: Typed, numerator: int) -> Reason:
    s = optima.solution
    margin = s.margin_width / 2
    if stands_for(optima, number, numerator * margin * margin):
        return Reason("check.margin_no_root")
    if stands_for(optima, number, numerator):
        return Reason("check.margin_functional")
    if stands_for(optima, number, 1 / margin):
        return Reason("check.margin_is_norm")
    if s.slack.any():
        return Reason("check.margin_soft")
    return Reason("check.margin_from_alpha" if s.w is None else "check.margin_from_w")


def stands_for(optima: Optima, number: Typed, value: float) -> bool:
    """Compare with a value that comes from ‖w‖, and so is a float even in exact mode."""
    error = NORM_ERROR + 4 * optima.errors["slack"]
    return bool(number.low <= value * (1 + error) and number.high >= value * (1 - error))

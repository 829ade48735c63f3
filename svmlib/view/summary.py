"""A solution in words and numbers, for its figure and its table."""

import math
from collections import Counter

from svmlib.core.roles import Role
from svmlib.core.solution import Solution, kernel_of
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers import show

MOST_WEIGHTS = 5
SIGNS = {1: "+1", -1: "−1"}


def summary(solution: Solution) -> list[str]:
    """Return C, w (or the kernel and ‖w‖), b, the margin width and Σξ, each as a short text."""
    parts = [say("figure.hard_margin") if math.isinf(solution.C) else f"C = {show(solution.C)}"]
    if solution.w is not None:
        weights = ", ".join(show(weight) for weight in solution.w[:MOST_WEIGHTS])
        weights += ", …" if len(solution.w) > MOST_WEIGHTS else ""
        parts.append(f"w = {weights}" if len(solution.w) == 1 else f"w = ({weights})")
    if caption := kernel_of(solution).caption(lambda value: show(type(solution.b)(value))):
        parts += [caption, f"‖w‖ = {show(2 / solution.margin_width)}"]
    low, high = solution.b_interval
    if low < high:
        parts.append(say("figure.b_interval", b=show(solution.b), low=show(low), high=show(high)))
    else:
        parts.append(f"b = {show(solution.b)}")
    parts.append(say("figure.margin_width", width=show(solution.margin_width)))
    return [*parts, f"Σξ = {show(solution.slack.sum())}"]


def role_counts(solution: Solution) -> dict[Role, str]:
    counts = Counter(solution.roles)
    return {
        role: say("figure.role_count", role=say(f"core.{role.value}"), count=counts[role])
        for role in Role
    }


def class_name(solution: Solution, sign: int) -> str:
    """Return the class's sign, with the user's label unless that is the sign itself."""
    if tuple(solution.classes) == (-1, 1):
        return say("figure.class_name", sign=SIGNS[sign])
    name = shorten(solution.classes[sign > 0])
    return say("figure.named_class", name=name, sign=SIGNS[sign])

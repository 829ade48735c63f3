"""Mark an answer by the optimality conditions, so that every right answer passes."""

import reprlib
from numbers import Real
from typing import Any

from svmlib.core.arithmetic import Number
from svmlib.core.inputs.names import by_name
from svmlib.core.kernels import Kernel
from svmlib.core.solution import Solution
from svmlib.teach.marking.judge import judge
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.read import read_answers
from svmlib.teach.marking.reference import reference
from svmlib.teach.marking.reply import reply
from svmlib.teach.marking.verdict import Mark, Verdict
from svmlib.text import say

TOLERANCE = 1e-4


def check(
    X: Any,
    y: Any,
    C: Number,
    *,
    alpha: Any = None,
    w: Any = None,
    b: Any = None,
    slack: Any = None,
    roles: Any = None,
    support: Any = None,
    margin: Any = None,
    margin_width: Any = None,
    b_interval: Any = None,
    line: Any = None,
    kernel: Kernel | None = None,
    tolerance: float = TOLERANCE,
) -> Verdict:
    """Mark each part of an answer that is given. They pass if one optimum fits them all.

    Give numbers, or text such as "(2/3, −0.125)". Integers and fractions are exact; a decimal
    with two places or two significant digits stands for all that rounds to it. Floats from a
    program may be off by `tolerance` times the largest entry of the same answer.

    `support` is a list of indices from 0, or text such as "x1, x3" or "(3, 3), (1, 1)".
    `margin` is 1/‖w‖, and `margin_width` is 2/‖w‖. `line` is an equation such as "x1 + x2 = 4".
    """
    given = {
        "alpha": alpha,
        "w": w,
        "b": b,
        "slack": slack,
        "roles": roles,
        "support": support,
        "margin": margin,
        "margin_width": margin_width,
        "b_interval": b_interval,
        "line": line,
    }
    return mark(reference(X, y, C, kernel), tolerance=tolerance, **in_order_of(X, given))


def mark(
    solution: Solution, *, tolerance: float = TOLERANCE, alpha_known: bool = False, **given: Any
) -> Verdict:
    """Do the work of `check` for a solved problem. `alpha_known` says that the question gave α."""
    if not (isinstance(tolerance, Real) and 0 <= tolerance < 1):
        raise ValueError(say("check.bad_tolerance", value=reprlib.repr(tolerance)))
    answers, unreadable = read_answers(solution, given)
    marks = reply(judge(solution, answers, float(tolerance), alpha_known))
    marks |= {name: Mark(None, PARTS[name].label, why) for name, why in unreadable.items()}
    in_order = {name: marks[name] for name in PARTS if name in marks}
    return Verdict(in_order, note="" if marks else say("check.nothing"))


def in_order_of(X: Any, given: dict[str, Any]) -> dict[str, Any]:
    """Match each answer that is a Series to the names of X's rows, or of its columns."""
    ordered = dict(given)
    for name, value in given.items():
        entry_for = PARTS[name].entry_for if name in PARTS else "point"  # an exercise's own part
        if entry_for:
            ordered[name] = by_name(name, value, X, rows=entry_for == "point")
    return ordered

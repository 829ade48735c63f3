"""Mark an answer by the optimality conditions, so that every right answer passes."""

import reprlib
from fractions import Fraction
from numbers import Real
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.formulas import slack_of
from svmlib.core.inputs.names import by_name
from svmlib.core.kernels import Kernel
from svmlib.core.solution import Solution
from svmlib.teach.marking import slips
from svmlib.teach.marking.optima import Optima, places, simplest
from svmlib.teach.marking.parts import SYMBOLS
from svmlib.teach.marking.readers.entries import Unreadable
from svmlib.teach.marking.readers.numbers import (
    Numbers,
    is_interval,
    read_interval,
    read_numbers,
    within,
)
from svmlib.teach.marking.readers.roles import read_roles
from svmlib.teach.marking.reference import reference
from svmlib.teach.marking.reply import join, too_rounded
from svmlib.teach.marking.support import (
    Support,
    fitting_alpha,
    on_hard_margin,
    read_support,
    support_fault,
)
from svmlib.teach.marking.verdict import Verdict
from svmlib.teach.marking.widths import OVER_NORM, fits, read_width, width_fault, width_of
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers.writing import show

MOST_SHOWN = 12  # entries of one vector, among the exact values
TOLERANCE = 1e-4
NEAR = (1e-6, 1e-5, 1e-4, 2e-4, 5e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05)  # to suggest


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
    kernel: Kernel | None = None,
    tolerance: float = TOLERANCE,
) -> Verdict:
    """Mark the parts of an answer that are given. They pass if one optimum fits them all.

    Give numbers, or text such as "(2/3, −0.125)". Integers and fractions are exact; a decimal
    with two or more significant digits stands for all that rounds to it. Floats from a program
    may be off by `tolerance` times the largest entry of the same answer.

    `support` is a list of indices from 0, or text that names points from 1, such as "x1, x3".
    `margin` is 1/‖w‖, and `margin_width` is 2/‖w‖.
    """
    solution = reference(X, y, C, kernel)
    vectors = {"alpha": alpha, "w": w, "slack": slack, "roles": roles}
    return mark(
        solution,
        **in_order_of(X, vectors),
        b=b,
        support=support,
        margin=margin,
        margin_width=margin_width,
        b_interval=b_interval,
        tolerance=tolerance,
    )


def in_order_of(X: Any, answers: dict[str, Any]) -> dict[str, Any]:
    """Match each answer that is a Series to the names of X: w to its columns, the rest to rows."""
    return {name: by_name(name, value, X, rows=name != "w") for name, value in answers.items()}


def mark(
    solution: Solution,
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
    tolerance: float = TOLERANCE,
    alpha_known: bool = False,
) -> Verdict:
    """Do the work of `check` for a solved problem. `alpha_known` says that the question gave α."""
    if not (isinstance(tolerance, Real) and 0 <= tolerance < 1):
        raise ValueError(say("check.bad_tolerance", value=reprlib.repr(tolerance)))
    if b_interval is None and is_interval(b):
        b, b_interval = None, b
    widths = {"margin": margin, "margin_width": margin_width}
    answers = (alpha, w, b, slack, roles, support, *widths.values(), b_interval)
    if all(answer is None for answer in answers):
        return Verdict(False, say("check.nothing"))
    if w is not None and solution.w is None:
        return Verdict(False, say("check.w_with_kernel"))
    n, features = places(solution).shape
    parts = [("alpha", alpha, n), ("w", w, features), ("b", b, 1), ("slack", slack, n)]
    try:
        typed = {
            name: read_numbers(SYMBOLS[name], value, count, solution.C if name == "alpha" else None)
            for name, value, count in parts
            if value is not None
        }
        typed |= {
            name: read_width(symbol(name), value)
            for name, value in widths.items()
            if value is not None
        }
        chosen = None if support is None else read_support(label("support"), support, n)
        claimed = {} if roles is None else dict(enumerate(read_roles(label("roles"), roles, n)))
        ends = [] if b_interval is None else read_interval(label("b_interval"), b_interval)
    except Unreadable as unreadable:
        return Verdict(False, str(unreadable))

    optima = Optima(solution)
    numbers = tolerant(solution, typed, float(tolerance))
    found, wrong = match(optima, numbers, claimed, chosen)
    alpha_box = optima.box("alpha", numbers["alpha"]) if "alpha" in numbers else None
    if chosen and wrong == "support":
        fault = support_fault(optima, chosen, alpha_box, claimed)
    elif wrong in OVER_NORM:
        fault = near_miss(optima, wrong, numbers, claimed, float(tolerance))
        fault = fault or width_fault(optima, wrong, numbers[wrong][0])
    elif wrong:
        known = found.get("alpha", solution.alpha if alpha_known else None)
        with np.errstate(over="ignore", invalid="ignore"):  # a wild answer may overflow floats
            fault = near_miss(optima, wrong, numbers, claimed, float(tolerance))
            fault = fault or slips.diagnose(optima, wrong, numbers, claimed, known)
    else:
        fault = slips.interval_fault(optima, within(ends, float(tolerance), 1)) if ends else ""
    if fault:
        praise = [say("check.right_so_far", parts=listed(found))] if found else []
        return Verdict(False, join(*praise, fault))
    sentences = [say("check.right", parts=listed(found))] if found else []
    if optima.exact:
        sentences += exact_values(numbers, found)
    if chosen and fitting_alpha(optima, chosen, alpha_box, claimed) is None:
        sentences.append(say("check.support_definitions"))
    if ends:
        low, high = map(slips.quote, solution.b_interval)
        sentences.append(say("check.interval_right", low=low, high=high))
    return Verdict(True, join(*sentences))


def tolerant(solution: Solution, numbers: Numbers, tolerance: float) -> Numbers:
    """Apply the tolerance to each answer. Those that may be 0 need a size to measure it by."""
    least: dict[str, Number] = {"b": 1, "slack": 1}
    if solution.w is not None and not solution.w.any():  # the w that changes f by 1 over the data
        least["w"] = 1 / (np.ptp(places(solution), axis=0).max() or 1)
    return {name: within(numbers[name], tolerance, least.get(name, 0)) for name in numbers}


def match(
    optima: Optima, numbers: Numbers, roles: dict[int, str], support: Support | None = None
) -> tuple[dict[str, Array], str | None]:
    """Go through the parts in syllabus order, fitting one optimum to them.

    Return that optimum's values for the parts that fit, and the first part that does not.
    """
    s = optima.solution
    box = {name: optima.box(name, numbers[name]) for name in numbers if name in SYMBOLS}
    found: dict[str, Array] = {}
    if "alpha" in box:
        if (alpha := optima.alpha(box["alpha"], {})) is None:
            return found, "alpha"
        found["alpha"] = alpha
    if "w" in box and s.w is not None:
        if not box["w"].holds(s.w).all():
            return found, "w"
        found["w"] = s.w
    for name, slack in (("b", None), ("slack", box.get("slack"))):
        if name in box:
            if (interval := optima.intercepts(box.get("b"), slack)) is None:
                return found, name
            b: Number = simplest(*interval) if optima.exact else interval[0]
            values = {"b": np.array([b]), "slack": slack_of(optima.margins(b))}
            found |= {part: values[part] for part in ("b", name) if part in box}
    if roles:
        if (alpha := optima.alpha(box.get("alpha"), roles)) is None:
            return found, "roles"
        found |= dict.fromkeys(["alpha", "roles"] if "alpha" in box else ["roles"], alpha)
    if support:
        alpha = fitting_alpha(optima, support, box.get("alpha"), roles)
        if alpha is None and support.points != on_hard_margin(optima):
            return found, "support"
        if alpha is not None and "alpha" in box:
            found["alpha"] = alpha
        found["support"] = np.array(sorted(support.points))
    for name in OVER_NORM:
        if name in numbers:
            if not fits(optima, numbers[name][0], width_of(optima, name)):
                return found, name
            found[name] = np.array([width_of(optima, name)])
    return found, None


def near_miss(
    optima: Optima, wrong: str, numbers: Numbers, roles: dict[int, str], tolerance: float
) -> str:
    """If the wrong part lacks only precision, say so."""
    if wrong == "roles":
        return ""
    if any(number.computed for number in numbers[wrong]):

        def passing(tolerance: float) -> set[str]:
            return set(match(optima, tolerant(optima.solution, numbers, tolerance), roles)[0])

        if wrong in (most := passing(NEAR[-1])):
            enough = next(near for near in NEAR if near > tolerance and passing(near) == most)
            return say("check.near", name=symbol(wrong), enough=enough, tolerance=tolerance)
    loose = [number.loosened() for number in numbers[wrong]]
    if loose != numbers[wrong] and wrong in match(optima, numbers | {wrong: loose}, roles)[0]:
        return too_rounded(symbol(wrong), loose)
    return ""


def exact_values(numbers: Numbers, found: dict[str, Array]) -> list[str]:
    """Give the fractions that the decimals stood for."""
    equations = []
    for name, typed in numbers.items():
        values: list[Fraction] = found[name].tolist()
        rounded = [i for i, number in enumerate(typed) if number.radius]
        if name not in SYMBOLS or not rounded or not all(map(slips.short, values)):
            continue
        if name == "b":
            equations.append(f"b = {show(values[0])}")
        elif len(values) <= MOST_SHOWN:
            equations.append(f"{SYMBOLS[name]} = ({', '.join(map(show, values))})")
        elif len(rounded) <= MOST_SHOWN:  # part of a longer list would pass for all of it
            equations += [f"{numbered(SYMBOLS[name], i)} = {show(values[i])}" for i in rounded]
    values_text = say("check.comma").join(equations)
    return [say("check.exactly", values=values_text)] if equations else []


def symbol(part: str) -> str:
    return SYMBOLS.get(part) or f"{OVER_NORM[part]}/‖w‖"


def label(part: str) -> str:
    return SYMBOLS.get(part) or say(f"check.{part}")


def listed(parts: dict[str, Array]) -> str:
    return say("check.list_comma").join(map(label, parts))

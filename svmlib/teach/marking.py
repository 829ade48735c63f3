"""Mark an answer by the optimality conditions, so that every right answer passes."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.inputs import EXACT_LIMIT, count_points, read_c, read_problem
from svmlib.core.kernels import RBF, Kernel
from svmlib.core.solution import Role, Solution
from svmlib.core.solver import solve
from svmlib.teach import slips
from svmlib.teach.answers import Typed, Unreadable, read_numbers, read_roles
from svmlib.teach.optima import Optima, simplest
from svmlib.teach.verdict import Verdict
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers import show

SYMBOLS = {"alpha": "α", "w": "w", "b": "b", "slack": "ξ"}
MOST_SHOWN = 12  # entries of one vector, among the exact values

Numbers = dict[str, list[Typed]]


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
    kernel: Kernel | None = None,
) -> Verdict:
    """Mark any of α, w, b, the slack and the roles. They pass if one optimum fits them all.

    Give numbers, or text such as "(2/3, −0.125)". Integers and fractions are exact; a decimal
    with two or more significant digits stands for all that rounds to it.
    """
    return mark(reference(X, y, C, kernel), alpha=alpha, w=w, b=b, slack=slack, roles=roles)


def reference(X: Any, y: Any, C: Number, kernel: Kernel | None) -> Solution:
    """Solve the problem, in fractions wherever that is possible."""
    if isinstance(kernel, RBF) or count_points(X) > EXACT_LIMIT:
        return solve(X, y, C, kernel=kernel)
    points = np.frompyfunc(meant, 1, 1)(read_problem("solve", X, y, kernel, exact=True).X)
    return solve(points, y, meant(read_c(C, exact=True)), kernel=kernel, exact=True)


def meant(value: Number) -> Number:
    """Undo Python's division: with C=1/3, an α of "1/3" must not be above 0.3333333333333333."""
    if value == math.inf:
        return value
    simple = value.limit_denominator(10_000)
    return simple if float(simple) == float(value) and value.denominator > 10**9 else value


def mark(solution: Solution, *, roles: Any = None, **answers: Any) -> Verdict:
    """Do the work of `check` for a problem that is already solved."""
    given = [name for name in SYMBOLS if answers.get(name) is not None]
    if not given and roles is None:
        return Verdict(False, say("check.nothing"))
    if "w" in given and solution.w is None:
        return Verdict(False, say("check.w_with_kernel"))
    n, features = solution.X.shape
    counts = {"alpha": n, "w": features, "b": 1, "slack": n}
    try:
        numbers = {name: read_numbers(SYMBOLS[name], answers[name], counts[name]) for name in given}
        claimed = [] if roles is None else read_roles(label("roles"), roles, n)
    except Unreadable as unreadable:
        return Verdict(False, str(unreadable))

    optima, by_point = Optima(solution), dict(enumerate(claimed))
    found, wrong = match(optima, numbers, by_point)
    if wrong is None:
        exact = exact_values(numbers, found) if optima.exact else []
        return Verdict(True, slips.join(say("check.right", parts=listed(found)), *exact))

    loose = {name: [number.loosened() for number in numbers[name]] for name in numbers}
    if wrong in match(optima, loose, by_point)[0]:
        fault = say("check.too_rounded", name=label(wrong))
    else:
        with np.errstate(over="ignore", invalid="ignore"):  # a wild answer may overflow floats
            fault = diagnose(optima, wrong, numbers, by_point)
    praise = [say("check.right_so_far", parts=listed(found))] if found else []
    return Verdict(False, slips.join(*praise, fault))


def match(
    optima: Optima, numbers: Numbers, roles: dict[int, Role]
) -> tuple[dict[str, Array], str | None]:
    """Go through the parts in syllabus order, fitting one optimum to them.

    Return that optimum's values for the parts that fit, and the first part that does not.
    """
    s, box = optima.solution, {name: optima.box(name, numbers[name]) for name in numbers}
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
            values = {"b": np.array([b]), "slack": np.maximum(0 * b, 1 - optima.margins(b))}
            found |= {part: values[part] for part in ("b", name) if part in box}
    if roles:
        if (alpha := optima.alpha(box.get("alpha"), roles)) is None:
            return found, "roles"
        found |= dict.fromkeys(["alpha", "roles"] if "alpha" in box else ["roles"], alpha)
    return found, None


def diagnose(optima: Optima, wrong: str, numbers: Numbers, roles: dict[int, Role]) -> str:
    box = {name: optima.box(name, numbers[name]) for name in numbers}
    if wrong == "alpha":
        return slips.alpha_fault(optima, box["alpha"])
    if wrong == "w":
        return slips.w_fault(optima, box["w"], box.get("alpha"), box.get("b"))
    if wrong == "b":
        return slips.b_fault(optima, box["b"])
    if wrong == "slack":
        return slips.slack_fault(optima, box["slack"], box.get("b"))
    return slips.roles_fault(optima, roles, box.get("alpha"))


def exact_values(numbers: Numbers, found: dict[str, Array]) -> list[str]:
    """Give the fractions that the decimals stood for."""
    equations = []
    for name, typed in numbers.items():
        values: list[Fraction] = found[name].tolist()
        rounded = [i for i, number in enumerate(typed) if number.low < number.high]
        if not rounded or not all(map(slips.short, values)):
            continue
        if name == "b":
            equations.append(f"b = {show(values[0])}")
        elif len(values) <= MOST_SHOWN:
            equations.append(f"{SYMBOLS[name]} = ({', '.join(map(show, values))})")
        else:
            equations += [
                f"{numbered(SYMBOLS[name], i)} = {show(values[i])}" for i in rounded[:MOST_SHOWN]
            ]
    values_text = say("check.comma").join(equations)
    return [say("check.exactly", values=values_text)] if equations else []


def label(part: str) -> str:
    return SYMBOLS.get(part) or say("check.roles")


def listed(parts: dict[str, Array]) -> str:
    return say("check.list_comma").join(map(label, parts))

"""The one checker of printed working, and the problems that the tests of explanations share."""

import json
import math
import operator
import os
import random
import re
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from svmlib import RBF, FeatureMap, Polynomial, explain, set_language, solve
from svmlib.teach.maths.search import search
from svmlib.text import say
from tests.teach.board import evaluate, sides, statements

CASES = json.loads((Path(__file__).parents[1] / "cases/exact.json").read_text())
A = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
B = [[1, 2], [2, 3], [3, 3], [2, 1], [3, 2]], [1, 1, 1, -1, -1]
XOR = [[1, 1], [-1, -1], [1, -1], [-1, 1]], [-1, -1, 1, 1]
ORDERS = {r"\le": operator.le, r"\ge": operator.ge, "<": operator.lt, ">": operator.gt}
# Rules about any point i or j, and definitions.
GENERAL = r"^(?!.*\\sum).*_[ij]\b|x_j\) \+ b|\\dots|, z\)|^z = |^y = |^f\(x\) = 0$"
# The Lagrangian and its derivatives are about any w, b and α. test_explain.py checks them.
LAGRANGIAN = r"^L = |\\beta"
TITLES = {
    "primal": ["primal"],
    "products": ["products", "kernel"],
    "dual": ["dual"],
    "normal": ["w"],
    "intercept": ["b", "b_check"],
    "classifier": ["hyperplane", "boundary"],
    "slack_and_roles": ["table", "hard_table"],
    "kkt": ["kkt"],
    "duality": ["duality"],
}


def sample(cases, count):
    """Set ALL_CASES=1 to test every case."""
    if os.environ.get("ALL_CASES"):
        return cases
    return random.Random(0).sample(cases, min(count, len(cases)))


def arguments(case, exact=True):
    return {"kernel": Polynomial(case["degree"]) if case["degree"] else None, "exact": exact}


def solve_case(case, exact=True):
    C = math.inf if case["C"] == "inf" else Fraction(case["C"])
    return solve(case["X"], case["y"], C if exact else float(C), **arguments(case, exact))


def gram(case):
    X = np.array([[Fraction(v) for v in x] for x in case["X"]])
    return (X @ X.T + 1) ** case["degree"] if case["degree"] else X @ X.T


def meanings(solution, alpha=None, b=None):
    """Work every symbol out afresh from the problem, α and b."""
    X, y, C, kernel = solution.X, solution.y.tolist(), solution.C, solution.kernel
    b, mapped = solution.b if b is None else b, isinstance(kernel, FeatureMap)
    alpha = solution.alpha if alpha is None else alpha
    xs = list(X[:, 0] if X.shape[1] == 1 else X)

    def phi(x):
        z = np.array(kernel.phi(np.atleast_1d(x)), dtype=object) if mapped else np.atleast_1d(x)
        return z[0] if len(z) == 1 else z

    def K(x, z):
        if isinstance(kernel, RBF):
            return math.exp(-kernel.gamma * np.dot(x - z, x - z))
        dot = np.dot(phi(x), phi(z))
        return dot if mapped or not kernel else (kernel.gamma * dot + kernel.coef0) ** kernel.degree

    def g(z):
        return sum(a * sign * K(x, z) for a, sign, x in zip(alpha, y, xs, strict=True) if a)

    scores = [g(x) for x in xs]
    margins = [sign * (score + b) for sign, score in zip(y, scores, strict=True)]
    slack = [max(0, 1 - margin) for margin in margins]
    N = sum(alpha * y * scores)
    w = sum(a * sign * phi(x) for a, sign, x in zip(alpha, y, xs, strict=True))
    probe = np.array([Fraction(7 + 4 * k, 3) for k in range(X.shape[1])])
    return {
        **{"x_": xs, "y_": y, r"\alpha_": alpha, r"\alpha": alpha, r"\xi_": slack, "w_": w},
        **{"w": math.sqrt(abs(N)) if kernel and not mapped else w, "b": b, "C": C, "N": N, "K": K},
        **{"x": probe[0] if len(probe) == 1 else probe, "f": lambda z: g(z) + b},
        **{r"\phi": phi, "z": phi(probe), "kernel": bool(kernel) and not mapped},
        "P": N / 2 + (C * sum(slack) if C < math.inf else 0),
        "D": sum(alpha) - N / 2,
        "margins": margins,
        r"\xi": np.array(slack, dtype=object),
    }


def claims(text):
    """List the equations and inequalities that are about this problem's numbers."""
    return [
        s for s in statements(text) if sides(s)[1] and not re.search(f"{GENERAL}|{LAGRANGIAN}", s)
    ]


def holds(claim, names, exact=True):
    expressions, relations = sides(claim)
    values = [evaluate(expression, names) for expression in expressions]
    if re.search(r"\b[xz]\b.* 0$", claim) and len(values) == 2 and claim[0] != "f":
        values[1] = names["f"](names["x"])  # the hyperplane: its left side must be f(x)
    size = max(float(n) for n in re.findall(r"\d+(?:\.\d+)?", f"{claim} 1"))
    size *= 10.0 ** max(map(int, ["0", *re.findall(r"10\^\{(\d+)", claim)]))
    exact = exact and not re.search(r"sqrt|\.\d", claim)
    for (left, right), relation in zip(pairwise(values), relations, strict=True):
        error = 0 if exact else 1e-8 * size
        if relation == r"\approx" or (relation in ORDERS and not exact):
            error = 5e-3 * size * max(1, *map(abs, names[r"\alpha"]))
        if relation in ORDERS:
            slop = error if relation in (r"\le", "<") else -error
            if not ORDERS[relation](left, right + slop):
                return False
        elif np.max(np.abs(left - right)) > error:
            return False
    return True


def check(text, names, exact=True):
    """Assert every claim of the text, and return how many there are."""
    # A kernel's φ has no coordinates.
    found = [claim for claim in claims(text) if not (names["kernel"] and r"\phi" in claim)]
    for claim in found:
        assert holds(claim, names, exact), claim
    return len(found)


def is_long(value):
    return max(abs(value.numerator), value.denominator) >= 1000


def is_written_as(printed, value, in_decimals):
    """A short fraction must be printed exactly, unless the whole working is in decimals."""
    may_round = in_decimals or is_long(value)
    return evaluate(printed, {}) == (pytest.approx(value, rel=5e-4) if may_round else value)


def printed_alpha(steps):
    for statement in statements("\n".join(step.body for step in steps)):
        if re.match(r"\\alpha +(=|\\approx)", statement):
            return evaluate(sides(statement)[0][1], {})
    return None


def check_combinations(text, count):
    """Each "(2) - 3·(1) → (4)" must hold for any α and b, not only for the solution."""
    names = {r"\alpha_": [Fraction(k * k + 2, 7) for k in range(count)], "b": Fraction(5, 11)}
    residuals, text = {}, text.replace("\\\\\n&\\qquad {}", "")
    for how, number, equation in re.findall(r"(.*) \\to \((\d+)\): \\quad & (.*)", text):
        left, right = (evaluate(side, names) for side in equation.removesuffix(r" \\").split("="))
        residuals[number] = left - right
        if how.startswith("("):
            how = re.sub(r"\((\d+)\)", r"R_{\1}", how)
            assert evaluate(how, {"R_": list(residuals.values())}) == residuals[number], how


def check_try(solution, step, found):
    """The working of a try is true of its own α and b, and so is the verdict on it."""
    exact, names = solution.X.dtype == object, meanings(solution, found.alpha, found.b)
    if found.fault and found.fault.kind == "no_b":
        lower, upper = re.findall(r"\$b \\[gl]e (.+?)\$", step.body)[-2:]
        assert evaluate(lower, {}) >= evaluate(upper, {}) + (1e-9 if exact else 0)
        check_bounds(step.body, names, exact)
        text = step.body.split("| $i$")[0]
    else:
        text = step.body
        for i, _, margin, needs, mark in cells(text):
            true = names["margins"][int(i) - 1]
            assert evaluate(margin, {}) == pytest.approx(true, rel=1e-3, abs=1e-7)
            slop = 0 if exact else 1e-9
            holds = true >= 1 - slop if "ge" in needs else true <= 1 + slop
            assert holds == (mark == "✓")
        text = "\n".join(line for line in text.splitlines() if not line.startswith("|"))
    assert check(text, names, exact)
    if exact and "approx" not in text:
        check_combinations(text, len(solution.y))


def check_bounds(text, names, exact):
    """The b that a row gives as its bound puts that point exactly on its margin line."""
    for i, _, condition, bound in cells(text):
        y, edge = names["y_"][int(i) - 1], evaluate(sides(bound)[0][1], {})
        true = y - (y * names["margins"][int(i) - 1] - names["b"])
        if not exact or "." in condition + bound:
            assert edge == pytest.approx(true, rel=1e-3, abs=1e-7)
        else:
            assert edge == true
            assert evaluate(sides(condition)[0][0], {"b": edge}) == 1
        assert (sides(bound)[1] == sides(condition)[1]) == (y > 0)


def cells(markdown):
    rows = [line.strip("|").split("|") for line in markdown.splitlines() if line.startswith("|")]
    return [[cell.strip(" $") for cell in row] for row in rows[2:]]


def titled(steps, *keys, **values):
    """Return the one step that has any of these titles."""
    titles = [say(f"explain.{key}_title", **values) for key in keys]
    (step,) = (step for step in steps if step.title in titles)
    return step


def check_explanation(solution):
    """Check the dual working. Return its steps by name, each try by its index, and the symbols."""
    steps, story, exact = explain(solution).steps, search(solution), solution.problem.exact
    tries = {
        k: titled(steps, "try", "last_try", number=k + 1)
        for k, _ in enumerate(story.tries if story else [])
    }
    for k, step in tries.items():
        check_try(solution, step, story.tries[k])
    rest = {name: titled(steps, *keys) for name, keys in TITLES.items()}
    rest["plan"] = titled(steps, "plan" if story else "roles")
    if not story:
        rest["multipliers"] = titled(steps, "alpha")
    assert len(steps) == len(rest) + len(tries)
    names = meanings(solution, story.result.alpha if story else None)
    for name, step in rest.items():
        count = check(step.body, names, exact)
        assert count or name in ("primal", "products", "plan", "slack_and_roles", "kkt"), name
    assert not re.search(r"\d{13}", text_of(steps))
    return rest | tries, names


def in_both_languages(make):
    """Return the English steps, once the Chinese are seen to make the same claims."""
    english = make()
    set_language("zh")
    try:
        chinese = make()
    finally:
        set_language("en")
    for one, other in zip(english, chinese, strict=True):
        assert sorted(claims(one.body)) == sorted(claims(other.body))
        assert one.title != other.title
        assert not re.search(r"\d{10}|\bnan\b", one.body)
    return english


def text_of(steps):
    return "\n\n".join(step.body for step in steps)

"""What the tests of the primal, substitution and path explanations share."""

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

from svmlib import Polynomial, set_language, solve
from tests.teach.board import evaluate, sides, statements

CASES = json.loads((Path(__file__).parents[1] / "cases/exact.json").read_text())
A = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
B = [[1, 2], [2, 3], [3, 3], [2, 1], [3, 2]], [1, 1, 1, -1, -1]
ORDERS = {r"\le": operator.le, r"\ge": operator.ge, "<": operator.lt, ">": operator.gt}
RULES = r"_[ij]\b|\\phi|\bz\b|\\dots|\bx\b|^y = "  # about any point, so not about these numbers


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


def meanings(case, alpha, b, C):
    """Work every symbol out afresh from the problem, α and b. Here xᵢ stands for its index."""
    X, y, alpha = np.array(case["X"], dtype=object), np.array(case["y"]), np.array(alpha)
    scores, w = gram(case) @ (alpha * y), (alpha * y) @ X
    return {
        **{"x_": range(len(y)), "y_": y.tolist(), r"\alpha_": alpha, r"\alpha": alpha},
        **{"w_": w, "w": w[0] if len(w) == 1 else w, "b": b, "C": C},
        **{"f": lambda i: scores[i] + b, "N": (alpha * y) @ scores},
    }


def holds(statement, names, exact=True):
    expressions, relations = sides(statement)
    values = [evaluate(expression, names) for expression in expressions]
    size = max(float(n) for n in re.findall(r"\d+(?:\.\d+)?", f"{statement} 1"))
    rounded = r"\approx" in statement or (not exact and "=" not in statement)
    error = (5e-3 if rounded else 0 if exact and "sqrt" not in statement else 1e-8) * size
    error *= max(1, *map(abs, names.get(r"\alpha_", [1])))
    return all(
        ORDERS[relation](left - right, (error if relation in (r"\le", "<") else -error))
        if relation in ORDERS
        else np.max(np.abs(left - right)) <= error
        for (left, right), relation in zip(pairwise(values), relations, strict=True)
    )


def claims(text):
    return [s for s in statements(text) if sides(s)[1] and not re.search(RULES, s)]


def check(text, names, exact=True):
    """Assert every equation and inequality in the text, and return how many there are."""
    found = claims(text)
    for claim in found:
        assert holds(claim, names, exact), (claim, names)
    return len(found)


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

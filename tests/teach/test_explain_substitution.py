"""The working by substitution is true, and is Li Hang's on his own example."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest

from svmlib import RBF, explain, solve
from svmlib.core.arithmetic import solve_linear
from svmlib.teach.explain.substitution import substitution_steps, why_not_substitution
from tests.teach.board import evaluate
from tests.teach.methods import (
    CASES,
    A,
    B,
    check,
    claims,
    gram,
    holds,
    in_both_languages,
    meanings,
    sample,
    solve_case,
    text_of,
)

SMALL = [case for case in CASES if len(case["y"]) <= 3 and case.get("separable", True)]
SINGULAR = [
    {"X": X, "y": y, "C": C, "degree": None}
    for X, y in [
        ([[0], [1], [3]], [-1, 1, 1]),  # in a line
        ([[0], [1], [2]], [1, -1, 1]),  # and inseparable
        ([[1, 1], [1, 1], [0, 0]], [1, 1, -1]),  # a point twice
        ([[1, 1], [2, 0], [1, 1]], [1, 1, -1]),  # in both classes
        ([[1], [1], [1]], [1, -1, 1]),
        ([[1], [1]], [1, -1]),
    ]
    for C in ("1/10", "1", "7")
]


def check_case(case, exact):
    solution, y = solve_case(case, exact), np.array(case["y"])
    steps = {s.title: s.body for s in in_both_languages(lambda: substitution_steps(solution))}
    removed = int(re.search(r"alpha_(\d) =", steps["Remove one α"])[1]) - 1
    kept = [i for i in range(len(y)) if i != removed]

    def full(a):
        return np.insert(np.array(a, dtype=object), removed, sum(a))

    def s(*a):
        assert abs(full(a) @ y) < 1e-12
        return (full(a) * y) @ gram(case) @ (full(a) * y) / 2 - sum(full(a))

    def names(a):
        slopes = [(s(*(a + step)) - s(*(a - step))) / 2 for step in np.eye(len(a), dtype=int)]
        found = meanings(solution, full(a))
        return found | {"s": s, "d_": dict(zip(kept, slopes, strict=True))}

    def printed(text):
        """Read the values that the text gives to the α."""
        found = [
            re.fullmatch(r"\\alpha_(\d) (?:.*)(?:=|\\approx)([^a<>]*(?:frac[^a<>]*)?)", c)
            for c in claims(text)
        ]
        return {int(m[1]) - 1: evaluate(m[2], {}) for m in found if m}

    # Formulas for s and its derivatives hold at any α.
    text = re.sub(
        r"\\frac\{\\partial s\}\{\\partial \\alpha_(\d)\}", r"d_\1", "\n".join(steps.values())
    )
    identities = [claim for claim in claims(text) if claim[0] in "sd"]
    anywhere = names(np.array([Fraction(2, 7), Fraction(5, 3)][: len(kept)]))
    assert len(identities) > len(kept)
    assert [claim for claim in identities if not holds(claim, anywhere, exact)] == []

    working, *answer = re.split(
        "So the dual's|The dual cannot", steps["Look for a stationary point"]
    )
    if "feasible" in working:
        working = re.sub(r".*\\partial.*|so take.*", "", working)
        # The slopes are linear in α, so their values at 0 and at each unit vector give their zero.
        places = np.vstack([[0] * len(kept), np.eye(len(kept), dtype=int)]) + Fraction(0)
        at_zero, *at_units = (np.array([*names(a)["d_"].values()]) for a in places)
        a = solve_linear(np.array(at_units) - at_zero, -at_zero)
        assert [printed(working)[i] for i in kept] == pytest.approx(list(a), rel=5e-4, abs=1e-9)
        assert check(working, names(a), exact)
        if exact:
            assert ("not feasible" in working) == (min(a) < 0 or sum(a) > solution.C)
    if edges := steps.get("Search the edges"):
        working, *answer = re.split("So the dual's|The dual cannot", edges)
        least = evaluate(re.search(r"least of these values is \$(.*?)\$", working)[1], {})
        assert least == pytest.approx(-solution.objective, 5e-4)
        for edge in working.split("**On the edge**")[1:] if exact else []:
            formula = next(claim for claim in claims(edge) if claim[0] == "s").split("=")[1]
            if vertex := re.search(r"zero at \$\\alpha_\d = (.*?)\$", edge):
                t = evaluate(vertex[1], {})
                left, right = (evaluate(formula, {r"\alpha_": [t + h] * 3}) for h in (-1, 1))
                assert left == (pytest.approx(right, 2e-3) if "." in formula else right)
                assert ("not between" in edge) == (not 0 <= t <= solution.C)
    optimum = names(solution.alpha[kept])
    assert check(answer[0], optimum, exact) == len(y)
    assert ("not unique" in answer[0]) == (not solution.alpha_unique)


@pytest.mark.parametrize("exact", [True, False])
def test_every_line_is_true(exact):
    for case in sample(SMALL, 25) + SINGULAR:
        check_case(case, exact)


def test_example_7_1_reads_as_in_the_book():
    text = text_of(substitution_steps(solve(*A, math.inf, exact=True)))
    for line in (
        r"\alpha_3 = \alpha_1 + \alpha_2",
        r"4 \alpha_1^2 + \frac{13}{2} \alpha_2^2 + 10 \alpha_1 \alpha_2 - 2 \alpha_1 - 2 \alpha_2",
        r"\alpha_2 = -1 < 0",
        r"s\left(0, \frac{2}{13}\right) = -\frac{2}{13}",
        r"s\left(\frac{1}{4}, 0\right) = -\frac{1}{4}",
        r"\mathrm{sign}",
        r"\frac{1}{\lVert w \rVert}",
        r"\frac{2}{\lVert w \rVert}",
    ):
        assert line in text


def test_a_gaussian_kernel_is_worked_in_decimals():
    text = text_of(substitution_steps(solve([[0], [1]], [1, -1], math.inf, kernel=RBF(1))))
    assert rf"\alpha_1 \approx {1 / (1 - math.exp(-1)):.4g}" in text


def test_more_than_three_points_are_refused():
    assert why_not_substitution(solve(*A, 1)) is None
    with pytest.raises(ValueError, match=r"up to three points.*has 5 points"):
        explain(solve(*B, 1), method="substitution")

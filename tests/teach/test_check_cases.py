"""`check` against the exact cases, and its search for an optimum against SciPy's."""

import json
import math
from fractions import Fraction as F
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import linprog

from svmlib import Polynomial, solve
from svmlib.teach.marking.check import mark
from svmlib.teach.marking.reference import reference
from svmlib.teach.marking.reply import reply
from svmlib.teach.marking.rules.feasibility import feasible_point
from tests.teach.findings import findings_on, reasons_against

CASES = json.loads((Path(__file__).parents[1] / "cases" / "exact.json").read_text("utf-8"))
CASES = [case for case in CASES if "roles" in case]
NUDGE = F(1, 10**9)


def rounded(values):
    return [f"{float(value):#.3g}" for value in values]


def nudged(values, i):
    return [value + NUDGE * (j == i % len(values)) for j, value in enumerate(values)]


def extreme_alpha(case, K, C, alpha):
    """Let SciPy find a corner of the optimal set, and prove it optimal in fractions."""
    y = np.array(case["y"])
    rows = np.vstack([K * y, y, np.ones_like(y)])  # the same w, Σαy and Σα
    cost = np.random.default_rng(case["id"]).normal(size=len(y))
    found = linprog(cost, A_eq=rows, b_eq=(rows @ alpha).astype(float), bounds=(0, float(C))).x
    corner = np.array([F(a).limit_denominator(10**6) for a in found])
    assert (rows @ corner == rows @ alpha).all()
    return corner


@pytest.mark.parametrize("part", range(8))
def test_right_answers_pass_and_perturbed_ones_fail(part):
    for case in CASES[part::8]:
        X, y, degree, i = np.array(case["X"]), np.array(case["y"]), case["degree"], case["id"]
        C = math.inf if case["C"] == "inf" else F(case["C"])
        s = reference(case["X"], case["y"], case["C"], Polynomial(degree) if degree else None)
        low, high = F(case["b_low"]), F(case["b_high"])
        right = {"b": [(low + high) / 2]}
        right |= {key: list(map(F, case[key])) for key in ("alpha", "w", "slack") if case.get(key)}

        assert mark(s, roles=case["roles"], **right), i
        assert mark(s, **{key: rounded(values) for key, values in right.items()}), i
        for key in right.keys() - {"b"}:
            assert not mark(s, **right | {key: nudged(right[key], i)}), (i, key)

        K = (X @ X.T + 1) ** degree if degree else X @ X.T
        for b, beyond in ((low, low - NUDGE), (high, high + NUDGE)):
            slack = np.maximum(0, 1 - y * (K @ (s.alpha * y) + b))
            assert mark(s, b=b, slack=slack), i
            assert not mark(s, b=beyond), i

        if "alpha" in right:
            roles = list(case["roles"])
            roles[i % len(y)] = "margin_sv" if roles[i % len(y)] == "non_sv" else "non_sv"
            assert not mark(s, roles=roles), i
        else:
            alpha = extreme_alpha(case, K, C, s.alpha)
            roles = ["non_sv" if a == 0 else "noise_sv" if a == C else "margin_sv" for a in alpha]
            assert mark(s, alpha=alpha, roles=roles), i
            assert mark(s, alpha=rounded(alpha), roles=roles), i
            assert mark(s, roles=roles), i
            assert not mark(s, alpha=nudged(alpha, i)), i
            assert not mark(s, alpha=alpha, roles=case["roles"]), i


def test_feasible_point_agrees_with_scipy():
    random, outcomes = np.random.default_rng(0), set()
    for _ in range(150):
        A, low = random.integers(-2, 3, size=(3, 6)), random.integers(-1, 1, size=6)
        target, high = A @ random.integers(-1, 2, size=6), low + random.integers(1, 3, size=6)
        strict = random.random((2, 6)) < 0.3
        # Maximise the distance t from the strict bounds.
        walls = np.column_stack([np.vstack([-np.eye(6), np.eye(6)]), strict.ravel()])
        rows, bounds = np.column_stack([A, [0] * 3]), [(None, None)] * 6 + [(0, 1)]
        best = linprog([0] * 6 + [-1], walls, np.append(-low, high), rows, target, bounds)
        exact = [array.astype(object) * F(1) for array in (A, target, low, high)]
        x = feasible_point(*exact, tuple(strict), exact[2])
        assert (x is not None) == (best.success and -best.fun > 1e-9)
        if x is not None:
            assert (A @ x == target).all()
            assert np.where(strict, [low < x, x < high], [low <= x, x <= high]).all()
        outcomes.add(x is None)
    assert outcomes == {True, False}


def test_wild_answers_get_a_verdict_that_names_real_points():
    random = np.random.default_rng(0)
    words = ["0", "0", "1", "1/2", "-1", "2", "0.33", "0.5", "1e300", "1.5e-300"]
    for case in CASES[::6]:
        X, y, C = case["X"], case["y"], case["C"]
        counts = {"alpha": len(y), "w": len(X[0]), "b": 1, "slack": len(y), "roles": len(y)}
        for s in (reference(X, y, C, None), solve(X, y, C)) if not case["degree"] else ():
            for name, count in counts.items():
                pool = ["non", "margin", "noise"] if name == "roles" else words
                findings = findings_on(s, **{name: random.choice(pool, count)})
                for _, reason in reasons_against(findings):
                    assert {reason.i, reason.j} <= {None, *range(len(y))}
                mark = reply(findings)[name]
                assert mark.right or mark.reason.endswith((".", "?"))

"""Agreement with cvxpy, scikit-learn and SciPy, and the textbook QP of cvxpy_dual."""

import math
from fractions import Fraction

import cvxpy as cp
import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.svm import SVC

from svmlib import NotSeparableError, cvxpy_dual, solve
from tests.core.checks import (
    XOR,
    A,
    B,
    assert_optimal,
    cases,
    clouds,
    exam_problem,
    floats,
    penalty,
)

each_problem = pytest.mark.parametrize(
    ("count", "features", "C"),
    [(30, 1, 1), (60, 2, 0.01), (200, 2, 1), (200, 2, 30), (150, 8, 0.5), (20, 50, 10)],
)


@each_problem
def test_cvxpy_finds_the_same_primal(count, features, C):
    X, y = clouds(0, count, features)
    w, b = cp.Variable(features), cp.Variable()
    hinge = cp.sum(cp.pos(1 - cp.multiply(y, X @ w + b)))
    least = cp.Problem(cp.Minimize(cp.sum_squares(w) / 2 + C * hinge)).solve(cp.CLARABEL)
    solution = solve(X, y, C)
    assert solution.objective == pytest.approx(least, rel=1e-6)
    assert solution.w == pytest.approx(w.value, abs=1e-4)
    assert solution.b_interval[0] - 1e-4 <= b.value <= solution.b_interval[1] + 1e-4


@each_problem
def test_scikit_learn_finds_the_same_classifier(count, features, C):
    X, signs = clouds(1, count, features)
    y = np.where(signs > 0, "cat", "dog")
    svc, solution = SVC(kernel="linear", C=C, tol=1e-7).fit(X, y), solve(X, y, C)
    new, _ = clouds(2, 50, features)
    assert list(solution.classes) == list(svc.classes_)
    assert list(solution.support) == sorted(svc.support_)
    assert solution.decision_function(new) == pytest.approx(svc.decision_function(new), abs=1e-3)
    assert list(solution.predict(new)) == list(svc.predict(new))
    assert solution.score(X, y) == pytest.approx(svc.score(X, y))


@pytest.mark.parametrize("seed", range(15))
def test_roles_match_the_range_of_alpha_over_all_optima(seed):
    X, y = exam_problem(seed, most=30)
    solution = solve(X, y, 1, exact=True)
    # The optima are the feasible α that give the same w and the same Σα.
    rows = np.vstack([y * X.T, y, np.ones(len(y))])
    sums = floats([*solution.w, 0, solution.alpha.sum()])
    for i in np.flatnonzero(y * solution.decision_function(X) == 1):
        least, most = (
            sign * linprog(sign * np.eye(len(y))[i], A_eq=rows, b_eq=sums, bounds=(0, 1)).fun
            for sign in (1, -1)
        )
        role = "non_sv" if most < 1e-6 else "noise_sv" if least > 1 - 1e-6 else "margin_sv"
        assert solution.roles[i] == role
    assert_optimal(solution)


def test_a_large_problem_is_optimal():
    assert_optimal(solve(*clouds(3, 20_000, 3), 1), 1e-8)


SINGULAR = [
    case
    for case in cases("exact")[:60]
    if "w" in case and len(case["X"]) > len(case["X"][0])  # more points than the Gram's rank
] + [case | case["expected"] for case in cases("faults") if "w" in case["expected"]]


@pytest.mark.parametrize("case", SINGULAR, ids=lambda case: str(case["id"]))
def test_cvxpy_dual_reaches_the_optimum_on_a_singular_gram_matrix(case):
    X, C = floats(case["X"]), penalty(case["C"], exact=False)
    y = np.where(np.array(case["y"]) == max(case["y"]), 1, -1)
    alpha = cvxpy_dual(case["X"], case["y"], C)
    w = (alpha * y) @ X
    assert alpha.shape == y.shape
    assert -1e-6 * alpha.max() <= alpha.min() <= alpha.max() <= C * (1 + 1e-6)
    assert abs(alpha @ y) <= 1e-6 * alpha.sum()
    assert (alpha.sum() - w @ w / 2) / Fraction(case["objective"]) == pytest.approx(1, abs=1e-4)


def test_cvxpy_dual_gives_the_textbooks_alpha():
    assert cvxpy_dual(*B, math.inf) == pytest.approx([1 / 2, 0, 2, 0, 5 / 2], abs=1e-4)
    assert cvxpy_dual(*B) == pytest.approx([5 / 9, 0, 8 / 9, 4 / 9, 1], abs=1e-4)


@pytest.mark.parametrize("s", [1e-4, 1e3, 1e4, 1e6])
def test_cvxpy_dual_is_right_in_any_unit(s):
    alpha = cvxpy_dual(floats(A[0]) * s, A[1], C=max(1, 1 / s**2))
    assert alpha * s**2 == pytest.approx([1 / 4, 0, 1 / 4], abs=1e-4)


def test_cvxpy_dual_refuses_an_inseparable_hard_margin():
    with pytest.raises(NotSeparableError) as error:
        cvxpy_dual(*XOR, math.inf)
    assert sorted(error.value.points) == [0, 1, 2, 3]

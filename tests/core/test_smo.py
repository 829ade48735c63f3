"""What every step of SMO promises, checked from α alone."""

import math

import numpy as np
import pytest

from svmlib import RBF, Polynomial, smo_steps, solve
from tests.core.checks import A, B, clouds, dual_objective, exam_problem, kernel_matrix

PROBLEMS = [B, clouds(0, 30, 2), ([[1, 1]] * 3, [1, -1, 1]), *map(exam_problem, range(5))]


@pytest.mark.parametrize("kernel", [None, RBF(1), Polynomial(2, 0.1)], ids=str)
@pytest.mark.parametrize("C", [0.05, 3])
@pytest.mark.parametrize(("X", "y"), PROBLEMS)
def test_each_step_is_feasible_and_better_until_the_optimum(X, y, C, kernel):
    y, K = np.array(y), kernel_matrix(kernel, X, X)
    optimum = solve(X, y, C, kernel=kernel).objective
    alpha, dual = np.zeros(len(y)), 0
    steps = list(smo_steps(X, y, C, kernel=kernel))  # kept, so that a shared array would show
    for step in steps:
        assert sorted(step.pair) == list(np.flatnonzero(step.alpha != alpha))
        alpha, before = step.alpha, dual
        assert ((alpha >= 0) & (alpha <= C)).all()
        assert abs(alpha @ y) < 1e-11
        dual = dual_objective(K, y, alpha)
        assert before - 1e-11 <= dual <= optimum + 1e-9 <= dual + step.duality_gap + 2e-9

    assert steps[-1].duality_gap <= 1e-6 * C * len(y)
    edge = y - K @ (alpha * y)  # the b that puts each point on its margin
    floors = np.where(y > 0, alpha < C, alpha > 0)
    ceilings = np.where(y > 0, alpha > 0, alpha < C)
    assert edge[floors].max() - edge[ceilings].min() <= 1.001e-6


def test_the_gap_is_the_primal_at_its_best_b_less_the_dual():
    X, y = clouds(1, 20, 2)
    for step in smo_steps(X, y, 2):
        w = (step.alpha * y) @ X
        slack = min(np.maximum(0, 1 - y * (X @ w + b)).sum() for b in y - X @ w)
        assert step.duality_gap == pytest.approx(w @ w + 2 * slack - step.alpha.sum(), abs=1e-9)


def test_li_hangs_example_ends_at_the_books_alpha():
    *_, last = smo_steps(*A)
    assert last.alpha == pytest.approx([0.25, 0, 0.25], abs=1e-6)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((*A, math.inf), "finite C"),
        ((*A, 0), "positive"),
        ((A[0], [1, 1, 1]), "one class"),
        (([1, math.nan], [1, -1]), "NaN"),
        (clouds(0, 5001, 2), "5,000"),
    ],
)
def test_errors_come_before_the_first_step_is_asked_for(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        smo_steps(*arguments)

"""What the dual lesson's prose says and no cell prints."""

from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import Role, datasets, solve, solve_path

A, B = "li_hang_7_1", "li_hang_7_2"


def exact(name, C):
    return solve(*datasets.load(name), C, exact=True)


def test_the_substitution_turns_the_lagrangian_into_the_dual():
    X, y = datasets.load(B)
    rng = np.random.default_rng(0)
    C, b, slack, alpha = 3, rng.normal(), rng.random(5), rng.random(5)
    alpha[y > 0] *= alpha[y < 0].sum() / alpha[y > 0].sum()
    w, beta = (alpha * y) @ X, C - alpha
    L = w @ w / 2 + C * slack.sum() - alpha @ (y * (X @ w + b) - 1 + slack) - beta @ slack
    dual = (np.outer(alpha * y, alpha * y) * (X @ X.T)).sum() / 2 - alpha.sum()
    assert -L == pytest.approx(dual)


def test_the_ceiling_shifts_the_whole_solution_until_five_halves():
    hard = list(exact(B, float("inf")).alpha)
    assert list(exact(B, "5/2").alpha) == hard != list(exact(B, "2.499").alpha)
    assert (hard[3], exact(B, 1).alpha[3]) == (0, F(4, 9))


def test_example_7_1_has_no_margin_sv_at_one_fifth():
    solution = exact(A, "1/5")
    assert solution.X.tolist() == [[3, 3], [4, 3], [1, 1]]
    assert list(solution.roles) == [Role.NOISE_SV, Role.NON_SV, Role.NOISE_SV]
    assert list(solution.alpha) == [F(1, 5), 0, F(1, 5)]
    assert list(solution.w) == [F(2, 5), F(2, 5)]
    assert solution.b_interval == (F(-9, 5), F(-7, 5))


def test_the_band_closes_at_one_quarter():
    low, high = exact(A, "0.249").b_interval
    assert low < high
    assert solve_path(*datasets.load(A), exact=True).hard_margin_from == F(1, 4)
    assert exact(A, "1/4").b_interval == (-2, -2)


def test_self_check():
    solution = exact(A, 1)
    assert (list(solution.w), solution.b) == ([F(1, 2), F(1, 2)], -2)
    assert list(solution.decision_function([[1, 4]])) == [F(1, 2)]
    assert list(exact(A, "1/4").alpha) == [F(1, 4), 0, F(1, 4)]
    assert list(exact(A, "1/4").slack) == [0, 0, 0]

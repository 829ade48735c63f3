"""What the dual lesson's prose says and no cell prints."""

from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import Role, datasets, solve, solve_path

A, B = "li_hang_7_1", "li_hang_7_2"


def exact(name, C):
    return solve(*datasets.load(name), C, exact=True)


@pytest.mark.says("To maximise $L$ is to minimise $-L$", "求 $L$ 的极大，就是求 $-L$ 的极小")
def test_the_substitution_turns_the_lagrangian_into_the_dual():
    X, y = datasets.load(B)
    rng = np.random.default_rng(0)
    C, b, slack, alpha = 3, rng.normal(), rng.random(5), rng.random(5)
    alpha[y > 0] *= alpha[y < 0].sum() / alpha[y > 0].sum()
    w, beta = (alpha * y) @ X, C - alpha
    L = w @ w / 2 + C * slack.sum() - alpha @ (y * (X @ w + b) - 1 + slack) - beta @ slack
    dual = (np.outer(alpha * y, alpha * y) * (X @ X.T)).sum() / 2 - alpha.sum()
    assert -L == pytest.approx(dual)


@pytest.mark.says("point 4, whose α rises from 0 to 4/9", "点 4，它的 α 从 0 升到 4/9")
@pytest.mark.says("agree from C = 2.5 on", "从 C = 2.5 起两行相同")
def test_the_ceiling_shifts_the_whole_solution_until_five_halves():
    hard = list(exact(B, float("inf")).alpha)
    assert list(exact(B, "5/2").alpha) == hard != list(exact(B, "2.499").alpha)
    assert (hard[3], exact(B, 1).alpha[3]) == (0, F(4, 9))


@pytest.mark.says("α = (1/5, 0, 1/5)…w = (2/5, 2/5)", "α = (1/5, 0, 1/5)…w = (2/5, 2/5)")
@pytest.mark.says("Every b from −9/5 to −7/5", "从 −9/5 到 −7/5 的每个 b")
def test_example_7_1_has_no_margin_sv_at_one_fifth():
    solution = exact(A, "1/5")
    assert solution.X.tolist() == [[3, 3], [4, 3], [1, 1]]
    assert list(solution.roles) == [Role.NOISE_SV, Role.NON_SV, Role.NOISE_SV]
    assert list(solution.alpha) == [F(1, 5), 0, F(1, 5)]
    assert list(solution.w) == [F(2, 5), F(2, 5)]
    assert solution.b_interval == (F(-9, 5), F(-7, 5))


@pytest.mark.says("closes at C = 1/4", "在 C = 1/4 时收成一条直线")
def test_the_band_closes_at_one_quarter():
    low, high = exact(A, "0.249").b_interval
    assert low < high
    assert solve_path(*datasets.load(A), exact=True).hard_margin_from == F(1, 4)
    assert exact(A, "1/4").b_interval == (-2, -2)


@pytest.mark.says(
    "= (1/2, 1/2). Point 1 is…= −2. Then f(1, 4) = 1/2",
    "= (1/2, 1/2)。点 1 是…= −2。于是 f(1, 4) = 1/2",
)
@pytest.mark.says(
    "`1/4` in the box above: points 1 and 3 have α = C", "`1/4`：点 1 和点 3 的 α = C"
)
def test_self_check():
    solution = exact(A, 1)
    assert (list(solution.w), solution.b) == ([F(1, 2), F(1, 2)], -2)
    assert list(solution.decision_function([[1, 4]])) == [F(1, 2)]
    assert list(exact(A, "1/4").alpha) == [F(1, 4), 0, F(1, 4)]
    assert list(exact(A, "1/4").slack) == [0, 0, 0]

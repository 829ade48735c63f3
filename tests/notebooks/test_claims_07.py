"""What the exam lesson says and no cell prints."""

import math
from fractions import Fraction as F
from itertools import pairwise

import numpy as np
import pytest
from scipy.optimize import minimize

from svmlib import NotSeparableError, Role, check, datasets, exercise, solve, solve_path

A, B = datasets.load("li_hang_7_1"), datasets.load("li_hang_7_2")


def exact(name, C):
    return solve(*datasets.load(name), C, exact=True)


@pytest.mark.parametrize("C", ["1/4", 1, math.inf])
@pytest.mark.says(
    "≥ 1/4 | (1/4, 0, 1/4) | (1/2, 1/2) | −2", "≥ 1/4 | (1/4, 0, 1/4) | (1/2, 1/2) | −2"
)
def test_example_a_from_a_quarter_on(C):
    solution = solve(*A, C, exact=True)
    assert list(solution.alpha) == [F(1, 4), 0, F(1, 4)]
    assert (*solution.w, *solution.b_interval) == (F(1, 2), F(1, 2), -2, -2)
    assert not any(solution.slack)


@pytest.mark.says(
    "(1/10, 0, 1/10), so w = (1/5, 1/5)…b ≤ −1/5 from x₁, b ≥ −2/5 "
    "from x₂ and b ≥ −7/5 from x₃. Every b from −2/5 to −1/5",
    "(1/10, 0, 1/10)，于是 w = (1/5, 1/5)…b ≤ −1/5，由 x₂ "
    "得 b ≥ −2/5，由 x₃ 得 b ≥ −7/5。所以从 −2/5 到 −1/5",
)
@pytest.mark.says(
    "1/10 | (1/10, 0, 1/10) | (1/5, 1/5) | from −2/5 to −1/5",
    "1/10 | (1/10, 0, 1/10) | (1/5, 1/5) | −2/5 到 −1/5",
)
@pytest.mark.says("α = (C, 0, C), and every b from −2/5 to −1/5", "α = (C, 0, C)，从 −2/5 到 −1/5")
def test_example_a_at_a_tenth_has_an_interval_of_b():
    solution = solve(*A, "1/10", exact=True)
    assert list(solution.alpha) == [F(1, 10), 0, F(1, 10)]
    assert list(solution.w) == [F(1, 5), F(1, 5)]
    assert list(solution.y - solution.X @ solution.w) == [F(-1, 5), F(-2, 5), F(-7, 5)]
    assert solution.b_interval == (F(-2, 5), F(-1, 5))


@pytest.mark.says("α = (1/2, 0, 2, 0, 5/2)", "α = (1/2, 0, 2, 0, 5/2)")
@pytest.mark.says("x₅ is a noise SV, x₂ a non-SV", "x₅ 是噪声点，x₂ 是非支持向量")
def test_example_b_is_not_the_hard_margin_cut_off():
    assert list(solve(*B, math.inf, exact=True).alpha) == [F(1, 2), 0, 2, 0, F(5, 2)]
    assert not check(*B, C=1, alpha="1/2, 0, 1, 0, 1")
    roles = ["margin_sv", "non_sv", "margin_sv", "margin_sv", "noise_sv"]
    assert check(*B, C=1, alpha="5/9, 0, 8/9, 4/9, 1", roles=roles)


@pytest.mark.parametrize(
    "topic", ["hard", "soft", "from_alpha", "from_line", "intercept", "event", "remove"]
)
@pytest.mark.says(
    "the same number and topic always give the same problem", "题号和题型相同，题目就相同"
)
def test_a_number_and_a_topic_fix_the_exercise(topic):
    first, again, other = (exercise(seed, topic=topic).X.tolist() for seed in (2, 2, 3))
    assert first == again != other


@pytest.mark.says("Point 5 is…y·f(x) = 1/3, so ξ = 2/3", "点 5 分类正确…y·f(x) = 1/3，所以 ξ = 2/3")
@pytest.mark.says("Both noise SVs here have ξ = 1/5", "两个噪声点的 ξ 都只有 1/5")
@pytest.mark.says(
    "ξ = 2/3 and ‖w‖ = √20/3, so it is 1/√5 ≈ 0.447",
    "ξ = 2/3，而 ‖w‖ = √20/3，所以距离是 1/√5 ≈ 0.447",
)
def test_traps_about_slack():
    half = solve(*B, "1/2", exact=True)
    assert set(half.alpha[half.slack > 0]) == {F(1, 2)}
    one = solve(*B, 1, exact=True)
    assert (-one.decision_function(B[0])[4], one.slack[4]) == (F(1, 3), F(2, 3))
    assert one.w @ one.w == F(20, 9)
    assert one.slack[4] ** 2 / (one.w @ one.w) == F(1, 5)
    fifth = solve(*A, "1/5", exact=True)
    assert list(fifth.roles) == [Role.NOISE_SV, Role.NON_SV, Role.NOISE_SV]
    assert list(fifth.slack) == [F(1, 5), 0, F(1, 5)]


@pytest.mark.says("would be (7/18, 0, 1)", "就成了 (7/18, 0, 1)")
def test_trap_the_box_alone_has_another_minimum():
    signed = A[0] * A[1][:, None]
    best = minimize(lambda a: np.sum((a @ signed) ** 2) / 2 - a.sum(), [0] * 3, bounds=[(0, 1)] * 3)
    assert best.x == pytest.approx([7 / 18, 0, 1], abs=1e-4)
    assert "Σαᵢyᵢ" in str(check(*A, C=1, alpha="7/18, 0, 1"))


@pytest.mark.says(
    "**False.** The left pair of corners can hold", "**错。** 正方形左边两个顶点就能撑住"
)
def test_trap_either_side_of_the_square_holds_the_street():
    X, y = datasets.load("square")
    solution = exact("square", math.inf)
    left = X[:, 0] == X[:, 0].min()
    for share in 0, F(1, 3), 1:
        alpha = np.where(left, share, 1 - share) * sum(solution.alpha) / 2
        assert check(X, y, math.inf, alpha=alpha, w=solution.w)


@pytest.mark.says(
    "**False.** Point 2 has y·f(x) = 1 and α = 0", "**错。** 点 2 的 y·f(x) = 1，α 却是 0"
)
def test_trap_a_point_on_the_margin_need_not_push():
    solution = solve([(1, 0), (1, 1), (-1, 0)], [1, 1, -1], C=math.inf, exact=True)
    assert (solution.decision_function([(1, 1)])[0], solution.alpha[1]) == (1, 0)


@pytest.mark.says("**False.**…that can be w = 0", "**错。**…但可能是 w = 0")
def test_trap_xor_has_no_hyperplane():
    assert list(exact("xor", 1).w) == [0, 0]


@pytest.mark.says(
    "Point 7 is a support vector at C = 0.01, a non-SV at 0.1, and…again at 2",
    "点 7 在 C = 0.01 时是支持向量，在 0.1 时不是，到 2 时又是了",
)
def test_trap_point_seven_returns():
    assert [6 in exact("overlap", C).support for C in (0.01, 0.1, 2)] == [True, False, True]


@pytest.mark.says("**False.**…5/2 for example B", "**错。**…例 B 是从 5/2 起")
def test_trap_a_large_c_is_not_always_a_hard_margin():
    assert sum(exact("overlap", 1000).slack) > 0
    with pytest.raises(NotSeparableError):
        exact("overlap", math.inf)
    assert solve_path(*B, exact=True).hard_margin_from == F(5, 2)


@pytest.mark.parametrize("name", ["li_hang_7_1", "li_hang_7_2", "overlap"])
@pytest.mark.says("A larger C never widens the street or adds to Σξᵢ", "间隔不会变宽，Σξᵢ 不会增大")
@pytest.mark.says("½‖w‖² + C Σξᵢ = Σαᵢ − ½‖w‖²", "½‖w‖² + C Σξᵢ = Σαᵢ − ½‖w‖²")
def test_the_summary_holds_as_c_grows(name):
    solutions = [exact(name, F(4) ** k) for k in range(-4, 4)]
    for s in solutions:
        assert set(s.y[s.support]) == {-1, 1}
        assert s.w @ s.w / 2 + s.C * sum(s.slack) == sum(s.alpha) - s.w @ s.w / 2
    for cheap, dear in pairwise(solutions):
        assert dear.w @ dear.w >= cheap.w @ cheap.w
        assert sum(dear.slack) <= sum(cheap.slack)

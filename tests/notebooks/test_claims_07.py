"""What the exam lesson says and no cell prints."""

import math
from fractions import Fraction as F
from itertools import pairwise, product

import numpy as np
import pytest

from svmlib import (
    NotSeparableError,
    Polynomial,
    Role,
    check,
    datasets,
    evaluate,
    exercise,
    solve,
    solve_path,
)

A, B = datasets.load("li_hang_7_1"), datasets.load("li_hang_7_2")


def exact(name, C):
    return solve(*datasets.load(name), C, exact=True)


@pytest.mark.parametrize("C", ["1/4", 1, math.inf])
@pytest.mark.says("has α = (1/4, 0, 1/4)…(1/2, 1/2)…b = 1 − 3 = −2")
def test_example_a_from_a_quarter_on(C):
    solution = solve(*A, C, exact=True)
    assert list(solution.alpha) == [F(1, 4), 0, F(1, 4)]
    assert (*solution.w, *solution.b_interval) == (F(1, 2), F(1, 2), -2, -2)
    assert not any(solution.slack)


@pytest.mark.says("12α₁ + b = 1 and 4α₁ + b = −1")
@pytest.mark.says("x₂ has y·f(x) = 3/2")
@pytest.mark.says("w = (−1, 2) and b = −2")
@pytest.mark.says("α = (1/2, 0, 2, 0, 5/2)")
def test_the_primal_method():
    assert list(A[0][[0, 2]] @ (2, 2)) == [12, 4]
    assert exact("li_hang_7_1", math.inf).decision_function(A[0])[1] == F(3, 2)
    pair = solve(B[0][[2, 4]], B[1][[2, 4]], math.inf, exact=True)
    assert pair.decision_function(B[0])[0] < 0
    assert check(*B, math.inf, alpha="1/2, 0, 2, 0, 5/2", w="-1, 2", b=-2)


@pytest.mark.says(r"4\alpha_1^2+\tfrac{13}{2}\alpha_2^2+10\alpha_1\alpha_2-2")
@pytest.mark.says("zero at (3/2, −1)")
@pytest.mark.says("s(0, 2/13) = −2/13 ≈ −0.15")
@pytest.mark.says("s(1/4, 0) = −1/4")
def test_the_substitution_method():
    def s(a1, a2):
        w = np.array([a1, a2, -a1 - a2]) @ A[0].astype(int)
        return F(w @ w, 2) - 2 * (a1 + a2)

    for a1, a2 in product(range(3), repeat=2):
        assert s(F(a1), a2) == 4 * a1**2 + F(13, 2) * a2**2 + 10 * a1 * a2 - 2 * a1 - 2 * a2
    # A parabola is symmetric about the point where its derivative is zero.
    assert s(F(5, 2), -1) == s(F(1, 2), -1)
    assert s(F(3, 2), 0) == s(F(3, 2), -2)
    assert s(0, F(4, 13)) == s(F(1, 2), 0) == 0
    assert (s(0, F(2, 13)), s(F(1, 4), 0)) == (F(-2, 13), F(-1, 4))


@pytest.mark.says(
    "(1/10, 0, 1/10)…(1/5, 1/5)…b ≤ −1/5 from x₁, b ≥ −2/5 from x₂ and b ≥ −7/5 from x₃"
)
def test_example_a_at_a_tenth_has_an_interval_of_b():
    solution = solve(*A, "1/10", exact=True)
    assert list(solution.alpha) == [F(1, 10), 0, F(1, 10)]
    assert list(solution.w) == [F(1, 5), F(1, 5)]
    assert list(solution.y - solution.X @ solution.w) == [F(-1, 5), F(-2, 5), F(-7, 5)]
    assert solution.b_interval == (F(-2, 5), F(-1, 5))


@pytest.mark.says("(1/5, 0, 4/5, 0, 1)…b = −1/5…w = (−2/5, 4/5)")
@pytest.mark.says("y·f(x) = 1/5 < 1…(5/9, 0, 8/9, 4/9, 1)…b = −1")
@pytest.mark.says("(1/2, 0, 1, 0, 1) breaks")
def test_the_dual_method():
    X, y = B[0].astype(int), B[1]
    assert (X[[0, 2]] @ X[[0, 2, 4]].T).tolist() == [[5, 9, 7], [9, 18, 15]]
    w = (np.array([F(1, 5), 0, F(4, 5), 0, 1]) * y) @ X
    assert list(w) == [F(-2, 5), F(4, 5)]
    assert list(y * (X @ w - F(1, 5))) == [1, F(7, 5), 1, F(1, 5), F(-1, 5)]
    assert check(*B, C=1, alpha="5/9, 0, 8/9, 4/9, 1", b=-1)
    assert "Σαᵢyᵢ" in str(check(*B, C=1, alpha="1/2, 0, 1, 0, 1"))


@pytest.mark.says("(2C, 2C)…b ≤ 1 − 12C")
@pytest.mark.says("b ≥ 1 − 14C…b ≥ −1 − 4C…below C = 1/5…At C = 1/4")
@pytest.mark.says("points 1 and 3 have α = C and ξ = 0")
def test_example_a_as_a_function_of_c():
    for C in F(1, 10), F(1, 5), F(2, 9), F(1, 4):
        solution = exact("li_hang_7_1", C)
        assert list(solution.alpha) == [C, 0, C]
        low = 1 - 14 * C if C < F(1, 5) else -1 - 4 * C
        assert (*solution.w, *solution.b_interval) == (2 * C, 2 * C, low, 1 - 12 * C)
    assert not any(solution.slack)


@pytest.mark.says("1 + 1 = 2…4 + 1 = 5…16/9 ≈ 1.78")
def test_a_given_line_and_its_double():
    for w, objective in ((-1, 1), 2), ((-2, 2), 5):
        line = evaluate(*B, w=w, b=0, C=1, exact=True)
        assert list(line.slack) == [0, 0, 1, 0, 0]
        assert (line.objective, line.objective - line.excess) == (objective, F(16, 9))


@pytest.mark.says("x₁ | (0, 2) | −5 | −1")
@pytest.mark.says("x₃ | (−1, 1) | 0 | 0")
@pytest.mark.says("x₅ | (−2/3, 4/3) | −1 | 1/3")
@pytest.mark.says("is 2/5 if f(x) = 0 counts as wrong, and 1/5")
def test_leave_one_out():
    X, y = B
    rows = []
    for i in range(5):
        rest = solve(np.delete(X, i, axis=0), np.delete(y, i), math.inf, exact=True)
        rows.append((*rest.w, rest.b, y[i] * rest.decision_function(X)[i]))
    assert rows[::2] == [(0, 2, -5, -1), (-1, 1, 0, 0), (F(-2, 3), F(4, 3), -1, F(1, 3))]
    assert rows[1::2] == [(-1, 2, -2, 2)] * 2


@pytest.mark.says("The same number and topic always give the same problem")
def test_a_number_and_a_topic_fix_the_exercise():
    first, again, other = (exercise(seed, topic="soft").X.tolist() for seed in (14, 14, 15))
    assert first == again != other


@pytest.mark.parametrize(
    "topic",
    [
        "hard",
        "soft",
        "kernel",
        "from_alpha",
        "from_line",
        "given_line",
        "intercept",
        "event",
        "remove",
    ],
)
@pytest.mark.says("Change `topic`")
def test_the_lessons_number_gives_a_line_that_separates_in_every_topic(topic):
    task = exercise(14, topic=topic)
    kernel = Polynomial(2) if topic == "kernel" else None
    f = solve(task.X, task.y, task.C, kernel=kernel, exact=True).decision_function(task.X)
    assert min(f) < 0 < max(f)


@pytest.mark.says("y·f(x) = 1/3, so ξ = 2/3")
@pytest.mark.says("Its distance is ξ/‖w‖ = 1/√5")
def test_traps_about_slack():
    one = solve(*B, 1, exact=True)
    assert (-one.decision_function(B[0])[4], one.slack[4]) == (F(1, 3), F(2, 3))
    assert one.w @ one.w == F(20, 9)
    assert one.slack[4] ** 2 / (one.w @ one.w) == F(1, 5)
    assert one.roles[4] == Role.NOISE_SV


@pytest.mark.says("**False.**…The optimum is w = 0")
def test_trap_xor_has_no_hyperplane():
    assert list(exact("xor", 1).w) == [0, 0]


@pytest.mark.says("**False.**…from C = 5/2 on")
def test_trap_a_large_c_is_not_always_a_hard_margin():
    assert sum(exact("overlap", 1000).slack) > 0
    with pytest.raises(NotSeparableError):
        exact("overlap", math.inf)
    assert solve_path(*B, exact=True).hard_margin_from == F(5, 2)


@pytest.mark.parametrize("name", ["li_hang_7_1", "li_hang_7_2", "overlap"])
@pytest.mark.says("A larger C never widens the street or adds to Σξᵢ")
@pytest.mark.says("½‖w‖² + C Σξᵢ = Σαᵢ − ½‖w‖²")
def test_the_summary_holds_as_c_grows(name):
    solutions = [exact(name, F(4) ** k) for k in range(-4, 4)]
    for s in solutions:
        assert set(s.y[s.support]) == {-1, 1}
        assert s.w @ s.w / 2 + s.C * sum(s.slack) == sum(s.alpha) - s.w @ s.w / 2
    for cheap, dear in pairwise(solutions):
        assert dear.w @ dear.w >= cheap.w @ cheap.w
        assert sum(dear.slack) <= sum(cheap.slack)


@pytest.mark.says("| x₁ | 18 | 21 | 6 |")
@pytest.mark.says("| x₂ | 21 | 25 | 7 |")
@pytest.mark.says("| x₃ | 6 | 7 | 2 |")
@pytest.mark.says(r"18\alpha_1^2+25\alpha_2^2+2\alpha_3^2+42\alpha_1\alpha_2-12\alpha_1\alpha_3-14")
@pytest.mark.says("| x₁ | 5 | 8 | 9 | 4 | 7 |")
@pytest.mark.says("| x₃ | 9 | 15 | 18 | 9 | 15 |")
def test_the_inner_products():
    assert (A[0] @ A[0].T).tolist() == [[18, 21, 6], [21, 25, 7], [6, 7, 2]]
    assert (B[0][[0, 2]] @ B[0].T).tolist() == [[5, 8, 9, 4, 7], [9, 15, 18, 9, 15]]


@pytest.mark.says("w = (1, 0) and b = −5/2…1/2, 3/2 and 3/2…(1/2, 0, 0)…1/2 + 1/2 = 1")
def test_the_worked_line():
    line = evaluate(*A, (1, 0), "-5/2", 1, exact=True)
    assert (*line.margins, line.objective) == (F(1, 2), F(3, 2), F(3, 2), 1)


@pytest.mark.says("C = 2 has α = (2/5, 0, 8/5, 0, 2)")
@pytest.mark.says("w = (−4/5, 8/5), both give b = 1 − 12/5 = −7/5")
def test_the_given_alpha():
    solution = solve(*B, 2, exact=True)
    assert [5 * v for v in (*solution.alpha, *solution.w, solution.b)] == [
        2,
        0,
        8,
        0,
        10,
        -4,
        8,
        -7,
    ]

"""What lesson 5 says that no cell prints."""

import math
from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import Role, check, datasets, solve, solve_path

A, B = datasets.load("li_hang_7_1"), datasets.load("li_hang_7_2")
NON, MARGIN, NOISE = Role.NON_SV, Role.MARGIN_SV, Role.NOISE_SV


@pytest.mark.says("1/4 | 0 | on its margin line")
@pytest.mark.says("1/5 | 1/5 = 0.2")
@pytest.mark.says("1/9 | 1 |")
@pytest.mark.says("1/10 | 11/10")
def test_the_four_places_of_a_noise_sv():
    for n, slack in (4, 0), (5, F(1, 5)), (9, 1), (10, F(11, 10)):
        s = solve(*A, F(1, n), exact=True)
        assert (s.alpha[2], s.slack[2]) == (F(1, n), slack)


@pytest.mark.says("C = 1/2, where four points")
@pytest.mark.says("2/3 ≈ 0.67 | 1, 3, 4 | noise SV → m")
@pytest.mark.says("5/3 ≈ 1.67 | 4 | margin SV → non-SV")
@pytest.mark.says("5/2 = 2.5 | 5 | noise SV → margin SV")
@pytest.mark.says("largest α is 5/2")
def test_the_events_of_the_five_points():
    path = solve_path(*B, exact=True)
    start = path.at("1/2")
    assert (list(start.roles).count(NOISE), start.slack.argmax()) == (4, 4)
    assert [tuple(event) for event in path.events] == [
        *((F(2, 3), index, NOISE, MARGIN) for index in (0, 2, 3)),
        (F(5, 3), 3, MARGIN, NON),
        (F(5, 2), 4, NOISE, MARGIN),
    ]
    assert path.hard_margin_from == max(path.at(math.inf).alpha) == F(5, 2)


@pytest.mark.says("from 16 to 20, and then down to 19: point 7…C ≈ 1.15")
def test_point_7_comes_back():
    path = solve_path(*datasets.load("overlap"))
    assert [list(path.at(C).roles).count(NON) for C in (0.1, 1, 2)] == [16, 20, 19]
    (event,) = (tuple(event) for event in path.events if 1 < event.C < 2)
    assert event == (pytest.approx(1.15, abs=0.005), 6, NON, MARGIN)
    assert 6 in path.at(0.02).support


@pytest.mark.says("C = 1/5 has α = (1/5, 0, 1/5)")
@pytest.mark.says("from −9/5 = −1.8 to −7/5 = −1.4")
@pytest.mark.says("closes at C = 1/4…b = −2")
def test_the_interval_of_b():
    fifth, almost, quarter = (solve(*A, C, exact=True) for C in ("1/5", "0.249", "1/4"))
    assert list(fifth.alpha) == [F(1, 5), 0, F(1, 5)]
    assert list(A[0].astype(int) @ fifth.w) == [F(12, 5), F(14, 5), F(4, 5)]
    assert fifth.b_interval == (F(-9, 5), F(-7, 5))
    assert almost.b_interval[0] < almost.b_interval[1]
    assert quarter.b_interval == (-2, -2)


@pytest.mark.says("point 2 has y·f(x) = 1 and α = 0")
def test_a_point_on_its_margin_line_with_no_weight():
    X, y = np.array([[1, 0], [1, 1], [-1, 0]]), np.array([1, 1, -1])
    s = solve(X, y, math.inf, exact=True)
    assert list(y * s.decision_function(X)) == [1, 1, 1]
    assert list(s.support) == [0, 2]


@pytest.mark.parametrize("t", [F(0), F(1, 10), F(1, 2), F(3, 5)], ids=str)
@pytest.mark.says("from 0 to 1/2…w = (0, 1) and D = 1/2")
@pytest.mark.says("all four as margin SVs")
def test_the_square_has_many_optima(t):
    X, y = datasets.load("square")
    assert (X.tolist(), list(y)) == ([[0, 2], [2, 2], [0, 0], [2, 0]], [1, 1, -1, -1])
    alpha = np.array([t, F(1, 2) - t] * 2)
    w = (alpha * y) @ X.astype(int)
    assert (list(w), alpha.sum() - w @ w / 2) == ([0, 1], F(1, 2))
    assert bool(check(X, y, math.inf, alpha=alpha)) == (t <= F(1, 2))
    assert set(solve(X, y, math.inf).roles) == {MARGIN}


@pytest.mark.says(r"\tfrac18\lVert w-w'\rVert^2")
def test_the_average_of_two_w_is_better():
    w, v = np.random.default_rng(0).normal(size=(2, 3))
    gain = (w @ w / 2 + v @ v / 2) / 2 - np.sum(((w + v) / 2) ** 2) / 2
    assert gain == pytest.approx(np.sum((w - v) ** 2) / 8)


@pytest.mark.says("In a hard margin b is unique too")
@pytest.mark.parametrize("name", ["li_hang_7_1", "li_hang_7_2", "outlier", "square"])
def test_the_constraints_leave_a_hard_margin_one_b(name):
    X, y = datasets.load(name)
    scores = X @ solve(X, y, math.inf).w
    assert max(1 - scores[y > 0]) == pytest.approx(min(-1 - scores[y < 0]))

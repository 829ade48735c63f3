"""What the tour's prose says and no cell prints."""

import math
from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import NotSeparableError, Role, datasets, solve, solve_path

B = "li_hang_7_2"


def exact(name, C):
    return solve(*datasets.load(name), C, exact=True)


def mistakes(solution, X, y):
    return list(np.flatnonzero(solution.predict(X) != np.asarray(y)) + 1)


@pytest.mark.says("wider street…at C = 5/2 the last slack")
def test_a_small_c_widens_the_street_and_the_last_slack_goes_at_five_halves():
    assert exact(B, "1/10").margin_width > exact(B, 1).margin_width > exact(B, 3).margin_width
    assert solve_path(*datasets.load(B), exact=True).hard_margin_from == F(5, 2)
    assert sum(exact(B, "2.499").slack) > 0 == sum(exact(B, "5/2").slack)


@pytest.mark.says("lower C to 0.1,")
@pytest.mark.says("Only point 17 is…from 0.40 to 3.47")
def test_the_outlier():
    X, y = datasets.load("outlier")
    hard, soft = solve(X, y, math.inf), solve(X, y, 0.1)
    assert (round(hard.margin_width, 2), round(soft.margin_width, 2)) == (0.40, 3.47)
    assert mistakes(soft, X, y) == [17]
    assert y[16] == 1


@pytest.mark.says("At C = 2 point 5 is still inside the margin…At C = 3 it needs only α = 5/2")
@pytest.mark.says("by C = 2 it is a non-SV")
def test_roles_of_the_five_points():
    for C in (F(3, 2), 2):
        assert exact(B, C).alpha[4] == C
        assert 0 < exact(B, C).slack[4] < 1
    assert exact(B, 1.5).roles[3] != Role.NON_SV
    assert exact(B, 2).roles[3] == Role.NON_SV
    assert (exact(B, 3).roles[4], exact(B, 3).alpha[4]) == (Role.MARGIN_SV, F(5, 2))


@pytest.mark.says("Point 1 is a support vector, and without it the line turns")
def test_the_line_turns_without_point_1():
    X, y = datasets.load(B)
    before, after = exact(B, 3).w, solve(X[1:], y[1:], 3, exact=True).w
    assert before[0] * after[1] != before[1] * after[0]


@pytest.mark.says("219 Adelie and Chinstrap")
@pytest.mark.says("raise C from 0.01 to 1")
@pytest.mark.says("9 are misclassified both times…from 5.0 mm to 2.9 mm")
def test_the_penguins():
    X, y = datasets.load("penguins")
    assert (len(y), set(y)) == (219, {"Adelie", "Chinstrap"})
    with pytest.raises(NotSeparableError):
        solve(X, y, math.inf)
    cheap, dear = solve(X, y, 0.01), solve(X, y, 1)
    assert (round(cheap.margin_width, 1), round(dear.margin_width, 1)) == (5.0, 2.9)
    assert len(mistakes(cheap, X, y)) == len(mistakes(dear, X, y)) == 9


@pytest.mark.says("At C = 3, point 2 is a non-SV")
@pytest.mark.says("It stays where it is, because point 2")
def test_the_line_stays_without_point_2():
    X, y = datasets.load(B)
    before, after = exact(B, 3), solve(np.delete(X, 1, 0), np.delete(y, 1), 3, exact=True)
    assert before.roles[1] == Role.NON_SV
    assert (list(after.w), after.b) == (list(before.w), before.b)


@pytest.mark.says("Deleting a non-SV can change b, but only when no point is a margin SV")
def test_deleting_a_non_sv_keeps_w_but_can_move_b():
    X, y = datasets.load("li_hang_7_1")
    before, after = exact("li_hang_7_1", "1/10"), solve(X[::2], y[::2], "1/10", exact=True)
    assert list(before.roles) == [Role.NOISE_SV, Role.NON_SV, Role.NOISE_SV]
    assert (list(after.w), before.b, after.b) == (list(before.w), F("-0.3"), F("-0.8"))


@pytest.mark.says("like point 5 with ξ₅ = 2/3")
def test_the_opening_slack():
    assert list(exact(B, 1).slack) == [0, 0, 0, 0, F(2, 3)]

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


@pytest.mark.says(
    "wider street…At C = 5/2 the last slack is gone", "更宽的间隔…到 C = 5/2 时松弛已全部消失"
)
@pytest.mark.says("five points do from C = 5/2 on", "五个点从 C = 5/2 起")
def test_cheap_slack_widens_the_street_and_the_last_goes_at_five_halves():
    assert exact(B, "1/10").margin_width > exact(B, 1).margin_width > exact(B, 3).margin_width
    assert solve_path(*datasets.load(B), exact=True).hard_margin_from == F(5, 2)
    assert sum(exact(B, "2.499").slack) > 0 == sum(exact(B, "5/2").slack)


@pytest.mark.says("Lower C to 0.1.", "把 C 降到 0.1。")
@pytest.mark.says("Only point 17 does…from 0.40 to 3.47", "只有点 17 被分错…从 0.40 增大到 3.47")
def test_the_outlier():
    X, y = datasets.load("outlier")
    hard, soft = solve(X, y, math.inf), solve(X, y, 0.1)
    assert (round(hard.margin_width, 2), round(soft.margin_width, 2)) == (0.40, 3.47)
    assert mistakes(soft, X, y) == [17]
    assert y[16] == 1


@pytest.mark.says(
    "At C = 2 point 4 has…non-SV. At C = 3 point 5 needs only α = 5/2, so it is a margin SV",
    "C = 2 时，点 4 不再出力，成为非支持向量。C = 3 时，点 5 只需 α = 5/2，成为边界支持向量",
)
def test_roles_of_the_five_points():
    assert exact(B, 2).roles[3] == Role.NON_SV
    assert (exact(B, 3).roles[4], exact(B, 3).alpha[4]) == (Role.MARGIN_SV, F(5, 2))


@pytest.mark.says(
    "Point 1 is a support vector, and without it the line turns",
    "点 1 是支持向量，删掉它，直线就转了方向",
)
def test_the_line_turns_without_point_1():
    X, y = datasets.load(B)
    before, after = exact(B, 1).w, solve(X[1:], y[1:], 1, exact=True).w
    assert before[0] * after[1] != before[1] * after[0]


@pytest.mark.says("219 Adelie and Chinstrap", "219 只阿德利企鹅")
@pytest.mark.says(
    "C = 0.01 to C = 1 the street narrows from 5.0 mm to 2.9 mm…yet 9 are",
    "C 从 0.01 增大到 1，间隔从 5.0 mm 缩到 2.9 mm…同样是 9 只",
)
def test_the_penguins():
    X, y = datasets.load("penguins")
    assert (len(y), set(y)) == (219, {"Adelie", "Chinstrap"})
    with pytest.raises(NotSeparableError):
        solve(X, y, math.inf)
    cheap, dear = solve(X, y, 0.01), solve(X, y, 1)
    assert (round(cheap.margin_width, 1), round(dear.margin_width, 1)) == (5.0, 2.9)
    assert len(mistakes(cheap, X, y)) == len(mistakes(dear, X, y)) == 9
    inside = [np.sum(abs(solution.decision_function(X)) < 1) for solution in (cheap, dear)]
    assert inside[0] > inside[1]


@pytest.mark.says("At C = 1, point 2 is a non-SV", "C = 1 时，点 2 是非支持向量")
@pytest.mark.says("It stays where it is: point 2", "删掉点 2，直线不动")
def test_the_line_stays_without_point_2():
    X, y = datasets.load(B)
    before, after = exact(B, 1), solve(np.delete(X, 1, 0), np.delete(y, 1), 1, exact=True)
    assert before.roles[1] == Role.NON_SV
    assert (list(after.w), after.b) == (list(before.w), before.b)

"""What the hard margin's lesson says and no cell prints."""

import math
from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import NotSeparableError, datasets, solve
from tools.build_notebooks import NOTEBOOKS, editions


def edited(old, new):
    """Run the lesson's first cell and the one that the learner edits; return their variables."""
    cells = editions(NOTEBOOKS / "source/02_hard_margin.md")["en"].cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    (cell,) = [source for source in code if old in source]
    names = {}
    with np.printoptions():
        exec(f"{code[0]}\n{cell.replace(old, new)}", names)
    return names


def hard(name, without=()):
    """Return the hard margin without some points, and its SVs by their original numbers."""
    X, y = datasets.load(name)
    rows = np.array([row for row in range(len(y)) if row + 1 not in without])
    solution = solve(X[rows], y[rows], math.inf, exact=True)
    return solution, list(rows[solution.support] + 1)


@pytest.mark.parametrize(("k", "least"), [(1, 2), (10, 20), (0.5, 1)])
@pytest.mark.says("Set `k = 10`", "改成 `k = 10`")
@pytest.mark.says("`k = 0.5` makes the smallest one 1", "`k = 0.5`，最小的函数间隔就是 1")
def test_scaling_changes_only_the_functional_margin(k, least):
    X, y, w, b = map(edited("k = 1", f"k = {k}").get, "Xywb")
    assert min(y * (X @ w + b)) == least
    assert least / np.linalg.norm(w) == pytest.approx(math.sqrt(2))


@pytest.mark.says(
    "points 1, 9 and 10. The best is w = (1/2, 1/2) and b = −9/2, so ½‖w‖² = 0.25…2.83 wide",
    "点 1、9 和 10。最优解是 w = (1/2, 1/2)，b = −9/2，此时 ½‖w‖² = 0.25，间隔宽 2.83",
)
def test_the_widest_street_touches_three_points():
    solution, support = hard("separable")
    assert (*solution.w, solution.b, solution.objective) == (F(1, 2), F(1, 2), F(-9, 2), F(1, 4))
    touching = np.flatnonzero(abs(solution.decision_function(solution.X)) == 1) + 1
    assert support == list(touching) == [1, 9, 10]
    assert round(solution.margin_width, 2) == 2.83


@pytest.mark.parametrize("level", [0, 1, 2])
@pytest.mark.says("With 2, both w and b double", "取 2 时，w 和 b 同时加倍")
@pytest.mark.says("With 0, the winner is w = 0 and b = 0", "取 0 时，最优解是 w = 0，b = 0")
def test_the_level_only_scales_the_line(level):
    names = edited("level = 1", f"level = {level}")
    line = np.append(names["w"].value, names["b"].value).round(2)
    assert list(line) == [level / 2, level / 2, -4.5 * level]


@pytest.mark.parametrize("without", [{3}, set(range(1, 17)) - {1, 9, 10}])
@pytest.mark.says("Without point 3 nothing changes…all 13 hollow", "删掉点 3，一切照旧…13 个空心点")
def test_deleting_non_svs_changes_nothing(without):
    solution, _ = hard("separable", without)
    assert (*solution.w, solution.b) == (F(1, 2), F(1, 2), F(-9, 2))


@pytest.mark.says(
    "Without point 1 the street widens from 2.83 to 3.18", "删掉点 1，间隔从 2.83 加宽到 3.18"
)
def test_deleting_an_sv_widens_the_street():
    solution, support = hard("separable", {1})
    assert (round(solution.margin_width, 2), support) == (3.18, [2, 4, 9, 10])


@pytest.mark.says("Count them in example 7.1", "数一数例 7.1")
def test_two_svs_can_be_enough():
    assert hard("li_hang_7_1")[1] == [1, 3]


@pytest.mark.says("are now points 2, 10 and 17", "支持向量是点 2、10 和 17")
@pytest.mark.says("rest on points 1, 9 and 10", "由点 1、9、10 撑起")
@pytest.mark.says("from 2.83 to 0.40", "从 2.83 压到了 0.40")
def test_the_outlier_narrows_the_street_and_changes_the_support():
    solution, support = hard("outlier")
    assert (round(solution.margin_width, 2), support) == (0.40, [2, 10, 17])
    solution, support = hard("outlier", {17})
    assert (round(solution.margin_width, 2), support) == (2.83, [1, 9, 10])


@pytest.mark.parametrize("place", [(4, 2), (3.7, 1.7), (4.3, 2.3), (4.3, 1.7), (3.7, 2.3)])
@pytest.mark.says("let go near (4, 2)", "到 (4, 2) 附近松手")
@pytest.mark.says("point 17 at (4, 2) with C = 0.1", "点 17 放在 (4, 2)，取 C = 0.1")
def test_among_the_squares_only_the_soft_margin_is_left(place):
    X, y = datasets.load("outlier")
    X[-1] = place
    with pytest.raises(NotSeparableError):
        solve(X, y, math.inf)
    assert list(np.flatnonzero(solve(X, y, 0.1).predict(X) != y) + 1) == [17]


@pytest.mark.says("point (2, 2) and a negative point (0, 0)", "正例点 (2, 2) 和负例点 (0, 0)")
@pytest.mark.says(
    "b = −1,…w = (1/2, 1/2), and the street is 2√2", "b = −1，…w = (1/2, 1/2)，间隔宽 2√2"
)
def test_the_pair_solved_by_hand():
    solution = solve([[2, 2], [0, 0]], [1, -1], math.inf, exact=True)
    assert (*solution.w, solution.b) == (F(1, 2), F(1, 2), -1)
    assert solution.margin_width == pytest.approx(2 * math.sqrt(2))

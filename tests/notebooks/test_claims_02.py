"""What the hard margin's lesson says and no cell prints."""

import math
from fractions import Fraction as F

import cvxpy as cp
import numpy as np
import pytest

from svmlib import NotSeparableError, datasets, solve
from tools.build_notebooks import NOTEBOOKS, editions


def hard(name, without=()):
    """Return the hard margin without some points, and its SVs by their original numbers."""
    X, y = datasets.load(name)
    rows = np.array([row for row in range(len(y)) if row + 1 not in without])
    solution = solve(X[rows], y[rows], math.inf, exact=True)
    return solution, list(rows[solution.support] + 1)


def drawn(marker):
    """Run the lesson's first cell and the one that holds `marker`; return their variables."""
    cells = editions(NOTEBOOKS / "source/02_hard_margin.md")["en"].cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    (cell,) = [source for source in code if marker in source]
    names = {}
    exec(f"{code[0]}\n{cell.replace('plt.show()', 'plt.close()')}", names)
    return names


@pytest.mark.says("from 2 to 20…stays 1.41. With k = 0.5")
def test_scaling_changes_only_the_functional_margin():
    names = drawn("for k in")
    functional = names["functional"] / names["k"]
    assert (functional[0], min(functional) * 0.5) == (2, 1)
    assert names["geometric"][0].round(2) == 1.41


@pytest.mark.says(
    "only 0.71 from a square…H₃ calls it a circle…0.36 from H₁, 0.97 from H₂ and 0.32 from H₃"
)
def test_three_separating_lines_disagree_about_the_star():
    X, y, lines, ax = map(drawn("lines = ").get, ["X", "y", "lines", "ax"])
    (star,) = [line.get_xydata()[0] for line in ax.lines if line.get_marker() == "*"]
    margins = [min(y * (X @ w + b)) / np.linalg.norm(w) for w, b, _ in lines]
    assert list(np.round(margins, 2)) == [0.36, 0.97, 0.32]
    assert [np.sign(star @ w + b) for w, b, _ in lines] == [-1, -1, 1]
    assert np.linalg.norm(X[y < 0] - star, axis=1).min().round(2) == 0.71


@pytest.mark.says(
    "points 1, 9 and 10. The best is w = (1/2, 1/2) and b = −9/2, so ½‖w‖² = 0.25…2.83 wide"
)
def test_the_widest_street_touches_three_points():
    solution, support = hard("separable")
    assert (*solution.w, solution.b, solution.objective) == (F(1, 2), F(1, 2), F(-9, 2), F(1, 4))
    touching = np.flatnonzero(abs(solution.decision_function(solution.X)) == 1) + 1
    assert support == list(touching) == [1, 9, 10]
    assert round(solution.margin_width, 2) == 2.83


@pytest.mark.parametrize("level", [0, 1, 2])
@pytest.mark.says("With 2, both w and b double…With 0, the minimum is at w = 0 and b = 0")
def test_the_level_only_scales_the_line(level):
    X, y = datasets.load("separable")
    w, b = cp.Variable(2), cp.Variable()
    constraints = [cp.multiply(y, X @ w + b) >= level]
    cp.Problem(cp.Minimize(cp.sum_squares(w) / 2), constraints).solve(cp.CLARABEL)
    assert list(np.append(w.value, b.value).round(2)) == [level / 2, level / 2, -4.5 * level]


@pytest.mark.says("are now points 2, 10 and 17")
@pytest.mark.says("returns to points 1, 9 and 10…from 0.40 to 2.83")
def test_the_outlier_narrows_the_street_and_changes_the_support():
    solution, support = hard("outlier")
    assert (round(solution.margin_width, 2), support) == (0.40, [2, 10, 17])
    solution, support = hard("outlier", {17})
    assert (round(solution.margin_width, 2), support) == (2.83, [1, 9, 10])


@pytest.mark.parametrize("place", [(3, 2), (2.6, 1.6), (3.4, 2.4), (3.4, 1.6), (2.6, 2.4)])
@pytest.mark.says("let go near (3, 2)")
def test_among_the_squares_there_is_no_hard_margin(place):
    X, y = datasets.load("separable")
    X[0] = place
    with pytest.raises(NotSeparableError):
        solve(X, y, math.inf)


@pytest.mark.says("point (2, 2) and a negative point (0, 0)")
@pytest.mark.says("b = −1,…w = (1/2, 1/2), and the street is 2√2")
def test_the_pair_solved_by_hand():
    solution = solve([[2, 2], [0, 0]], [1, -1], math.inf, exact=True)
    assert (*solution.w, solution.b) == (F(1, 2), F(1, 2), -1)
    assert solution.margin_width == pytest.approx(2 * math.sqrt(2))

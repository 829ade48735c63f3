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
def test_scaling_changes_only_the_functional_margin(k, least):
    X, y, w, b = map(edited("k = 1", f"k = {k}").get, "Xywb")
    assert min(y * (X @ w + b)) == least
    assert least / np.linalg.norm(w) == pytest.approx(math.sqrt(2))


def test_the_widest_street_touches_three_points():
    solution, support = hard("separable")
    assert (*solution.w, solution.b, solution.objective) == (F(1, 2), F(1, 2), F(-9, 2), F(1, 4))
    touching = np.flatnonzero(abs(solution.decision_function(solution.X)) == 1) + 1
    assert support == list(touching) == [1, 9, 10]
    assert round(solution.margin_width, 2) == 2.83


@pytest.mark.parametrize("level", [0, 1, 2])
def test_the_level_only_scales_the_line(level):
    names = edited("level = 1", f"level = {level}")
    line = np.append(names["w"].value, names["b"].value).round(2)
    assert list(line) == [level / 2, level / 2, -4.5 * level]


@pytest.mark.parametrize("without", [{3}, set(range(1, 17)) - {1, 9, 10}])
def test_deleting_non_svs_changes_nothing(without):
    solution, _ = hard("separable", without)
    assert (*solution.w, solution.b) == (F(1, 2), F(1, 2), F(-9, 2))


def test_deleting_an_sv_widens_the_street():
    solution, support = hard("separable", {1})
    assert (round(solution.margin_width, 2), support) == (3.18, [2, 4, 9, 10])


def test_two_svs_can_be_enough():
    assert hard("li_hang_7_1")[1] == [1, 3]


def test_the_outlier_narrows_the_street_and_changes_the_support():
    solution, support = hard("outlier")
    assert (round(solution.margin_width, 2), support) == (0.40, [2, 10, 17])
    solution, support = hard("outlier", {17})
    assert (round(solution.margin_width, 2), support) == (2.83, [1, 9, 10])


@pytest.mark.parametrize("place", [(4, 2), (3.7, 1.7), (4.3, 2.3), (4.3, 1.7), (3.7, 2.3)])
def test_among_the_squares_only_the_soft_margin_is_left(place):
    X, y = datasets.load("outlier")
    X[-1] = place
    with pytest.raises(NotSeparableError):
        solve(X, y, math.inf)
    assert list(np.flatnonzero(solve(X, y, 0.1).predict(X) != y) + 1) == [17]


def test_the_pair_solved_by_hand():
    solution = solve([[2, 2], [0, 0]], [1, -1], math.inf, exact=True)
    assert (*solution.w, solution.b) == (F(1, 2), F(1, 2), -1)
    assert solution.margin_width == pytest.approx(2 * math.sqrt(2))

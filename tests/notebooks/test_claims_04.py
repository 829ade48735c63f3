"""What the dual lesson's prose says and no cell prints."""

import math
from fractions import Fraction as F

import cvxpy as cp
import numpy as np
import pytest

from svmlib import datasets, solve
from tools.build_notebooks import NOTEBOOKS, editions

X, y = datasets.load("li_hang_7_2")
POINTS = X.astype(int)


def exact(C):
    return solve(X, y, C, exact=True)


def weights(C):
    alpha = exact(C).alpha
    return alpha / alpha[y > 0].sum()


def run_edited(old, new):
    """Run the cell that holds `old`, with `new` in its place."""
    cells = editions(NOTEBOOKS / "source" / "04_dual.md")["en"].cells
    (cell,) = (cell.source for cell in cells if old in cell.source)
    names = {}
    exec(cell.replace(old, new), names)
    return names


@pytest.mark.says("1/2, 0 and 2, with a total of 5/2…1/5, 0 and 4/5")
@pytest.mark.says("At C = 1/2 each of the two has half")
def test_the_weights_in_the_hulls():
    assert list(exact(math.inf).alpha[:3]) == [F(1, 2), 0, 2]
    assert list(weights(math.inf)) == list(weights(3)) == [F(1, 5), 0, F(4, 5), 0, 1]
    assert list(weights("1/2")[3:]) == [F(1, 2), F(1, 2)]


@pytest.mark.says("0, 3/8 = 0.375, 1/2 = 0.5 and 0")
@pytest.mark.says("α(w + 1) = 0 forces α = 0")
def test_the_problems_in_one_variable():
    w = cp.Variable()
    least = [cp.Problem(cp.Minimize(w**2 / 2 - a * (w - 1))).solve() for a in (0, 0.5, 1, 2)]
    assert least == pytest.approx([0, 3 / 8, 1 / 2, 0], abs=1e-5)
    for bound, alpha in (1, 1), (-1, 0):
        constraint = w >= bound
        cp.Problem(cp.Minimize(w**2 / 2), [constraint]).solve()
        assert constraint.dual_value == pytest.approx(alpha, abs=1e-5)


@pytest.mark.says("the least value of $L$ is")
@pytest.mark.says(r"D=2S-\tfrac12S^2")
def test_the_lagrangian_the_dual_and_the_hulls_give_one_value():
    rng = np.random.default_rng(0)
    C, b, slack, alpha = 3, rng.normal(), rng.random(5), rng.random(5)
    S = alpha[y < 0].sum()
    alpha[y > 0] *= S / alpha[y > 0].sum()
    w, beta = (alpha * y) @ X, C - alpha
    L = w @ w / 2 + C * slack.sum() - alpha @ (y * (X @ w + b) - 1 + slack) - beta @ slack
    D = alpha.sum() - (np.outer(alpha * y, alpha * y) * (X @ X.T)).sum() / 2
    plus, minus = (np.average(X[y == c], axis=0, weights=alpha[y == c]) for c in (1, -1))
    assert [L, 2 * S - S**2 * math.dist(plus, minus) ** 2 / 2] == pytest.approx([D, D])


@pytest.mark.says("1/3 − 1 + 2/3 = 0…5/3 − 1 + 0")
def test_complementary_slackness_at_points_5_and_2():
    s = exact(1)
    margins = y * s.decision_function(X)
    assert (s.alpha[4], margins[4], s.slack[4]) == (1, F(1, 3), F(2, 3))
    assert (s.alpha[1], margins[1], s.slack[1]) == (0, F(5, 3), 0)
    assert s.w @ s.w / 2 + s.slack.sum() == s.alpha.sum() - s.w @ s.w / 2 == F(16, 9)


@pytest.mark.says("α = (5/9, 0, 8/9, 4/9, 1)")
@pytest.mark.says("(−2/3, 4/3)…= −1. Point 5 gives −5/3")
def test_b_by_hand():
    s = exact(1)
    assert list(s.alpha) == [F(5, 9), 0, F(8, 9), F(4, 9), 1]
    assert list(s.w) == [F(-2, 3), F(4, 3)]
    assert list((y - POINTS @ s.w)[[0, 4]]) == [s.b, F(-5, 3)] == [-1, F(-5, 3)]


@pytest.mark.says("At some C there is no such $j$")
def test_the_algorithm_gives_no_b_without_a_margin_sv():
    assert "b" not in run_edited("C = 1\nalpha = cvxpy_dual", "C = 0.5\nalpha = cvxpy_dual")


@pytest.mark.says("at C = 1, w = (1/2, 1/2) and either point gives b = −1")
def test_b_from_two_points():
    s = solve([(2, 2), (0, 0)], [1, -1], 1, exact=True)
    assert (*s.w, s.b, *s.alpha) == (F(1, 2), F(1, 2), -1, F(1, 4), F(1, 4))


@pytest.mark.says(r"zero at $\alpha=\tfrac14$. So $w=(\tfrac12,\tfrac12)$")
@pytest.mark.says("D = 2α − α², which is greatest at α = 1")
@pytest.mark.says("α is still 1/4…α = 1/8 and β = 0. Then w = (1/4, 1/4)")
@pytest.mark.parametrize(
    ("x", "C", "alpha"),
    [(2, math.inf, "1/4"), (1, math.inf, 1), (2, "1/2", "1/4"), (2, "1/8", "1/8")],
)
def test_the_duals_of_two_points(x, C, alpha):
    s = solve([(x, x), (0, 0)], [1, -1], C, exact=True)
    assert (list(s.alpha), list(s.w)) == (2 * [F(alpha)], 2 * [x * F(alpha)])
    assert s.objective == 2 * F(alpha) - (x * F(alpha)) ** 2


@pytest.mark.says("D = α₁ + α₂ − 4α₁² then grows without limit")
def test_without_the_equality_the_dual_has_no_maximum():
    alpha = cp.Variable(2, nonneg=True)
    w = alpha[0] * np.array([2, 2]) - alpha[1] * np.zeros(2)
    assert cp.Problem(cp.Maximize(cp.sum(alpha) - cp.sum_squares(w) / 2)).solve() == math.inf

"""What lesson 5 says, and what its "Try" edits give, that no cell prints."""

import math
from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import Role, check, datasets, smo_steps, solve, solve_path
from svmlib.core.engine.inputs import read_problem
from svmlib.core.smo import updates
from tools.build_notebooks import NOTEBOOKS, editions

A, B = datasets.load("li_hang_7_1"), datasets.load("li_hang_7_2")
NON, MARGIN, NOISE = Role.NON_SV, Role.MARGIN_SV, Role.NOISE_SV


@pytest.fixture(scope="module")
def by_hand():
    """Apply the lesson's own `update` to pairs of the five points, counted from 0."""
    cells = editions(NOTEBOOKS / "source" / "05_three_kinds.md")["en"].cells
    names = {}
    exec(next(cell.source for cell in cells if cell.source.startswith("def update")), names)

    def run(pairs, C):
        alpha = np.array([F(0)] * 5)
        for i, j in pairs:
            names["update"](alpha, i, j, B[0].astype(int), B[1], C)
        return alpha

    return run


@pytest.mark.says("At C = 1/4, point 1 has α = C and ξ = 0", "C = 1/4 时，点 1 的 α = C，而 ξ = 0")
@pytest.mark.says(
    "At C = 1/10, α = (1/10, 0, 1/10)…from −2/5 to −1/5",
    "C = 1/10 时，α = (1/10, 0, 1/10)…−2/5 到 −1/5",
)
@pytest.mark.says("means b ≥ −2/5", "就是 b ≥ −2/5")
def test_alpha_at_the_ceiling_with_no_slack_and_no_margin_sv():
    quarter, tenth = (solve(*A, C, exact=True) for C in ("1/4", "1/10"))
    assert (quarter.alpha[0], quarter.slack[0]) == (F(1, 4), 0)
    assert list(tenth.alpha) == [F(1, 10), 0, F(1, 10)]
    assert tenth.b_interval == (F(-2, 5), F(-1, 5))
    assert 1 - tenth.w @ tenth.X[1] == F(-2, 5)


@pytest.mark.says(
    "Points 1 and 3 alone…point 2 happens to touch it: y·f(x) = 1 and α = 0",
    "点 1 和点 3 已经确定了间隔，点 2 只是…y·f(x) = 1 而 α = 0",
)
def test_a_point_on_the_margin_that_carries_nothing():
    X, y = np.array([[1, 0], [1, 1], [-1, 0]]), np.array([1, 1, -1])
    three, two = (solve(X[rows], y[rows], math.inf, exact=True) for rows in ([0, 1, 2], [0, 2]))
    assert list(y * three.decision_function(X)) == [1, 1, 1]
    assert list(three.support) == [0, 2]
    assert (list(three.w), three.b) == (list(two.w), two.b)


@pytest.mark.parametrize("t", ["0", "1/10", "1/4", "1/2", "3/5"])
@pytest.mark.says(
    "(0, 2) and (2, 2) are positive, (0, 0) and (2, 0) negative",
    "(0, 2)、(2, 2) 是正例，(0, 0)、(2, 0) 是负例",
)
@pytest.mark.says(
    "from 0 to 1/2 is optimal…Only 3/5 fails", "0 到 1/2 之间的 t 都是最优解…只有 3/5 不行"
)
def test_the_square_has_many_optima(t):
    X, y = datasets.load("square")
    assert (X.tolist(), list(y)) == ([[0, 2], [2, 2], [0, 0], [2, 0]], [1, 1, -1, -1])
    alpha = np.array([F(t), F(1, 2) - F(t)] * 2)
    assert bool(check(X, y, math.inf, alpha=alpha)) == (t != "3/5")
    assert set(solve(X, y, math.inf).roles) == {MARGIN}


@pytest.mark.says("At C = 1/2, four of these", "C = 1/2 时，这五个点中有四个")
@pytest.mark.says("2/3 | 1, 3, 4 | noise SV → margin SV", "2/3 | 1、3、4 | 噪声点 → 边界支持向量")
@pytest.mark.says("5/3 | 4 | margin SV → non-SV", "5/3 | 4 | 边界支持向量 → 非支持向量")
@pytest.mark.says("5/2 | 5 | noise SV → margin SV", "5/2 | 5 | 噪声点 → 边界支持向量")
def test_the_events_of_the_five_points():
    path = solve_path(*B, exact=True)
    assert list(path.at("1/2").roles).count(NOISE) == 4
    assert [tuple(event) for event in path.events] == [
        *((F(2, 3), index, NOISE, MARGIN) for index in (0, 2, 3)),
        (F(5, 3), 3, MARGIN, NON),
        (F(5, 2), 4, NOISE, MARGIN),
    ]
    assert path.hard_margin_from == F(5, 2)


@pytest.mark.says(
    "C = 1 to C = 2 the count rises from 10 to 11: point 7",
    "C 从 1 增到 2 时，个数却从 10 增到了 11：已经退出的点 7",
)
def test_point_7_comes_back():
    early, one, two = (set(solve(*datasets.load("overlap"), C).support) for C in (0.02, 1, 2))
    assert (len(one), len(two), two - one) == (10, 11, {6})
    assert 6 in early


@pytest.mark.parametrize("C", [F(1, 4), F(3, 4), 1, 2, 10])
@pytest.mark.says("`smo_steps` picks the pairs for you", "`smo_steps` 会从违反最严重的点入手")
def test_the_plain_update_takes_the_same_steps_as_the_library(by_hand, C):
    steps = list(smo_steps(*B, float(C)))
    for count, step in enumerate(steps, 1):
        alpha = by_hand([earlier.pair for earlier in steps[:count]], C)
        assert alpha.astype(float) == pytest.approx(step.alpha, abs=1e-9)


@pytest.mark.says("the pair `(1, 3)` after `(4, 1)`", "`(4, 1)` 之后加上点对 `(1, 3)`")
@pytest.mark.says("α₃ from 1 to 9/10", "α₃ 从 1 降到 9/10")
def test_a_fourth_step_lowers_alpha_3(by_hand):
    assert by_hand([(0, 3), (2, 4), (3, 0), (0, 2)], 1)[2] == F(9, 10)


@pytest.mark.says(
    "α = (5/9, 0, 8/9, 4/9, 1). At C = 1/4 it takes just two steps",
    "α = (5/9, 0, 8/9, 4/9, 1)；C = 1/4 时只需两步",
)
def test_smo_at_one_quarter_takes_two_clipped_steps():
    _, second = smo_steps(*B, 0.25)
    assert list(second.alpha) == [0.25, 0, 0.25, 0.25, 0.25]
    problem = read_problem("smo_steps", *B, None)
    assert min(update.unclipped for update in updates(problem, 0.25)) > 0.25
    assert list(solve(*B, 1, exact=True).alpha) == [F(5, 9), 0, F(8, 9), F(4, 9), 1]

"""What the lesson on slack and C says and no cell prints."""

from fractions import Fraction as F

import numpy as np
import pytest
from scipy.optimize import linprog

from svmlib import Role, datasets, solve


def solved(name, C, **options):
    """Return the solution and each point's y·f(x)."""
    solution = solve(*datasets.load(name), C, **options)
    return solution, solution.y * solution.decision_function(solution.X)


@pytest.mark.parametrize(("C", "slack"), [(1, F(2, 3)), (2, F(2, 5))])
@pytest.mark.says(
    "Point 5 is a noise SV with y·f(x) = 1/3…ξ = 2/3. At C = 2 they are 3/5 and 2/5",
    "点 5 是噪声点，y·f(x) = 1/3…ξ = 2/3。C = 2 时这两个数是 3/5 和 2/5",
)
def test_a_correct_point_is_a_noise_sv_with_slack(C, slack):
    solution, margins = solved("li_hang_7_2", C, exact=True)
    assert min(margins) > 0
    assert (solution.roles[4], solution.slack[4], margins[4]) == (Role.NOISE_SV, slack, 1 - slack)


@pytest.mark.parametrize(("C", "slack", "distance"), [(0.01, 93 / 80, 4.2), (0.1, 1.28, 2.2)])
@pytest.mark.says(
    "from 4.2 to 2.2,…from 93/80 ≈ 1.16 to 32/25 = 1.28",
    "从 4.2 降到 2.2，ξ 却从 93/80 ≈ 1.16 **升到** 32/25 = 1.28",
)
def test_slack_rises_while_the_distance_falls(C, slack, distance):
    solution, _ = solved("outlier", C)
    assert solution.slack.argmax() == 16
    assert solution.slack[16] == pytest.approx(slack)
    assert round(solution.slack[16] / np.linalg.norm(solution.w), 1) == distance


@pytest.mark.says(
    "costs 8.61, and leaves slack at 8 points: 6 in the street, and 2 stranded",
    "最优值是 8.61。共有 8 个点的 ξ > 0：6 个在间隔之内，2 个越过",
)
def test_the_line_to_guess():
    solution, margins = solved("overlap", 1, exact=True)
    assert round(solution.objective, 2) == F("8.61")
    assert (sum(solution.slack > 0), sum(abs(margins) < 1), sum(margins < -1)) == (8, 6, 2)


@pytest.mark.says("point 18, has y·f(x) = −1.23 and ξ = 2.23", "点 18，y·f(x) = −1.23，ξ = 2.23")
def test_an_sv_scores_outside_the_street():
    solution, margins = solved("overlap", 1, exact=True)
    assert (margins.argmin(), solution.y[17], round(margins[17], 2)) == (17, -1, F("-1.23"))
    assert list(solution.slack) == [max(0, 1 - margin) for margin in margins]
    assert set(solution.alpha[margins < 1]) == {1}
    assert set(solution.alpha[margins > 1]) == {0}
    assert Role.MARGIN_SV in solution.roles


@pytest.mark.says("7.83, even at C = 1000000", "即使 C = 1000000，它仍是 7.83")
def test_overlap_settles_at_the_least_slack_of_any_line():
    X, y = datasets.load("overlap")
    n = len(y)
    # The unknowns are w, b and ξ.
    rows = np.c_[y[:, None] * X, y, np.eye(n)]
    bounds = [(None, None)] * 3 + [(0, None)] * n
    least = linprog([0] * 3 + [1] * n, -rows, -np.ones(n), bounds=bounds).fun
    assert round(least, 2) == 7.83
    big, huge = solve(X, y, 100), solve(X, y, 1_000_000)
    assert huge.slack.sum() == pytest.approx(least)
    assert [*huge.w, huge.b] == pytest.approx([*big.w, big.b])

"""What the lesson on slack and C says and no cell prints."""

from fractions import Fraction as F

import cvxpy as cp
import numpy as np
import pytest

from svmlib import Role, datasets, evaluate, solve, solve_path


def solved(name, C, **options):
    """Return the solution and each point's y·f(x)."""
    solution = solve(*datasets.load(name), C, **options)
    return solution, solution.y * solution.decision_function(solution.X)


@pytest.mark.says("Point 5 has y·f(x) = 1/3…ξ = 2/3")
def test_a_correct_point_is_a_noise_sv_with_slack():
    assert not any(solved("li_hang_7_2", 10, exact=True)[0].slack)
    solution, margins = solved("li_hang_7_2", 1, exact=True)
    assert min(margins) > 0
    assert (solution.roles[4], solution.slack[4], margins[4]) == (Role.NOISE_SV, F(2, 3), F(1, 3))


@pytest.mark.parametrize(("C", "slack", "distance"), [(0.01, 93 / 80, 4.18), (0.1, 1.28, 2.22)])
@pytest.mark.says("from 4.18 to 2.22,…from 93/80 ≈ 1.16 to 32/25 = 1.28")
def test_slack_rises_while_the_distance_falls(C, slack, distance):
    solution, _ = solved("outlier", C)
    assert solution.slack.argmax() == 16
    assert solution.slack[16] == pytest.approx(slack)
    assert round(solution.slack[16] / np.linalg.norm(solution.w), 2) == distance


@pytest.mark.says("from 3.47 to 0.40, and Σξ from 52/25 = 2.08 to 0…1000/81 ≈ 12.35")
def test_width_and_slack_fall_until_the_hard_margin():
    path = solve_path(*datasets.load("outlier"), exact=True)
    solutions = [path.at(C) for C in (0.1, 10, 100, 1000)]
    assert [round(s.margin_width, 2) for s in solutions] == [3.47, 0.5, 0.4, 0.4]
    assert [sum(s.slack) for s in solutions] == [F("2.08"), F("0.38"), 0, 0]
    assert path.hard_margin_from == F(1000, 81)


@pytest.mark.says("holds 6 points, and 2 more…is 8.607")
def test_the_line_to_guess():
    solution, margins = solved("overlap", 1, exact=True)
    assert round(solution.objective, 3) == F("8.607")
    assert (sum(abs(margins) < 1), sum(margins < -1)) == (6, 2)


@pytest.mark.says("α = C = 1,…ξ > 2 and the other ξ < 1")
def test_every_point_on_the_slope_has_the_same_alpha():
    solution, margins = solved("overlap", 1, exact=True)
    noise = [i for i, role in enumerate(solution.roles) if role == Role.NOISE_SV]
    lowest, *_, second_highest, _ = sorted(solution.slack[noise])
    assert lowest < 1
    assert second_highest > 2
    assert set(solution.alpha[margins < 1]) == {1}
    assert set(solution.alpha[margins > 1]) == {0}


def row(text, *values):
    return pytest.param(*values, marks=pytest.mark.says(text))


# The weights of ‖w‖² and Σξ, and our C, for n = 30 points and λ = C′ = 3.
@pytest.mark.parametrize(
    ("on_w", "on_slack", "C"),
    [
        row("| Σξ + λ‖w‖² | C = 1/(2λ)", 3, 1, 1 / (2 * 3)),
        row("(1/n)Σξ + (λ/2)‖w‖² | C = 1/(nλ)", 3 / 2, 1 / 30, 1 / (30 * 3)),
        row("½‖w‖² + (C′/n)Σξ | C = C′/n", 1 / 2, 3 / 30, 3 / 30),
        row("| ‖w‖² + C′Σξ | C = C′/2", 1, 3, 3 / 2),
        row("½‖w‖² + (5/50)Σξ…C = 0.1", 0.1, 1 / 50, 0.1),
    ],
)
def test_other_books_objectives_give_our_w(on_w, on_slack, C):
    X, y = datasets.load("overlap")
    w, b = cp.Variable(2), cp.Variable()
    hinge = cp.sum(cp.pos(1 - cp.multiply(y, X @ w + b)))
    cp.Problem(cp.Minimize(on_w * cp.sum_squares(w) + on_slack * hinge)).solve(cp.CLARABEL)
    assert w.value == pytest.approx(solve(X, y, C).w, abs=1e-4)


@pytest.mark.says("y·f(x) = −2 and ξ = 3…= 3/5")
def test_the_slack_of_a_given_line():
    line = evaluate([[1, 1], [2, 2]], [-1, 1], w=(3, 4), b=-5)
    assert (line.margins[0], line.slack[0]) == (-2, 3)
    assert 1 / 5 - line.distances[0] == pytest.approx(3 / 5)


@pytest.mark.says("mistyped as (−20, −20)")
@pytest.mark.says("7 are misclassified at C = 1, 5 at C = 0.1 and 9 at C = 0.01")
def test_a_small_c_does_not_make_a_far_point_harmless():
    X, y = datasets.load("outlier")
    X[16] = -20, -20
    assert [sum(solve(X, y, C).predict(X) != y) for C in (1, 0.1, 0.01)] == [7, 5, 9]


@pytest.mark.says("A larger C never adds slack, and never widens the street")
@pytest.mark.parametrize("name", ["li_hang_7_2", "outlier", "overlap", "xor"])
def test_slack_and_width_never_rise_with_c(name):
    solutions = [solved(name, F(2) ** k, exact=True)[0] for k in range(-8, 6)]
    slack, norm = [sum(s.slack) for s in solutions], [s.w @ s.w for s in solutions]
    assert (slack, norm) == (sorted(slack, reverse=True), sorted(norm))


@pytest.mark.says("C′ as a budget…a larger C′ acts as a smaller C, and widens the street")
@pytest.mark.parametrize("C", [0.01, 0.1, 1])
def test_a_budget_of_the_same_total_slack_gives_the_same_w(C):
    ours, _ = solved("overlap", C)
    w, b = cp.Variable(2), cp.Variable()
    slack = cp.pos(1 - cp.multiply(ours.y, ours.X @ w + b))
    cp.Problem(cp.Minimize(cp.sum_squares(w)), [cp.sum(slack) <= ours.slack.sum()]).solve()
    assert w.value == pytest.approx(ours.w, abs=1e-3)

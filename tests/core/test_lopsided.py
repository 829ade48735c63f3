"""Ties and very unequal scales together, which is where float64 has least to spare."""

import math
from fractions import Fraction

import numpy as np
import pytest

from svmlib import FeatureMap, NotSeparableError, Polynomial, explore, solve, solve_path
from svmlib.core.engine import doubt
from svmlib.core.problem import PrecisionError
from tests.core.checks import A, B, clouds, either_route, exam_problem, floats, lopsided_problem

GRID = [[2e4, 0.001, 3], [0, 0, 0], [1e4, 0.002, 2], [2e4, 0.003, 0], [2e4, 0.003, 0], [1e4, 0, 2]]
SIGNS = [1, -1, -1, 1, -1, -1]
# Floats alone get a role or an event wrong on each of these, or refuse.
HARD_SEEDS = [17, 39, 50, 62, 63, 64, 65, 69, 106, 238, 449, 629, 670]


@pytest.mark.parametrize("seed", range(60))
def test_lopsided_degenerate_problems_get_the_true_roles(seed):
    X, y = exam_problem(seed, most=12)
    X = np.column_stack([X, X[::-1, 0]]) * [1, 10_000, 10, 100][: X.shape[1] + 1]
    for C in (1, 1000):
        assert solve(X, y, C).roles == solve(X, y, C, exact=True).roles


@either_route
@pytest.mark.parametrize("kernel", [None, FeatureMap(lambda x: x[::-1])], ids=["linear", "mapped"])
def test_a_tiny_alpha_makes_a_margin_sv_and_the_answer_is_in_floats(route, kernel):
    found = route(GRID, SIGNS, 1, kernel=kernel)
    assert found.roles[-1] == "margin_sv"
    assert found.alpha[-1] == pytest.approx(1e-8, rel=1e-3)
    assert found.kernel == kernel
    assert {part.dtype for part in (found.X, found.alpha, found.w, found.slack)} == {
        np.dtype(float)
    }
    numbers = found.C, found.b, *found.b_interval, found.objective, found.duality_gap
    assert {type(number) for number in numbers} == {float}
    exact = solve(GRID, SIGNS, 1, exact=True)
    assert found.decision_function(GRID) == pytest.approx(floats(exact.decision_function(GRID)))


@pytest.mark.parametrize("seed", [*range(10), *HARD_SEEDS])
def test_roles_and_events_on_unequal_scales_are_those_of_fractions(seed):
    X, y = lopsided_problem(seed)
    path, exact = solve_path(X, y), solve_path(X, y, exact=True)
    assert path.C_max == math.inf
    assert [event[1:] for event in path.events] == [event[1:] for event in exact.events]
    expected = [float(event.C) for event in exact.events]
    assert [event.C for event in path.events] == pytest.approx(expected, rel=1e-6, abs=0)
    assert all(type(event.C) is float for event in path.events)
    for C in (0.001, 1, 1000):
        assert solve(X, y, C).roles == path.at(C).roles == exact.at(C).roles


def test_the_explorer_follows_the_true_path_past_the_size_of_a_hand_calculation():
    X, y = GRID + [[0, 0.001, -k] for k in range(1, 20)], SIGNS + [-1] * 19
    assert explore(X, y, 1).solution.roles == solve(X, y, 1, exact=True).roles


def test_a_product_that_rounds_badly_stands_for_its_decimal():
    X = np.array(GRID) * [1, 1 + 2e-16, 1]
    assert X[0, 1] != 0.001
    assert solve(X, SIGNS).roles == solve(GRID, SIGNS, exact=True).roles


@either_route
@pytest.mark.parametrize("C", [0.2499999999, 0.25, 0.2500000001])
def test_a_c_just_beside_an_event_is_not_at_it(route, C):
    X = A[0] + [[200, 200]]  # the far point widens the bound on rounding error
    assert route(X, A[1] + [1], C).roles == solve(X, A[1] + [1], C, exact=True).roles


@either_route
def test_classes_that_nearly_touch_are_separable(route):
    found = route([[-1, 0], [1, 0], [0, 1e-14], [0, 1]], [-1, -1, 1, 1], math.inf)
    assert found.margin_width == pytest.approx(1e-14, rel=1e-9, abs=0)
    assert list(found.predict(found.X)) == [-1, -1, 1, 1]


@either_route
def test_classes_that_touch_on_unequal_scales_are_not(route):
    with pytest.raises(NotSeparableError) as caught:
        route(GRID, SIGNS, math.inf)
    assert caught.value.points == (3, 4)


def test_a_polynomial_on_unequal_scales():
    X = np.multiply(B[0], [0.001, 100])
    exact = solve(X, B[1], kernel=Polynomial(2), exact=True)
    assert solve(X, B[1], kernel=Polynomial(2)).roles == exact.roles


def test_long_decimals_are_left_to_floats():
    with pytest.raises(PrecisionError):
        solve(np.multiply(B[0], [1e5 * math.pi, math.e]), B[1], kernel=Polynomial(3))


def test_ordinary_problems_are_not_solved_twice(monkeypatch):
    monkeypatch.setattr(doubt, "in_fractions", lambda _: pytest.fail("solved in fractions"))
    X, y = clouds(0, 40, 2)
    for problem in [*map(exam_problem, range(40)), (X.round(4) * [1, 100], y)]:
        solve(*problem, Fraction(1, 3))
        solve_path(*problem).at(10)

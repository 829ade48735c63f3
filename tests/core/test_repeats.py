"""Repeated rows, which a path in floats merges and a path in fractions does not."""

import math

import numpy as np
import pytest

from svmlib import RBF, NotSeparableError, Polynomial, Role, solve, solve_path
from tests.core.checks import (
    assert_kernel_optimal,
    assert_optimal,
    assert_same_answer,
    clouds,
    floats,
    repeated,
)


@pytest.mark.parametrize("disagree", [False, True])
@pytest.mark.parametrize("seed", range(25))
def test_floats_give_the_events_and_answers_of_fractions(seed, disagree):
    X, y = repeated(seed, disagree)
    path, exact = solve_path(X, y), solve_path(X, y, exact=True)
    assert [event[1:] for event in path.events] == [event[1:] for event in exact.events]
    assert [event.C for event in path.events] == pytest.approx(floats([e.C for e in exact.events]))
    for stop in path.outline().stops:
        C = next((knot for knot in exact.knots if math.isclose(knot, stop.C)), stop.C)
        found, expected = path.at(stop.C), exact.at(C)
        assert_optimal(found, 1e-7)
        assert_same_answer(found, expected)
        assert [list(Role)[code] for code in stop.roles] == list(expected.roles)
        assert stop.unique == expected.alpha_unique
        if stop.alpha is not None:
            alpha = stop.C * (stop.roles == 2)
            alpha[stop.roles == 1] = stop.alpha
            sums = [*(alpha * y) @ X, alpha @ y]
            assert sums == pytest.approx([*floats(expected.w), 0], abs=1e-7)
    assert_same_answer(path.at(1e6), exact.at(10**6))


@pytest.mark.parametrize("kernel", [RBF(0.1), Polynomial(2)])
@pytest.mark.parametrize("disagree", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_with_a_kernel_the_path_agrees_with_solve(seed, disagree, kernel):
    X, y = repeated(seed, disagree)
    path = solve_path(X, y, kernel=kernel)
    for C in 0.003, 0.07, 1.3:
        found, expected = path.at(C), solve(X, y, C, kernel=kernel)
        assert_kernel_optimal(found)
        assert (found.roles, found.alpha_unique) == (expected.roles, expected.alpha_unique)
        assert found.decision_function(X) == pytest.approx(expected.decision_function(X), abs=1e-6)


@pytest.mark.parametrize("seed", [98, 247, 461, 558])
def test_rounding_in_a_nearly_dependent_basis_does_not_cut_the_path_short(seed):
    """These bases fill the cubic's feature space, and other points seem to drift when w rests."""
    X, y = clouds(seed, 60, 2, apart=0.5)
    X, y = np.r_[X, X[:20]].round(1), np.r_[y, y[:20]]
    path = solve_path(X, y, kernel=Polynomial(3))
    assert path.C_max == math.inf
    assert path.at(1e9).roles == solve(X, y, 10**9, kernel=Polynomial(3), exact=True).roles


def test_k_copies_of_every_row_are_k_times_c():
    X, y = clouds(0, 200, 5)
    once, thrice = solve_path(X, y), solve_path(np.tile(X, (3, 1)), np.tile(y, 3))
    assert [3 * C for C in thrice.knots] == pytest.approx(once.knots)
    assert thrice.at(0.1).roles == 3 * once.at(0.3).roles


def test_a_repeat_that_disagrees_is_named_in_the_callers_rows():
    X, y = [[0.5, 1], [3, 3], [0.5, 1], [4, 0], [3, 3]], [-1, 1, -1, 1, -1]
    with pytest.raises(NotSeparableError) as refusal:
        solve_path(X, y).at(math.inf)
    assert sorted(refusal.value.points) == [1, 4]

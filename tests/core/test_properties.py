"""Changes to a problem whose effect on the answer is known."""

import math
from fractions import Fraction

import numpy as np
import pytest

from svmlib import solve
from tests.core.checks import exam_problem, floats, separable

pytestmark = pytest.mark.parametrize("seed", range(30))


@pytest.fixture
def original(seed):
    """An answer in fractions, with which the changed problem's answer in floats is compared."""
    X, y = exam_problem(seed)
    C = [0.0625, 0.25, 1, 2.5, math.inf][seed % 5]
    return solve(X, y, 64 if math.isinf(C) and not separable(X, y) else C, exact=True)


def problem(solution):
    return floats(solution.X), floats(solution.y), float(solution.C)


def close(expected):
    return pytest.approx(floats(expected), rel=1e-8, abs=1e-8)


def test_shuffling_the_rows_shuffles_the_roles(seed, original):
    X, y, C = problem(original)
    order = np.random.default_rng(seed).permutation(len(y))
    shuffled = solve(X[order], y[order], C)
    assert list(shuffled.roles) == [original.roles[i] for i in order]
    assert shuffled.alpha_unique == original.alpha_unique
    assert shuffled.w == close(original.w)
    assert shuffled.slack == close(original.slack[order])
    assert floats(shuffled.b_interval) == close(original.b_interval)


def test_swapping_the_labels_negates_w_and_b(original):
    X, y, C = problem(original)
    swapped = solve(X, -y, C)
    assert list(swapped.roles) == list(original.roles)
    assert -swapped.w == close(original.w)
    assert -floats(swapped.b_interval)[::-1] == close(original.b_interval)


@pytest.mark.parametrize("distance", [-7, 1_000_000])
def test_shifting_moves_only_b(original, distance):
    X, y, C = problem(original)
    shift = distance * np.arange(1, X.shape[1] + 1)
    shifted = solve(X + shift, y, C)
    assert list(shifted.roles) == list(original.roles)
    assert shifted.w == close(original.w)
    assert shifted.slack == close(original.slack)
    assert shifted.b == pytest.approx(float(original.b - original.w @ shift.tolist()), abs=1e-6)


@pytest.mark.parametrize("s", [1e-6, 0.1, 3, 1e6])
def test_scaling_X_by_s_and_C_by_its_inverse_square_scales_w(original, s):
    X, y, C = problem(original)
    scaled = solve(X * s, y, C / s**2)
    assert list(scaled.roles) == list(original.roles)
    assert scaled.w * s == close(original.w)
    assert floats(scaled.b_interval) == close(original.b_interval)
    assert scaled.objective * s**2 == close(original.objective)


def test_a_constant_column_gets_no_weight(original):
    X, y, C = problem(original)
    wider = solve(np.column_stack([X, np.full(len(y), 0.7)]), y, C)
    assert list(wider.roles) == list(original.roles)
    assert wider.w == close([*original.w, 0])


def test_doubling_every_point_is_doubling_C(original):
    X, y, C = problem(original)
    doubled = solve(np.vstack([X, X]), np.r_[y, y], C / 2)
    assert list(doubled.roles) == 2 * list(original.roles)
    assert doubled.w == close(original.w)
    assert doubled.alpha_unique == ("margin_sv" not in original.roles)


def test_removing_the_non_svs_keeps_w(original):
    X, y, C = problem(original)
    support = list(original.support)
    fewer = solve(X[support], y[support], C, exact=True)
    assert list(fewer.w) == list(original.w)
    assert fewer.objective == Fraction(original.objective)

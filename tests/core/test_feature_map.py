"""A feature map of one's own, against the kernel that it spells out and against mapped points."""

import math
from fractions import Fraction

import numpy as np
import pytest

from svmlib import (
    FeatureMap,
    Polynomial,
    cvxpy_dual,
    explore,
    set_language,
    smo_steps,
    solve,
    solve_path,
)
from tests.core.checks import clouds, either_route

R2 = math.sqrt(2)
QUADRATIC = FeatureMap(lambda x: (1, R2 * x[0], R2 * x[1], R2 * x[0] * x[1], x[0] ** 2, x[1] ** 2))
XOR = [(1, 1), (-1, -1), (-1, 1), (1, -1)], [1, 1, -1, -1]


@either_route
@pytest.mark.parametrize("C", [0.05, 1, 30])
def test_it_agrees_with_the_kernel_that_it_spells_out(route, C):
    (X, y), fresh = clouds(0, 40, 2), clouds(1, 9, 2)[0]
    ours, theirs = route(X, y, C, kernel=QUADRATIC), solve(X, y, C, kernel=Polynomial(2))
    assert ours.roles == theirs.roles
    assert ours.decision_function(fresh) == pytest.approx(theirs.decision_function(fresh))
    assert cvxpy_dual(X, y, C, kernel=QUADRATIC) == pytest.approx(ours.alpha, abs=1e-4 * C)


def test_smo_reaches_the_same_alpha():
    *_, last = smo_steps(*XOR, kernel=QUADRATIC)
    assert last.alpha == pytest.approx([1 / 8] * 4, abs=1e-5)


@either_route
def test_w_is_in_feature_space_and_exact_if_phi_keeps_fractions(route):
    X = [(-1, 0), (0, 2), (0, -2), (-2, 0), (1, 0), (0, 1), (0, -1)]
    phi = FeatureMap(lambda x: (x[1] ** 2 - 2 * x[0] + 3, x[0] ** 2 - 2 * x[1] - 3))
    solution = route(X, [1] * 4 + [-1] * 3, math.inf, kernel=phi, exact=True)
    assert (list(solution.w), solution.b, solution.kernel) == ([2, 0], -9, phi)
    assert list(solution.decision_function([("1/3", 0)])) == [Fraction(-13, 3)]


@either_route
@pytest.mark.parametrize("root", [R2, np.sqrt])
def test_with_roots_exact_gives_way_to_floats(route, root):
    phi = FeatureMap(lambda x: (R2 if root is R2 else root(2 + 0 * x[0])) * x[0] * x[1])
    solution = route(*XOR, "inf", kernel=phi, exact=True)
    assert solution.w.dtype == float
    assert solution.w == pytest.approx([R2 / 2])


def test_typed_roots_are_solved_in_floats_too():
    solution = solve([0, "√2"], [-1, 1], math.inf, kernel=Polynomial(2), exact=True)
    assert solution.alpha.dtype == float
    assert solution.alpha == pytest.approx([0.25, 0.25])


@pytest.mark.parametrize("phi", [lambda x: (1, x, x**2), lambda x: [x[0] ** 2], lambda x: x @ x])
def test_points_on_a_line_may_be_used_whole(phi):
    solution = solve([-2, 0, 2], [1, -1, 1], math.inf, kernel=FeatureMap(phi), exact=True)
    assert (solution.w[-1], solution.b) == (Fraction(1, 2), -1)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("job", [solve, solve_path, cvxpy_dual, smo_steps])
@pytest.mark.parametrize(
    ("phi", "cause"),
    [
        (lambda x: x[2], r"\(1, 1\).*IndexError"),
        (lambda a, b: a * b, "TypeError"),
        (lambda x: [1] * int(2 + x[0]), r"(?=.*\(−1, −1\))(?=.* 3)"),
        (lambda x: np.log(x), r"(?=.*nan)(?=.*\(−1, −1\))"),
        (lambda x: [1, math.inf], "inf"),
        (lambda x: [1j], "1j"),
        (lambda x: None, "None"),
        (lambda x: "12", "'12'"),
        (lambda x: [], r"\[\]"),
    ],
)
def test_a_faulty_phi_is_named_with_its_point(phi, cause, job, language):
    set_language(language)
    with pytest.raises(ValueError, match=cause):
        job(*XOR, kernel=FeatureMap(phi))


def test_phi_cannot_change_the_points_or_its_length():
    def phi(x):
        x *= 2
        return x[: 1 + int(x[0] > 10)]

    solution = solve([(0, 0), (1, 0)], [0, 1], kernel=FeatureMap(phi))
    assert solution.X.tolist() == [[0, 0], [1, 0]]
    with pytest.raises(ValueError, match="same number"):
        solution.predict([(9, 0)])


def test_phi_must_be_a_function_and_cannot_be_explored():
    with pytest.raises(ValueError, match="must be a function"):
        FeatureMap([1, 2])
    with pytest.raises(ValueError, match="mapped points"):
        explore(*XOR, kernel=QUADRATIC)

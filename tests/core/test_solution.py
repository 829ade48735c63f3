"""A Solution as an object."""

import math
import pickle
from fractions import Fraction

import numpy as np
import pytest

from svmlib import NotSeparableError, Role, solve, solve_path
from tests.core.checks import XOR, A, B, assert_equal, either_arithmetic, either_route, fractions

ARRAYS = ["X", "y", "alpha", "w", "slack", "roles", "support", "classes", "b_interval"]
SCALARS = ["C", "kernel", "alpha_unique", "b", "margin_width", "objective", "duality_gap"]


@either_route
@either_arithmetic
def test_nothing_can_be_changed(exact, route):
    solution = route(*B, 1, exact=exact)
    for name in ARRAYS + SCALARS:
        value = getattr(solution, name)
        with pytest.raises(AttributeError):
            setattr(solution, name, value)
    for name in ARRAYS:
        values = getattr(solution, name)
        with pytest.raises((TypeError, ValueError), match=r"read-only|item assignment"):
            values[0] = values[1]


def test_later_changes_to_the_inputs_do_not_reach_the_answer():
    X, y = np.array(B[0], dtype=float), np.array(B[1])
    solution, path = solve(X, y), solve_path(X, y)
    X[:], y[:] = 0, 1
    for kept in (solution, path.at(1)):
        assert (kept.X.tolist(), kept.y.tolist()) == B
        assert_equal(kept.w, fractions("-2/3 4/3"), exact=False)


def test_the_default_is_C_1_without_a_kernel():
    solution = solve(*B)
    assert (solution.C, solution.kernel) == (1, None)


def test_roles_are_strings():
    assert list(Role) == ["non_sv", "margin_sv", "noise_sv"]
    assert all(isinstance(role, Role) for role in solve(*B).roles)


@either_route
def test_every_real_number_of_an_exact_solution_is_a_fraction(route):
    s = route(*B, 1, exact=True)
    numbers = [*s.X.flat, s.C, *s.alpha, *s.w, s.b, *s.b_interval, *s.slack, s.objective]
    numbers += [s.duality_gap, *s.decision_function([[0.5, 2]]), s.score(*B)]
    assert {type(number) for number in numbers} == {Fraction}


@either_arithmetic
def test_a_point_on_the_hyperplane_is_predicted_positive(exact):
    solution = solve(A[0], ["yes", "yes", "no"], math.inf, exact=exact)
    assert_equal(solution.decision_function([[2, 2], [0, 1]]), fractions("0 -3/2"), exact)
    assert list(solution.predict([[2, 2], [4, 0], [0, 1]])) == ["yes", "yes", "no"]
    assert solution.score([[5, 5], [0, 0], [0, 1], [1, 0]], ["yes", "yes", "no", "no"]) == 0.75


@pytest.mark.parametrize(
    ("X", "cause"),
    [([[1, 2, 3]], "3 features"), ([[1]], "1 feature"), ([[1, math.nan]], "missing value")],
)
def test_new_points_are_checked(X, cause):
    with pytest.raises(ValueError, match=cause):
        solve(*A).predict(X)


def test_score_needs_one_label_for_each_point():
    with pytest.raises(ValueError, match="3 points but y has 1"):
        solve(*A).score(A[0], [1])


def test_answers_and_errors_survive_pickling():
    solution = pickle.loads(pickle.dumps(solve(*B, exact=True)))
    assert list(solution.w) == fractions("-2/3 4/3")
    with pytest.raises(NotSeparableError) as error:
        solve(*XOR, math.inf)
    assert list(pickle.loads(pickle.dumps(error.value)).points) == list(error.value.points)

"""Every linear case of tests/cases, in floats and in fractions, by solve and by the path."""

import math
from fractions import Fraction

import numpy as np
import pytest

from svmlib import NotSeparableError
from tests.core.checks import (
    assert_equal,
    assert_optimal,
    cases,
    either_arithmetic,
    either_route,
    floats,
    penalty,
    separable,
)

LINEAR = [case for case in cases("exact") if case["degree"] is None]
FAULTS = {case["id"]: case for case in cases("faults")}


def each(chosen):
    return pytest.mark.parametrize("case", list(chosen), ids=lambda case: str(case["id"]))


@either_route
@either_arithmetic
@each(case for case in LINEAR if "w" in case)
def test_exact_answer(case, exact, route):
    solution = route(case["X"], case["y"], penalty(case["C"], exact), exact=exact)
    assert list(solution.roles) == case["roles"]
    assert_equal(solution.w, case["w"], exact)
    assert_equal(solution.b_interval, [case["b_low"], case["b_high"]], exact)
    assert_equal(solution.slack, case["slack"], exact)
    assert_equal([solution.objective], [case["objective"]], exact)
    assert solution.alpha_unique == (case["alpha"] is not None)
    if case["alpha"]:
        assert_equal(solution.alpha, case["alpha"], exact)
    assert_optimal(solution, 0 if exact else 1e-9)

    # Pictures and tables branch on these, so rounding may not blur them.
    assert math.isinf(solution.margin_width) == (set(case["w"]) == {"0"})
    assert (solution.b_interval[0] == solution.b_interval[1]) == (case["b_low"] == case["b_high"])
    assert list(solution.slack == 0) == [slack == "0" for slack in case["slack"]]


@either_route
@either_arithmetic
@each([*(case for case in LINEAR if "w" not in case), FAULTS["hard-margin-inseparable"]])
def test_inseparable_hard_margin_names_a_few_points_that_prove_it(case, exact, route):
    X, y = np.array(case["X"]), np.array(case["y"])
    with pytest.raises(NotSeparableError, match="finite C") as error:
        route(X, y, math.inf, exact=exact)
    points = list(error.value.points)
    assert len(set(points)) == len(points) <= X.shape[1] + 2
    assert not separable(X[points], y[points])


@either_route
@either_arithmetic
@each(case for case in FAULTS.values() if "w" in case["expected"])
def test_inputs_that_break_other_solvers(case, exact, route):
    solution = route(case["X"], case["y"], penalty(case["C"], exact), exact=exact)
    expected = case["expected"]
    w, objective = [Fraction(value) for value in expected["w"]], Fraction(expected["objective"])
    if exact:
        assert (list(solution.w), solution.objective) == (w, objective)
        assert_optimal(solution)
    # Each weight is judged by its effect on f(x), as the columns differ in size by up to 1e8.
    size = floats(case["X"]).max(axis=0)
    assert floats(solution.w) * size == pytest.approx(floats(w) * size, abs=1e-6)
    assert float(solution.objective / objective) == pytest.approx(1)
    b_interval = [Fraction(expected["b_low"]), Fraction(expected["b_high"])]
    assert floats(solution.b_interval) == pytest.approx(floats(b_interval), abs=1e-6)


@either_route
@either_arithmetic
@pytest.mark.parametrize(("name", "cause"), [("one-class", "two"), ("nan-feature", r"row \D*[12]")])
def test_inputs_that_other_solvers_misreport(name, cause, exact, route):
    case = FAULTS[name]
    with pytest.raises(ValueError, match=f"(?i){cause}"):
        route(case["X"], case["y"], case["C"], exact=exact)

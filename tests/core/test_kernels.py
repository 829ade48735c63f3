"""The RBF and polynomial kernels, against exact answers, scikit-learn and cvxpy."""

import math

import numpy as np
import pytest
from sklearn.svm import SVC

from svmlib import (
    RBF,
    NotSeparableError,
    Polynomial,
    cvxpy_dual,
    datasets,
    set_language,
    smo_steps,
    solve,
    solve_path,
)
from tests.core.checks import (
    XOR,
    assert_equal,
    assert_kernel_optimal,
    cases,
    clouds,
    dual_objective,
    either_arithmetic,
    either_route,
    kernel_matrix,
    penalty,
    separable,
)

QUADRATIC = [case for case in cases("exact") if case["degree"] == 2]
KERNELS = [RBF(0.1), RBF(1), RBF(20), Polynomial(1), Polynomial(2), Polynomial(3, 0.5, 0)]


@either_route
@either_arithmetic
@pytest.mark.parametrize("case", QUADRATIC, ids=lambda case: str(case["id"]))
def test_exact_answer_of_degree_two(case, exact, route):
    X, y, C = np.array(case["X"]), np.array(case["y"]), penalty(case["C"], exact)
    if "roles" not in case:
        with pytest.raises(NotSeparableError) as error:
            route(X, y, C, kernel=Polynomial(2), exact=exact)
        points = list(error.value.points)
        assert not separable(kernel_matrix(Polynomial(2), X[points], X[points]), y[points])
        return
    solution = route(X, y, C, kernel=Polynomial(2), exact=exact)
    assert solution.w is None
    assert list(solution.roles) == case["roles"]
    assert_equal(solution.b_interval, [case["b_low"], case["b_high"]], exact)
    assert_equal(solution.slack, case["slack"], exact)
    assert_equal([solution.objective], [case["objective"]], exact)
    assert solution.alpha_unique == (case["alpha"] is not None)
    if case["alpha"]:
        assert_equal(solution.alpha, case["alpha"], exact)
    assert (solution.b_interval[0] == solution.b_interval[1]) == (case["b_low"] == case["b_high"])
    assert_kernel_optimal(solution)


@either_route
@pytest.mark.parametrize("C", [0.1, 1, 10])
@pytest.mark.parametrize("kernel", KERNELS, ids=str)
def test_scikit_learn_finds_the_same_function(kernel, C, route):
    (X, y), fresh = clouds(1, 40, 2), clouds(2, 50, 2)[0]
    name = "rbf" if isinstance(kernel, RBF) else "poly"
    theirs = SVC(C=C, kernel=name, tol=1e-9, **vars(kernel)).fit(X, y)
    ours = route(X, y, C, kernel=kernel)
    assert_kernel_optimal(ours)
    # SVC keeps its kernel values in float32.
    expected = theirs.decision_function(fresh)
    assert ours.decision_function(fresh) == pytest.approx(expected, abs=2e-3, rel=2e-3)


@pytest.mark.parametrize("C", [1e-3, 0.1, 1, 100, 1e4])
@pytest.mark.parametrize("kernel", KERNELS, ids=str)
def test_cvxpy_reaches_the_same_objective(kernel, C):
    X, y = clouds(3, 40, 2)
    alpha = cvxpy_dual(X, y, C, kernel=kernel)
    assert ((alpha >= 0) & (alpha <= C)).all()
    assert abs(alpha @ y) <= 1e-6 * alpha.sum()
    objective = solve(X, y, C, kernel=kernel).objective
    assert dual_objective(kernel_matrix(kernel, X, X), y, alpha) == pytest.approx(objective, 1e-5)


@pytest.mark.parametrize(("name", "kernel"), [("moons", RBF(2)), ("xor", Polynomial(2))])
def test_cvxpy_finds_the_same_hard_margin(name, kernel):
    X, y = datasets.load(name)
    alpha = solve(X, y, math.inf, kernel=kernel).alpha
    assert cvxpy_dual(X, y, math.inf, kernel=kernel) == pytest.approx(alpha, abs=1e-4 * alpha.max())


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("kind", "name", "values"),
    [
        (RBF, "gamma", [0, -1, math.nan, math.inf, "scale", None, [1]]),
        (Polynomial, "gamma", [0, -1, math.nan, "auto"]),
        (Polynomial, "degree", [0, -1, 2.5, 1000, None]),
        (Polynomial, "coef0", [-1, math.nan, math.inf, None]),
    ],
)
def test_a_bad_parameter_is_named(kind, name, values, language):
    set_language(language)
    for value in values:
        with pytest.raises(ValueError, match=name) as error:
            kind(**{name: value})
        assert repr(value) in str(error.value)


@pytest.mark.parametrize("job", [solve, solve_path, cvxpy_dual, smo_steps])
@pytest.mark.parametrize("kernel", ["rbf", RBF, np.dot, 2])
def test_what_is_no_kernel_is_refused(job, kernel):
    with pytest.raises(ValueError, match=r"RBF\(gamma\) or Polynomial"):
        job(*XOR, kernel=kernel)


@either_route
def test_rbf_has_no_exact_mode(route):
    with pytest.raises(ValueError, match="not fractions"):
        route(*XOR, kernel=RBF(1), exact=True)


@pytest.mark.parametrize(("job", "limit"), [(solve, 5000), (solve_path, 1000)])
def test_too_many_points_for_a_kernel(job, limit):
    with pytest.raises(ValueError, match=f"with a kernel takes at most {limit:,}"):
        job(*clouds(0, limit + 1, 2), kernel=RBF(1))


def test_the_path_of_a_wide_rbf_ends_where_float64_does():
    path = solve_path(*clouds(0, 60, 2), kernel=RBF(0.01))
    assert 1e3 < path.C_max < math.inf
    assert path.hard_margin_from is None
    assert_kernel_optimal(path.at(100))
    assert_kernel_optimal(path.at(path.C_max), 1e-3)
    for C in (1.001 * path.C_max, math.inf):
        with pytest.raises(ValueError, match="C_max"):
            path.at(C)


@either_route
@pytest.mark.parametrize("kernel", [RBF(1), Polynomial(2)], ids=str)
def test_no_kernel_separates_contradictory_duplicates(kernel, route):
    X, y = [*XOR[0], XOR[0][0]], [*XOR[1], 1]
    with pytest.raises(NotSeparableError) as error:
        route(X, y, math.inf, kernel=kernel)
    assert error.value.points == (0, 4)
    solution = route(X, y, 100, kernel=kernel)
    assert_kernel_optimal(solution)
    assert solution.slack[[0, 4]].sum() == pytest.approx(2)

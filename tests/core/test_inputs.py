"""What may be passed in, and what is said about the rest."""

import copy
import math
import re
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from svmlib import (
    NotSeparableError,
    Polynomial,
    cvxpy_dual,
    datasets,
    set_language,
    solve,
    solve_path,
)
from svmlib.core.problem import PrecisionError
from tests.core.checks import (
    XOR,
    A,
    B,
    assert_equal,
    cases,
    either_arithmetic,
    either_route,
    fractions,
)


def solve_exactly(X, y):
    return solve(X, y, exact=True)


def exact_path(X, y):
    return solve_path(X, y, exact=True)


every_entry = pytest.mark.parametrize(
    "entry", [solve, solve_exactly, solve_path, exact_path, cvxpy_dual]
)
X3, Y3 = A
BAD = {
    "one class": (X3, [1, 1, 1], "only one class"),
    "three classes": (X3, ["setosa", "versicolor", "virginica"], "3 labels.*setosa.*two"),
    "NaN": ([[3, 3], [4, 3], [1, math.nan]], Y3, "missing value.*row 2, column 1"),
    "infinity": ([[3, 3], [4, 3], [math.inf, 1]], Y3, "'inf' in row 2, column 0"),
    "None": ([[3, 3], [4, 3], [None, 1]], Y3, "missing value.*row 2, column 0"),
    "a word": ([[3, 3], [4, "tall"], [1, 1]], Y3, "'tall' in row 1, column 1"),
    "complex": ([[3, 3], [4, 3j], [1, 1]], Y3, "j.*real number"),
    "named column": (pd.DataFrame({"age": [1, 2, 3], "pay": [1, None, 3]}), Y3, "1, column 'pay'"),
    "pandas NA": (pd.DataFrame({"pay": pd.array([1, None, 3], "Int64")}), Y3, "1, column 'pay'"),
    "text column": (pd.DataFrame({"age": [1, 2, 3], "sex": list("fmf")}), Y3, "0, column 'sex'"),
    "NaN label": (X3, [1, math.nan, 1], "missing label.*row 1"),
    "None label": (X3, ["a", None, "a"], "missing label.*row 1"),
    "pandas NA label": (X3, pd.array(["a", None, "b"], dtype="string"), "missing label.*row 1"),
    "too few labels": (X3, [1, -1], "3 points.*2 labels"),
    "table of labels": (X3, [[1, 0], [1, 0], [0, 1]], r"one label per point.*\(3, 2\)"),
    "no labels": (X3, None, "flat sequence with one label per point"),
    "no points": ([], [], "no points"),
    "no features": ([[], [], []], Y3, "no features"),
    "ragged": ([[3, 3], [4], [1, 1]], Y3, "Row 1.*row 0 has 2"),
    "three dimensions": (np.ones((3, 2, 2)), Y3, r"must be a table.*\(3, 2, 2\)"),
    "a number": (5, Y3, "must be a table.*it is int"),
}
TYPED_C = cases("typed_c")  # the explorer's box answers to the same table, in web/tests


@every_entry
@pytest.mark.parametrize("name", BAD)
def test_bad_data_are_named_in_both_languages(name, entry):
    X, y, cause = BAD[name]
    with pytest.raises(ValueError, match=cause):
        entry(X, y)
    set_language("zh")
    with pytest.raises(ValueError, match=r"[一-鿿]"):
        entry(X, y)


@either_route
@either_arithmetic
@pytest.mark.parametrize("C", [0, -1, -math.inf, math.nan, None, "much", "1/0", [1, 2], 1j])
def test_C_must_be_a_positive_number(C, exact, route):
    with pytest.raises(ValueError, match=r"\bC\b"):
        route(*A, C, exact=exact)


@pytest.mark.parametrize("case", TYPED_C, ids=lambda case: ascii(case["texts"][0]))
def test_C_may_be_typed_as_in_the_explorer(case):
    for text in case["texts"]:
        if "inPython" in case:  # the explorer's box has a smaller grammar
            assert solve(*A, text).C == case["inPython"]
        elif case["C"] is None:
            with pytest.raises(ValueError, match=r"\bC\b"):
                solve(*A, text)
        else:
            assert solve(*A, text).C == float(case["C"]), text


@pytest.mark.parametrize("C", [0, -1, math.nan])
def test_cvxpy_dual_checks_C(C):
    with pytest.raises(ValueError, match=r"\bC\b"):
        cvxpy_dual(*A, C)


@pytest.mark.parametrize(
    ("entry", "limit"),
    [
        (solve, 100_000),
        (solve_path, 5_000),
        (cvxpy_dual, 5_000),
        (solve_exactly, 200),
        (exact_path, 200),
    ],
)
def test_one_point_past_the_limit_is_refused(entry, limit):
    X = np.arange(limit + 1)
    with pytest.raises(ValueError, match=f"{limit}|{limit:,}"):
        entry(X, X % 2)


@pytest.mark.parametrize(("limit", "exact"), [(100_000, False), (200, True)])
def test_the_limit_itself_is_solved(limit, exact):
    X = np.arange(limit) - limit // 2
    solution = solve(X, X >= 0, 10, exact=exact)
    assert_equal([*solution.w, solution.b], [2, 1], exact)


def test_not_separable_is_a_value_error():
    with pytest.raises(ValueError, match="finite C") as error:
        solve([[0, 0], [5, 5], [1, 2], [1, 2]], [1, 1, 1, -1], math.inf)
    assert isinstance(error.value, NotSeparableError)
    assert {2, 3} <= set(error.value.points)


@either_route
@pytest.mark.parametrize("gap", [1e-4, 1e-7, 1e-10])
def test_a_tiny_gap_is_never_called_inseparable(gap, route):
    X, y = [[0, 0], [2, 0], [1, gap], [1, 1]], [-1, -1, 1, 1]
    assert route(X, y, math.inf, exact=True).margin_width == pytest.approx(gap)
    try:
        outcome = route(X, y, math.inf).margin_width
    except ValueError as error:
        outcome = error
    if isinstance(outcome, ValueError):
        assert gap < 1e-4
        assert not isinstance(outcome, NotSeparableError)
        assert re.search("exact=True", str(outcome))
    else:
        assert outcome == pytest.approx(gap, rel=1e-3)


@pytest.mark.parametrize("size", [1e-200, 1e200])
def test_numbers_whose_squares_leave_float64_are_refused(size):
    with pytest.raises(ValueError, match=r"Scale|at most 1e100"):
        solve(np.array(B[0]) * size, B[1], math.inf)


@pytest.mark.parametrize("C", [1, math.inf])
@pytest.mark.parametrize("size", [1e-4, 1e-8, 1e-30, 1e-100, 1e-170, 1e-300])
@pytest.mark.parametrize(
    ("kernel", "blank_columns"),
    [(None, 0), (None, 120), (Polynomial(2), 0), (Polynomial(3, coef0=0), 0)],
)
def test_tiny_numbers_get_the_true_roles_or_a_refusal(kernel, blank_columns, size, C):
    X = np.pad(np.array(B[0]) * size, [(0, 0), (0, blank_columns)])
    try:
        roles = solve(X, B[1], C, kernel=kernel).roles
    except PrecisionError:
        assert size < 1e-4
    else:
        assert roles == solve(X, B[1], C, kernel=kernel, exact=True).roles


@pytest.mark.parametrize("stretch", [10, 100, 1e4, 1e6, 1e8])
@pytest.mark.parametrize("name", ["outlier", "rings"])
def test_a_drowned_feature_does_not_make_data_inseparable(name, stretch):
    """A stretch keeps a conic a conic. Floats may give up, but NotSeparableError would be false."""
    X, y = datasets.load(name)
    X = X * [1, stretch]
    try:
        solution = solve(X, y, math.inf, kernel=Polynomial(2))
    except PrecisionError:
        assert stretch > 100
    else:
        assert solution.score(X, y) == 1


@either_arithmetic
@pytest.mark.parametrize(
    ("low", "high"), [(0, 1), (1, 2), (9, 10), (False, True), ("no", "yes"), (-0.5, 0.5)]
)
@pytest.mark.parametrize("container", [list, np.array, pd.Series, pd.Categorical])
def test_the_greater_label_is_the_positive_class(low, high, container, exact):
    y = container([high, high, low])
    solution = solve(X3, y, exact=exact)
    assert list(solution.classes) == [low, high]
    assert list(solution.y) == [1, 1, -1]
    assert list(solution.predict(X3)) == [high, high, low]
    assert solution.score(X3, y) == 1


@either_arithmetic
@pytest.mark.parametrize(
    "X",
    [
        tuple(map(tuple, X3)),
        np.array(X3, dtype=np.uint8),
        np.array(X3, dtype=np.float32),
        np.asfortranarray(X3),
        [[Fraction(x) for x in row] for row in X3],
        pd.DataFrame(X3, index=[7, 3, 5], columns=["a", "b"]),
        pd.DataFrame(X3, dtype="Int64"),
    ],
    ids=["tuples", "uint8", "float32", "fortran", "fractions", "frame", "nullable"],
)
def test_any_array_like_will_do(X, exact):
    assert_equal(solve(X, Y3, exact=exact).w, fractions("1/2 1/2"), exact)


@either_arithmetic
def test_a_flat_sequence_is_one_feature(exact):
    solution = solve([0, 1, 5], [-1, -1, 1], math.inf, exact=exact)
    assert solution.X.shape == (3, 1)
    assert_equal([*solution.w, solution.b], fractions("1/2 -3/2"), exact)
    assert list(solution.predict([2, 4])) == [-1, 1]


@either_route
def test_exact_mode_reads_numbers_as_they_are_written(route):
    solution = route([[0.1, "1/3"], ["0.3", Fraction(1, 3)]], [-1, 1], 0.1, exact=True)
    assert solution.X.tolist() == [fractions("1/10 1/3"), fractions("3/10 1/3")]
    assert_equal([solution.C, *solution.w], fractions("1/10 1/50 0"), exact=True)
    assert route(*A, "1/5", exact=True).b_interval == tuple(fractions("-9/5 -7/5"))


@either_route
def test_exact_mode_does_not_overflow_numpy_integers(route):
    solution = route(np.array(B[0]) * 10**12, np.array(B[1]), np.int64(10**15), exact=True)
    assert list(solution.w * 10**12) == [-1, 2]


@every_entry
@pytest.mark.parametrize("container", [copy.deepcopy, lambda a: np.array(a, dtype=float)])
def test_inputs_are_left_alone(entry, container):
    X, y = container(XOR[0]), container([0, 0, 1, 1])
    entry(X, y)
    assert np.array_equal(X, XOR[0])
    assert np.array_equal(y, [0, 0, 1, 1])
    X[0][0] = y[0] = 1  # raises if the caller's array was made read-only

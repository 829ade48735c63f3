"""Input that cannot be marked or worked gets a clear reply, and never a wrong one."""

import math
from fractions import Fraction as F

import pandas as pd
import pytest

from svmlib import Polynomial, check, datasets, exercise, explain, solve, solve_path

A = datasets.load("li_hang_7_1")


@pytest.mark.parametrize(
    ("roles", "reason"),
    [
        ("margin SV, non margin SV", "could mean two things"),
        ("margin SV non-margin SV", "could mean two things"),
        ("边界支持向量，非边界支持向量", "could mean two things"),
        ("margin SV, non-SV margin SV", "“non-sv margin sv” is not a role"),
        (["margin SV", "non SV"], "you gave 2"),
    ],
)
def test_one_entry_is_never_read_as_two_roles(roles, reason):
    verdict = check(*A, math.inf, roles=roles)
    assert not verdict
    assert reason in str(verdict)


@pytest.mark.parametrize(
    "roles", ["margin non margin", "margin SV non SV margin SV", "x1: margin x2: non-SV x3: margin"]
)
def test_spaces_part_the_roles_where_nothing_else_does(roles):
    assert check(*A, math.inf, roles=roles)


def test_an_unknown_answer_is_told_the_names():
    with pytest.raises(ValueError, match=r"no answer called xi.*alpha, w, b, slack"):
        exercise(7).check(xi="1,2")


def test_the_interval_of_b_is_marked_in_any_problem():
    assert check(*A, "1/10", b_interval="-2/5, -1/5")
    assert not check(*A, "1/10", b_interval="-2/5, 0")
    assert exercise(X=A[0], y=A[1], C="1/10").check(b_interval=(F(-2, 5), F(-1, 5)))


@pytest.mark.parametrize("X", [[1e9, -2e9, 3], [1e100, -1e100, 3]])
def test_inner_products_past_the_floats_are_refused(X):
    y, kernel = [1, -1, 1], Polynomial(20)
    for work in (
        lambda: explain(solve(X, y, 1, exact=True, kernel=kernel)),
        lambda: explain(solve_path(X, y, exact=True, kernel=kernel)),
        lambda: exercise(X=X, y=y, C=1, kernel=kernel),
    ):
        with pytest.raises(ValueError, match="Scale the features"):
            work()


def test_a_line_of_working_may_pass_the_range_of_floats():
    solution = solve([1e9, -2e9, 3], [1, -1, 1], 1e300, exact=True)
    assert r"\times 10^{318}" in str(explain(solution, method="substitution"))


def test_a_number_of_over_a_thousand_characters_is_refused():
    with pytest.raises(ValueError, match="coordinate must be"):
        solve(["0." + "1" * 1000, "1"], [0, 1])


def test_a_series_is_matched_by_name():
    X, y = pd.DataFrame({"a": [1, -1, 5], "b": [0, 0, 1]}, index=["p", "q", "r"]), [1, -1, 1]
    right = {"w": pd.Series({"b": 0, "a": 1}), "alpha": pd.Series({"r": 0, "p": 0.5, "q": 0.5})}
    assert check(X, y, math.inf, **right)
    assert exercise(X=X, y=y, C=math.inf).check(**right)
    assert not check(X, y, math.inf, w=pd.Series({"b": 1, "a": 0}))

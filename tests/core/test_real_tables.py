"""Optimal answers on the tables that learners bring, as they come and standardised."""

from functools import cache

import pandas as pd
import pytest
from scipy.io import loadmat
from sklearn.datasets import load_svmlight_file

from svmlib import RBF, Polynomial, solve, solve_path
from svmlib.text import say
from tests.core.checks import (
    assert_kernel_optimal,
    assert_optimal,
    assert_same_answer,
    either_route,
    floats,
)

ADS = "Social_Network_Ads.csv"
TABLES = [
    ADS,
    "banknote_authentication.csv",
    "ex6data1.mat",
    "ex6data2.mat",
    "heart_scale",
    "iris.data",
    "mixture.txt",
    "penguins.csv",
    "testSet.txt",
    "testSetRBF.txt",
    "watermelon_utf8.csv",
]
PENALTIES = [0.01, 0.1, 1, 10, 100]


@cache
def read(shared, name):
    file = shared / "files" / name
    if file.suffix == ".mat":
        content = loadmat(file)
        return content["X"], content["y"].ravel()
    if name == "heart_scale":
        X, y = load_svmlight_file(str(file))
        return X.toarray(), y
    headless = name.startswith(("banknote", "iris", "testSet"))
    table = pd.read_csv(
        file, sep="\t" if "testSet" in name else ",", header=None if headless else 0
    )
    if name == ADS:
        table = table[["Age", "EstimatedSalary", "Purchased"]]
    elif name == "iris.data":
        table = table[table[4] != "Iris-setosa"]
    elif name == "penguins.csv":
        table = table[table.species != "Gentoo"].iloc[:, [2, 3, 4, 5, 0]].dropna()
    return table.iloc[:, :-1].to_numpy(float), table.iloc[:, -1].to_numpy()


@pytest.mark.parametrize("kernel", [None, RBF(1), Polynomial(2), Polynomial(3, 0.5)], ids=str)
@pytest.mark.parametrize("name", TABLES)
def test_standardised(shared, name, kernel):
    X, y = read(shared, name)
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    for C in PENALTIES:
        assert_kernel_optimal(solve(X, y, C, kernel=kernel))


@pytest.mark.parametrize("name", TABLES)
def test_raw(shared, name):
    for C in PENALTIES:
        assert_optimal(solve(*read(shared, name), C), 1e-8)


def test_the_path_of_raw_age_and_salary(shared):
    X, y = read(shared, ADS)
    path = solve_path(X, y)
    for C in PENALTIES:
        assert_optimal(path.at(C), 1e-8)
        assert_same_answer(path.at(C), solve(X, y, C))


@pytest.mark.parametrize("C", [0.01, 1, 100])
def test_raw_age_and_salary_have_the_roles_that_fractions_give(shared, C):
    X, y = (column[::2] for column in read(shared, ADS))
    exact = solve(X, y, C, exact=True)
    assert_optimal(exact)
    assert_same_answer(solve(X, y, C), exact)
    assert_same_answer(solve_path(X, y).at(C), exact)


@either_route
@pytest.mark.parametrize("C", [0.01, 100])
@pytest.mark.parametrize(
    ("scale", "kernel"),
    [([1, 1e3], None), ([1, 1e7], None), ([1e-6, 1], None), ([1e6, 1e6], None), (1, Polynomial(2))],
)
def test_worse_scales_get_the_right_answer_or_the_precision_error(shared, scale, kernel, C, route):
    X, y = (column[::10] for column in read(shared, ADS))
    X = X * scale
    try:
        found = route(X, y, C, kernel=kernel)
    except ValueError as error:
        message = str(error)
    else:
        exact = solve(X, y, C, kernel=kernel, exact=True)
        assert found.roles == exact.roles
        f = floats(exact.decision_function(X))
        assert found.decision_function(X) == pytest.approx(f, abs=1e-3)
        return
    assert message == say("core.imprecise") or "C_max" in message

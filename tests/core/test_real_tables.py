"""Optimal answers on the tables that learners bring, as they come and standardised."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from scipy.io import loadmat
from sklearn.datasets import load_iris, load_svmlight_file, load_wine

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
MADE_UP = "made-up ages and salaries"
TABLES = [
    ADS,
    "banknote_authentication.csv",
    "ex6data1.mat",
    "ex6data2.mat",
    "heart_scale",
    "iris",
    "mixture.txt",
    "penguins.csv",
    "testSet.txt",
    "testSetRBF.txt",
    "watermelon_utf8.csv",
    "wine",
]
PENALTIES = [0.01, 0.1, 1, 10, 100]


@pytest.fixture
def read(course_file):
    """Return X and y by name."""

    def read(name):
        if name == MADE_UP:
            rng = np.random.default_rng(0)
            X = np.c_[rng.integers(18, 61, 400), 1000.0 * rng.integers(15, 151, 400)]
            return X, np.where(X @ [0.1, 2e-5] + rng.normal(0, 0.7, 400) > 6, 1, 0)
        if load := {"iris": load_iris, "wine": load_wine}.get(name):
            X, y = load(return_X_y=True)
            return X[y > 0], y[y > 0]
        return read_file(course_file(name))

    return read


@cache
def read_file(file):
    name = file.name
    if file.suffix == ".mat":
        content = loadmat(file)
        return content["X"], content["y"].ravel()
    if name == "heart_scale":
        X, y = load_svmlight_file(str(file))
        return X.toarray(), y
    headless = name.startswith(("banknote", "testSet"))
    table = pd.read_csv(
        file, sep="\t" if "testSet" in name else ",", header=None if headless else 0
    )
    if name == ADS:
        table = table[["Age", "EstimatedSalary", "Purchased"]]
    elif name == "penguins.csv":
        table = table[table.species != "Gentoo"].iloc[:, [2, 3, 4, 5, 0]].dropna()
    return table.iloc[:, :-1].to_numpy(float), table.iloc[:, -1].to_numpy()


@pytest.mark.parametrize("kernel", [None, RBF(1), Polynomial(2), Polynomial(3, 0.5)], ids=str)
@pytest.mark.parametrize("name", TABLES)
def test_standardised(read, name, kernel):
    X, y = read(name)
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    for C in PENALTIES:
        assert_kernel_optimal(solve(X, y, C, kernel=kernel))


@pytest.mark.parametrize("name", TABLES)
def test_raw(read, name):
    for C in PENALTIES:
        assert_optimal(solve(*read(name), C), 1e-8)


@pytest.mark.parametrize("name", [ADS, MADE_UP])
def test_the_path_of_raw_age_and_salary(read, name):
    X, y = read(name)
    path = solve_path(X, y)
    for C in PENALTIES:
        assert_optimal(path.at(C), 1e-8)
        assert_same_answer(path.at(C), solve(X, y, C))


@pytest.mark.parametrize("C", [0.01, 1, 100])
@pytest.mark.parametrize("name", [ADS, MADE_UP])
def test_raw_age_and_salary_have_the_roles_that_fractions_give(read, name, C):
    X, y = (column[::2] for column in read(name))
    exact = solve(X, y, C, exact=True)
    assert_optimal(exact)
    assert_same_answer(solve(X, y, C), exact)
    assert_same_answer(solve_path(X, y).at(C), exact)


@either_route
@pytest.mark.parametrize("C", [0.01, 100])
@pytest.mark.parametrize("scale", [[1, 1e3], [1, 1e7], [1e-6, 1], [1e6, 1e6]], ids=str)
@pytest.mark.parametrize("name", [ADS, MADE_UP])
def test_worse_scales_must_be_answered(read, name, scale, C, route):
    X, y = (column[::10] for column in read(name))
    assert_as_in_fractions(route(X * scale, y, C), X * scale, y, C)


@either_route
@pytest.mark.parametrize("C", [0.01, 100])
@pytest.mark.parametrize("name", [ADS, MADE_UP])
def test_only_a_polynomial_of_raw_salaries_may_be_refused(read, name, C, route):
    X, y = (column[::10] for column in read(name))
    try:
        found = route(X, y, C, kernel=Polynomial(2))
    except ValueError as error:
        message = str(error)
    else:
        assert_as_in_fractions(found, X, y, C, Polynomial(2))
        return
    assert message == say("core.imprecise") or "C_max" in message


def assert_as_in_fractions(found, X, y, C, kernel=None):
    exact = solve(X, y, C, kernel=kernel, exact=True)
    assert found.roles == exact.roles
    f = floats(exact.decision_function(X))
    assert found.decision_function(X) == pytest.approx(f, abs=1e-3)

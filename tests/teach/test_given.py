"""Starting from a given line or α: the working is true, and bad input is told why."""

import math
import random
import re
from fractions import Fraction as F
from types import SimpleNamespace

import numpy as np
import pytest
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel
from sklearn.svm import SVC

from svmlib import RBF, FeatureMap, Polynomial, evaluate, explain, solve
from tests.teach.methods import A, B, cells, check, in_both_languages, meanings, text_of


def check_working(found, names, exact):
    steps = in_both_languages(lambda: explain(found).steps)
    # The KKT conditions are stated whether or not they hold.
    working = re.sub(r"\$(=|\\[gl]e) 1\$|\$\\sum_i \\alpha_i y_i = 0\$", "", text_of(steps))
    assert check(working, names, exact) >= len(names["y_"])
    return steps


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("seed", range(10))
def test_the_working_of_a_given_line_is_true(seed, exact):
    dice, y = random.Random(seed), [1, 1, -1, -1]
    scale = dice.choice([1, 3, 10])
    *X, w, (b, _) = np.array([[F(dice.randint(1, 20) - 10, scale) for _ in "ab"] for _ in range(6)])
    margins = [sign * (x @ w + b) for x, sign in zip(X, y, strict=True)]
    names = {"x_": X, "y_": y, "w": w, "b": b, "C": 2, "N": w @ w, "f": lambda x: x @ w + b}
    names |= {"x": np.array([F(7, 3), F(11, 3)])}
    names |= {r"\xi_": [max(0, 1 - m) for m in margins], r"\alpha": [1], "kernel": False}
    check_working(evaluate(X, y, w, b, 2, exact=exact), names, exact)


@pytest.mark.parametrize("kernel", [None, Polynomial(2), RBF(1)])
@pytest.mark.parametrize(
    "alpha", [["1/2", 0, 1, 1, "1/2"], ["0.3", "0.2", 0, 0, 1], [2, 0, 0, 0, 0]]
)
def test_the_working_of_a_given_alpha_is_true(alpha, kernel):
    exact = not isinstance(kernel, RBF)
    found = evaluate(*B, b="-1/2", alpha=alpha, kernel=kernel, exact=exact)
    problem = SimpleNamespace(X=np.array(B[0]), y=np.array(B[1]), C=1, kernel=kernel)
    names = meanings(problem, np.array([F(a) for a in alpha]), F(-1, 2))
    rows = cells(check_working(found, names, exact)[-1].body)
    for (*_, mark), a, margin in zip(rows, names[r"\alpha"], names["margins"], strict=True):
        holds = margin >= 1 if a == 0 else margin <= 1 if a == 1 else a < 1 and margin == 1
        assert mark.startswith("✓") == holds


@pytest.mark.parametrize(
    ("kernel", "theirs"),
    [(None, {"kernel": "linear"}), (RBF(0.5), {"kernel": "rbf", "gamma": 0.5})],
)
def test_scikit_learns_alpha_gives_its_scores(kernel, theirs):
    model = SVC(C=1, tol=1e-10, **theirs).fit(*B)
    alpha = np.zeros(5)
    alpha[model.support_] = abs(model.dual_coef_[0])
    found = evaluate(*B, alpha=alpha, kernel=kernel)
    assert found.scores == pytest.approx(model.decision_function(B[0]), abs=1e-6)


def test_a_rounded_optimum_meets_the_kkt_conditions():
    alpha = solve(*B, 1).alpha.round(3)
    assert "✗" not in str(explain(evaluate(*B, alpha=alpha)))


def test_an_alpha_outside_its_box_is_reported():
    assert "✗" in str(explain(evaluate(*A, alpha=(2, 0, 2), b=0, C=1)))


def test_one_class_has_no_optimum_to_compare_with():
    found = evaluate([(1, 0), (3, 0)], [-1, -1], (1, 0), -2)
    assert (list(found.slack), found.excess) == ([0, 2], None)


def test_kernel_matrices_agree_with_scikit_learn():
    X, Z = np.random.default_rng(0).normal(size=(2, 4, 3))
    assert RBF(0.3)(X, Z) == pytest.approx(rbf_kernel(X, Z, gamma=0.3))
    assert Polynomial(3)(X) == pytest.approx(polynomial_kernel(X, degree=3, gamma=1))
    assert FeatureMap(lambda x: x**2)(X, Z) == pytest.approx(X**2 @ (Z**2).T)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({}, "alpha"),
        ({"w": (1, 1)}, r"\bb\b"),
        ({"w": (1, 1), "b": 0, "alpha": (1, 0, 1)}, "alpha"),
        ({"alpha": (1, 0, 1), "y": None}, r"\by\b"),
        ({"alpha": (1, 0)}, "3"),
        ({"alpha": (1, 0, math.nan)}, "alpha"),
        ({"alpha": (1, 0, "one")}, "alpha"),
        ({"alpha": (1, 0, 1)}, r"\bb\b"),
        ({"w": (1, 1), "b": 0, "kernel": RBF(1)}, "alpha"),
        ({"w": (1, 1), "b": 0, "kernel": FeatureMap(lambda x: (*x, 1))}, "3"),
    ],
)
def test_bad_input_to_evaluate_is_told_why(given, reason):
    with pytest.raises(ValueError, match=reason):
        evaluate(**{"X": A[0], "y": A[1]} | given)


@pytest.mark.parametrize(
    ("points", "reason"),
    [
        (((1, 2), (1, 2, 3)), "coordinates|features"),
        (([(1, 2)], [("a", 2)]), "Z"),
        (([(1, math.inf)],), "X"),
        ((np.zeros((6000, 1)),), "25,000,000"),
    ],
)
def test_bad_input_to_a_kernel_is_told_why(points, reason):
    with pytest.raises(ValueError, match=reason):
        RBF(1)(*points)

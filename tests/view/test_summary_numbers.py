"""The numbers and names that a figure and a table share."""

import math
import re

import pandas as pd
import pytest
from sklearn.svm import SVC

from svmlib import RBF, datasets, plot, set_language, solve, solve_path
from tests.view.reading import facts, rendered_words, rows

pytestmark = pytest.mark.filterwarnings("error")  # a missing glyph is only a warning

MELONS = [[0.697, 0.46], [0.774, 0.376], [0.403, 0.237], [0.666, 0.091], [0.243, 0.267]]
RIPE = [1, 1, 1, -1, -1]


@pytest.mark.parametrize("C", ["1/10", 1, "2000000/455519", 100, math.inf])
def test_fractions_are_short_and_never_stand_beside_decimals(C):
    solution = solve(MELONS, RIPE, C, exact=True)
    columns = [" ".join(column) for column in zip(*rows(solution), strict=True)]
    for text in facts(solution) + columns:
        assert not re.search(r"\d{4}/|/\d{4}", text)
        assert not ("/" in text and "." in text)


def test_the_ends_of_a_narrow_interval_differ():
    # w = 2C and b lies from −1 to 1 − 2w.
    text = facts(solve([0, 2], [-1, 1], 0.499995))[2]
    assert text == "b = −0.99999, the middle of [−1, −0.99998]"


@pytest.mark.parametrize("name", ["penguins", "overlap", "moons"])
def test_the_misclassified_are_those_of_scikit_learn(name):
    X, y = datasets.load(name)
    wrong = sum(SVC(kernel="linear", tol=1e-6).fit(X, y).predict(X) != y)
    assert f"misclassified: {wrong}" in facts(solve(X, y))


def test_points_on_the_boundary_are_counted_apart():
    solution = solve([0.1, 0.4, 0.4, 0.7], [-1, -1, 1, 1], 100 / 18)
    assert "misclassified: 0, not counting 2 with f(x) = 0" in facts(solution)


def test_a_kernel_is_named_and_its_width_is_in_feature_space():
    X, y = datasets.load("xor")
    text = rendered_words(plot(solve(X, y, kernel=RBF(0.5))))
    assert "RBF kernel, γ = 0.5" in text
    assert "margin width in feature space" in text
    assert "RBF kernel, γ = 0.5" in rendered_words(plot(solve_path(X, y, kernel=RBF(0.5))))


def test_the_penguins_are_named_in_chinese_but_load_as_before():
    set_language("zh")
    X, y = datasets.load("penguins")
    assert [X.columns[0], y[0]] == ["flipper length (mm)", "Adelie"]
    text = rendered_words(plot(solve(X, y)))
    assert all(name in text for name in ["阿德利企鹅", "帽带企鹅", "鳍肢长度", "喙长"])
    assert not re.search("[a-z]{2}", text)


@pytest.mark.parametrize("X", [[0, 1], pd.DataFrame({"mass": [0, 1]})])
def test_a_users_own_penguins_keep_their_names(X):
    set_language("zh")
    assert rows(solve(X, ["Adelie", "Chinstrap"]))[1][1] == "Adelie（−1）"

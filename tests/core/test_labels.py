"""Which class is +1, and what `predict` and `score` make of names."""

import math

import pandas as pd
import pytest

from svmlib import check, datasets, solve

X3 = [(2, 4), (5, 4), (2, 0)]


@pytest.mark.parametrize(
    ("plus", "minus"),
    [
        ("+", "-"),
        ("+", "−"),
        ("＋", "－"),
        ("+1", "-1"),
        ("1", "−1"),
        ("+1.0", "-1.0"),
        ("正", "负"),
        ("正类", "负类"),
        ("正例", "負例"),
    ],
)
def test_labels_that_spell_a_sign_mean_it(plus, minus):
    y = [plus, plus, minus]
    solution = solve(X3, y, math.inf)
    assert solution.classes == (minus, plus)
    assert (list(solution.w), solution.b) == ([0, 0.5], -1)
    assert list(solution.predict(X3)) == y
    assert check(X3, y, math.inf, w="0, 1/2", b=-1)


@pytest.mark.parametrize("labels", [("正常", "肿瘤"), ("+", "o"), ("+1", "0"), ("A+", "A-")])
def test_other_labels_keep_their_order(labels):
    assert solve([0, 1], labels).classes == labels


def test_columns_are_matched_by_name():
    X, y = datasets.load("penguins")
    solution = solve(X, y)
    expected, (first, second) = list(solution.decision_function(X.to_numpy())), X.columns
    assert list(solution.decision_function(X[[second, first]])) == pytest.approx(expected)
    assert list(solution.decision_function(pd.DataFrame(X.to_numpy()))) == pytest.approx(expected)
    assert solution.score(X[[second, first]], y) == solution.score(X, y) > 0.9
    with pytest.raises(ValueError, match=r"'mass'.*are expected"):
        solution.predict(X.set_axis([second, "mass"], axis=1))


@pytest.mark.parametrize("labels", [("no", "yes"), (0, 1), (1, 2), (False, True), ("-", "+")])
def test_score_takes_the_labels_or_their_signs(labels):
    X, y = [0, 0, 2, 2, 0], [labels[k] for k in (0, 0, 1, 1, 1)]
    solution = solve(X, y, 10)
    assert solution.score(solution.X, solution.y) == solution.score(X, y) == 0.8
    with pytest.raises(ValueError, match=r"'cat'.*classes are"):
        solution.score(X, ["cat"] * 5)


@pytest.mark.parametrize(("text", "C"), [("1 / 4", 0.25), ("+inf", math.inf), ("ＩＮＦ", math.inf)])
def test_C_is_read_as_the_box_reads_it(text, C):
    assert C == solve([0, 1], [0, 1], text).C

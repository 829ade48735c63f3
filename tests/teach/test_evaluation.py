"""`evaluate` against hand calculations, scikit-learn and the solver's own optimum."""

import math
from fractions import Fraction as F

import numpy as np
import pytest
from sklearn.metrics import hinge_loss
from sklearn.svm import SVC

from svmlib import datasets, evaluate, solve

X, Y = [(3, 3), (4, 3), (1, 1)], ["yes", "yes", "no"]  # the optimum is (1/2, 1/2), −2


def test_a_line_by_hand():
    e = evaluate(X, Y, "(3/10, 2/5)", "−1/2", 2, exact=True)
    assert list(e.margins) == [F(8, 5), F(19, 10), F(-1, 5)]
    assert e.distances == pytest.approx([3.2, 3.8, -0.4])
    assert list(e.slack) == [0, 0, F(6, 5)]
    assert list(e.predictions) == ["yes"] * 3
    assert (e.objective, e.excess) == (F(101, 40), F(91, 40))
    assert repr(e) == (
        "<Evaluation C=2, w=[3/10, 2/5], b=-1/2: least y·f(x)=-1/5, objective=101/40, excess=91/40>"
    )


def test_it_grades_another_solver():
    X, y = datasets.load("overlap")
    svc = SVC(kernel="linear", C=3, tol=1e-8).fit(X, y)
    e = evaluate(X, y, svc.coef_, svc.intercept_, 3)
    assert e.slack.mean() == pytest.approx(hinge_loss(y, svc.decision_function(X)))
    assert list(e.predictions) == list(svc.predict(X))
    assert 0 <= e.excess < 1e-4 < evaluate(X, y, 1.1 * svc.coef_, svc.intercept_, 3).excess


@pytest.mark.parametrize("C", [0.01, 1, 1e6, math.inf])
@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-4, 0), (1e3, 1e6), (1, 1e5)])
def test_the_optimum_has_no_excess(C, scale, shift):
    X, y = datasets.load("separable")
    X = np.asarray(X) * scale + shift
    s = solve(X, y, C)
    e = evaluate(X, y, s.w, s.b, C)
    assert e.excess == 0
    assert e.objective == pytest.approx(s.objective)


def test_a_hard_margin_allows_rounding_and_no_more():
    assert evaluate(X, Y, [0.5, 0.5], -2 + 1e-13, math.inf).objective == 0.25
    short = evaluate(X, Y, [0.5, 0.5], -2 + 1e-6, math.inf)
    assert short.objective == short.excess == math.inf
    assert evaluate([0, 1, 2], [1, -1, 1], 1, 0, math.inf).excess == math.inf


def test_rounding_does_not_choose_the_side():
    e = evaluate([(0.1, 0.2), (0, 0)], [1, -1], [-1, -1], 0.3)
    assert e.margins[0] == 0
    assert e.predictions[0] == 1


def test_with_no_hyperplane_the_distances_are_infinite():
    assert list(evaluate(X, Y, [0, 0], 1).distances) == [math.inf, math.inf, -math.inf]
    assert "no hyperplane" in evaluate(X, Y, [0, 0], 0, exact=True)._repr_html_()


def test_floats_stand_for_their_fractions_and_roots_give_floats():
    assert evaluate(X, Y, [1 / 3, 0.1], 0, exact=True).margins[0] == F(13, 10)
    e = evaluate(["√2", "−√2"], [1, -1], "1/√2", 0, math.inf, exact=True)
    assert e.margins.dtype == float
    assert e.excess == 0


@pytest.mark.parametrize(
    ("w", "b", "reason"),
    [
        ([1], 0, "as w. It needs 2 numbers"),
        ([1, 1], [0, 1], "as b. It should be a single number"),
        ([1, math.nan], 0, "cannot be read"),
        (None, 0, "Give either w and b"),
        ([1, 1], math.inf, "cannot be read"),
        ([1, 1e200], 0, "too large"),
    ],
)
def test_a_bad_line_is_told_why(w, b, reason):
    with pytest.raises(ValueError, match=reason):
        evaluate(X, Y, w, b)


def test_the_table_keeps_labels_as_text_and_cuts_a_long_list():
    html = evaluate(X, ["<b>", "<b>", "$a$"], "1 1", -4, exact=True)._repr_html_()
    assert "<b>" not in html
    assert "&lt;b&gt;" in html
    assert "3/4 above" in html
    many = evaluate(range(100), [0] * 50 + [1] * 50, 1, -49.5)._repr_html_()
    assert many.count("<tr>") == 21
    assert "of 100" in many

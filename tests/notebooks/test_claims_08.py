"""What the lesson on your own data says and no cell prints."""

import re
from fractions import Fraction
from io import BytesIO

import numpy as np
import pytest
from sklearn.svm import SVC, LinearSVC

from svmlib import RBF, Polynomial, Role, datasets, solve, solve_path
from tools.build_notebooks import NOTEBOOKS

LESSON = (NOTEBOOKS / "source" / "08_your_data.md").read_text("utf-8")
TABLE = re.search(r'b"""(.*?)"""', LESSON, re.DOTALL)[1].encode()
B = datasets.load("li_hang_7_2")


@pytest.mark.says("`read` drops `id` and warns")
@pytest.mark.says("here B, is the +1 class")
def test_read_leaves_out_the_id_and_b_is_the_positive_class():
    with pytest.warns(UserWarning, match="column 'id'"):
        X, y = datasets.read(BytesIO(TABLE), label="y")
    assert list(X.columns) == ["x1", "x2"]
    assert tuple(solve(X, y).classes) == ("A", "B")


@pytest.mark.says("from 87.5% to 100%…late rows are B")
def test_with_the_id_the_row_number_decides():
    X, y = datasets.read(BytesIO(TABLE), label="y", features=["x1", "x2", "id"])
    assert [solve(part, y, C=10).score(part, y) for part in (X[["x1", "x2"]], X)] == [0.875, 1]
    assert set(solve(X, y, C=10).predict(X.assign(id=9))) == {"B"}


@pytest.mark.says("9 of the 219…mostly by the bill")
@pytest.mark.says("9 are misclassified again, in place of 56")
@pytest.mark.says("all but ignores its best feature")
def test_in_metres_the_bill_is_all_but_ignored():
    mm, species = datasets.load("penguins")
    mixed = mm / [1, 1000]
    z = (mixed - mixed.mean()) / mixed.std(ddof=0)
    flipper, bill = abs(solve(mm, species).w) * mm.std()
    assert bill > 5 * flipper
    flipper, bill = abs(solve(mixed, species).w) * mixed.std()
    assert bill < flipper / 100
    assert [sum(solve(X, species).predict(X) != species) for X in (mm, mixed, z)] == [9, 56, 9]


@pytest.mark.says("hard margin's from C = 5/2 on")
@pytest.mark.says("From C = 1/40 on")
def test_scaling_x_by_ten_is_scaling_c_by_a_hundred():
    X, y = B
    starts = [solve_path(s * X, y, exact=True).hard_margin_from for s in (1, 10)]
    assert starts == [Fraction(5, 2), Fraction(1, 40)]


@pytest.mark.says('svc = SVC(kernel="linear", C=1, tol=1e-8).fit(X, y)')
def test_the_scikit_learn_listing_shows_what_it_returns():
    svc = SVC(kernel="linear", C=1, tol=1e-8).fit(*B)
    assert LESSON.count(f"svc.support_  # {svc.support_.tolist()}") == 2
    assert LESSON.count(f"svc.dual_coef_  # {svc.dual_coef_.round(3).tolist()}") == 2


@pytest.mark.parametrize(
    ("kernel", "options"),
    [
        (None, {"kernel": "linear"}),
        (RBF(0.7), {"gamma": 0.7}),  # RBF is the default
        (Polynomial(3, 0.2, 2), {"kernel": "poly", "degree": 3, "gamma": 0.2, "coef0": 2}),
    ],
)
@pytest.mark.says('`kernel=Polynomial(d, g, r)` | `kernel="poly", degree=d, gamma=g, coef0=r`')
@pytest.mark.says("`svc.coef_[0]`, `svc.intercept_[0]`")
@pytest.mark.says("`np.maximum(0, 1 - y * svc.decision_function(X))`")
def test_the_table_of_names(kernel, options):
    X, y = datasets.load("moons")
    labels, C = np.where(y > 0, "yes", "no"), 2
    svm = solve(X, labels, C, kernel=kernel)
    svc = SVC(C=C, tol=1e-8, **options).fit(X, labels)

    def close(values):
        return pytest.approx(values, abs=2e-3)

    if kernel is None:
        assert svm.w == close(svc.coef_[0])
    assert svm.b == close(svc.intercept_[0])
    assert list(svm.classes) == list(svc.classes_) == ["no", "yes"]
    assert list(svm.support) == sorted(svc.support_)
    assert (svm.alpha * y)[svc.support_] == close(svc.dual_coef_[0])
    noise = [svm.roles[i] == Role.NOISE_SV for i in svc.support_]
    assert noise == list(abs(svc.dual_coef_[0]) == C)
    assert svm.slack == close(np.maximum(0, 1 - y * svc.decision_function(X)))
    assert svm.decision_function(X) == close(svc.decision_function(X))
    assert list(svm.predict(X)) == list(svc.predict(X))
    assert svm.score(X, labels) == svc.score(X, labels)


@pytest.mark.says("**b = −rho**. Their +1 class is the first")
def test_libsvm_takes_its_first_label_as_positive():
    # scikit-learn gives LIBSVM the −1 class first, and keeps its −rho and coefficients unturned.
    svm, svc = solve(*B), SVC(kernel="linear", tol=1e-8).fit(*B)
    assert svc._intercept_[0] == pytest.approx(-svm.b, abs=1e-4)
    assert svc._dual_coef_[0] @ svc.support_vectors_ == pytest.approx(-svm.w, abs=1e-4)


@pytest.mark.says("its support vectors may differ from ours")
def test_svc_picks_one_optimum_of_the_square():
    X, y = datasets.load("square")
    assert len(SVC(kernel="linear", C=10).fit(X, y).support_) < len(solve(X, y, 10).support)


@pytest.mark.says("squares the slack and penalises b too")
def test_linear_svc_squares_the_slack_and_penalises_b():
    X, y = B
    model = LinearSVC(tol=1e-10).fit(X, y)
    pull = 2 * y * np.maximum(0, 1 - y * model.decision_function(X))
    # Stationarity of ½‖w‖² + ½b² + Σξ².
    assert model.coef_[0] == pytest.approx(pull @ X, abs=1e-4)
    assert model.intercept_[0] == pytest.approx(pull.sum(), abs=1e-4)

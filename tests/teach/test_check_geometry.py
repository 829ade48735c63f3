"""Marking the support, the margin and its width, roots, and w in a feature space."""

import math

import numpy as np
import pytest
from sklearn.svm import SVC

from svmlib import RBF, FeatureMap, Polynomial, check, datasets, solve

HARD = math.inf
LI_HANG = [(3, 3), (4, 3), (1, 1)], [1, 1, -1], HARD  # α = (1/4, 0, 1/4) and w = (1/2, 1/2)
SQUARE = [(1, 0), (1, 1), (-1, 0), (-1, 1)], [1, 1, -1, -1], HARD


@pytest.mark.parametrize(
    "support",
    [
        *([0, 2], (2, 0), {0, 2}, np.array([0, 2]), [0.0, 2.0], range(0, 3, 2), ["x1", "x3"]),
        *("x1, x3", "x₁ x₃", "1 3", "{x_{1}, x_3}", "points 1 and 3.", "S = {X3, X1}", "(1, 3)"),
        *("1 号点和 3 号点", "ｘ１、ｘ３", "$x_1$; $x_3$", "x1 & x3"),
    ],
)
def test_the_support_is_read_as_students_give_it(support):
    assert check(*LI_HANG, support=support)


@pytest.mark.parametrize(
    ("support", "reason"),
    [
        ([1, 3], "counts the points from 0 to 2"),
        ([-1, 0], "no index -1"),
        ("x0, x2", "from x1 to x3"),
        ("(3,3), (1,2)", "No point is at (1, 2)"),
        ([True, False, True], "does not name a point"),
        (np.array([(3, 3), (1, 2)]), "No point is at (1, 2)"),
        ([0.5, 2], "does not name a point"),
        ([math.nan], "does not name a point"),
        ([0, "x3"], "does not name a point"),
        ([10**5000], "too long"),
        ("x1, x1, x3", "twice"),
        ({0: 1}, "dict"),
        ([], "empty"),
        (" ", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_support_that_cannot_be_read_is_told_why(support, reason):
    verdict = check(*LI_HANG, support=support)
    assert not verdict
    assert reason in str(verdict)


def test_the_support_must_agree_with_alpha_unless_it_is_all_that_is_on_a_hard_margin():
    assert check(*SQUARE, support=[0, 2])
    assert check(*SQUARE, support=[1, 3])
    assert not check(*SQUARE, support=[1, 3], alpha="1/2, 0, 1/2, 0")
    assert "definitions" not in str(check(*SQUARE, support=[0, 1, 2, 3]))
    everything = check(*SQUARE, support=[0, 1, 2, 3], alpha="1/2, 0, 1/2, 0")
    assert everything
    assert "two definitions" in str(everything)


def test_a_soft_margin_has_one_definition():
    X, y = [(-2, 0), (0, 0), (0, -1)], [1, -1, -1]
    assert check(X, y, HARD, support=[0, 1, 2])
    assert not check(X, y, 9, support=[0, 1, 2])


def test_scikit_learns_support_and_margin_pass():
    X, y = datasets.load("overlap")
    svc = SVC(kernel="linear", tol=1e-9).fit(X, y)
    assert check(X, y, 1, support=svc.support_, margin=1 / np.linalg.norm(svc.coef_))
    s = solve(X, y, 1, kernel=RBF(1))
    assert check(X, y, 1, kernel=RBF(1), support=s.support, margin_width=s.margin_width)


@pytest.mark.parametrize(
    "margin",
    [
        *("√2", "sqrt(2)", "2/√2", "2√2/2", r"\sqrt{2}", "√8/2", "根号2", ["√2"], "1.41", 1.414),
        *(2**0.5, "1/‖w‖ = √2", "margin = 1/||w|| = sqrt(2)", "γ ≈ 1.414"),
    ],
)
def test_the_margin_is_read_as_students_give_it(margin):
    assert check(*LI_HANG, margin=margin, margin_width="2√2")


@pytest.mark.parametrize("margin", ["√3", "−√2", "1.42", "141421/100000", "∞", "√-2", "√", "1 2"])
def test_another_margin_is_wrong(margin):
    assert not check(*LI_HANG, margin=margin)


def test_a_margin_that_lacks_only_precision_is_told_so():
    assert "Your 1/‖w‖ is close" in str(check([0, 2 / 3], [0, 1], HARD, margin=0.3))
    assert "Your 2/‖w‖ is near" in str(check(*LI_HANG, margin_width=8**0.5 * 1.001))


def test_with_no_hyperplane_the_margin_is_infinite():
    X, y = [(0, 0), (1, 1), (0, 1), (1, 0)], [1, 1, -1, -1]
    assert check(X, y, 1, margin=math.inf, margin_width="∞")
    assert not check(X, y, 1, margin=1e9)


def test_with_a_kernel_the_margin_comes_from_alpha():
    assert "Find α first" in str(check(*LI_HANG, kernel=Polynomial(2), margin=77))


@pytest.mark.parametrize("w", ["(√2/2, −√2/2)", ["1/√2", "-sqrt(2)/2"], "[√(1/2); − 1 / √2]"])
def test_roots_in_a_vector(w):
    X, y = [("√2/2", "−√2/2"), ("−√2/2", "√2/2")], [1, -1]
    assert check(X, y, HARD, w=w, b=0, alpha="1/2, √2/√8")
    assert not check(X, y, HARD, w="√3/2, −√3/2")


def test_a_feature_map_gets_the_verdicts_of_its_mapped_points():
    X, y = [-2, -1, 0, 1, 3], [1, -1, -1, -1, 1]
    phi, Z = FeatureMap(lambda x: (x[0], x[0] ** 2)), [(x, x * x) for x in X]
    for C in (HARD, "1/10"):
        s = solve(Z, y, C, exact=True)
        answers = [{"w": k * s.w, "b": s.b} for k in (1, 2, -1)] + [{"w": s.w + 1}, {"b": -s.b}]
        answers += [{"alpha": s.alpha[::-1]}, {"alpha": s.alpha, "w": s.alpha @ s.X}]
        for answer in answers:
            mapped = str(check(X, y, C, kernel=phi, **answer))
            plain = mapped.replace("φ(xᵢ)", "xᵢ").replace("φ(xⱼ)", "xⱼ")
            assert plain == str(check(Z, y, C, **answer))

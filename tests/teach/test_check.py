"""What `check` accepts, and what it tells a student who is wrong."""

import math
import re
from fractions import Fraction as F

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, make_circles
from sklearn.svm import SVC

from svmlib import (
    RBF,
    NotSeparableError,
    Polynomial,
    cvxpy_dual,
    datasets,
    set_language,
    smo_steps,
    solve,
)
from svmlib.teach.marking.check import check
from svmlib.teach.marking.reference import reference

A = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
B = [[1, 2], [2, 3], [3, 3], [2, 1], [3, 2]], [1, 1, 1, -1, -1]
SQUARE = [[0, 1], [1, 1], [0, 0], [1, 0]], [1, 1, -1, -1]  # α = (t, 2 − t, t, 2 − t)
XOR = [[0, 0], [1, 1], [0, 1], [1, 0]], [1, 1, -1, -1]
HARD = math.inf

RIGHT = [
    (B, 1, {"alpha": "0.56 0 .89 .44 1"}, "α = (5/9, 0, 8/9, 4/9, 1)"),
    (B, 1, {"w": "（－０．６７，１．３）", "b": "−1"}, "w = (−2/3, 4/3)"),
    (A, 0.1, {"b": "-2/5", "slack": "1/5, 0, 1"}, "b, ξ"),
    (A, "1/10", {"b": -0.33, "slack": "0.13 0 1.1"}, "b = −1/3, ξ = (2/15, 0, 16/15)"),
    (A, 1 / 7, {"alpha": "1/7 0 1/7"}, "α"),
    (SQUARE, HARD, {"alpha": "2 0 2 0", "roles": "margin non margin non"}, "roles"),
    (SQUARE, HARD, {"alpha": ".67 1.3 .67 1.3"}, "α = (2/3, 4/3, 2/3, 4/3)"),
    (SQUARE, HARD, {"roles": "non margin non margin"}, "roles"),
    (SQUARE, 2, {"roles": "non noise non noise"}, "roles"),
    (SQUARE, 2, {"alpha": "2.0 .010 2.0 .010", "roles": "margin " * 4}, "roles"),
    (XOR, 1, {"w": "0 0", "b": 1, "slack": "0 0 2 2"}, "w, b, ξ"),
    (([["1/4"], ["3/4"]], ["no", "yes"]), HARD, {"w": 4, "b": -2}, "w, b"),
    (([0, 2**0.5], [-1, 1]), HARD, {"alpha": "1/4, 1/4", "kernel": Polynomial(2)}, "α"),
    (([0, 2**0.5], [-1, 1]), HARD, {"alpha": "1, 1", "b": -1, "slack": "0 0"}, "α, b, ξ"),
    (B, 1, {"alpha": "5/9, 0, 8C/9, 4/9, C"}, "α"),
    (A, "1 / 10", {"alpha": "C, 0, C", "b": "-2/5 ≤ b ≤ -1/5"}, "from −2/5 to −1/5"),
    (A, HARD, {"roles": "SV, non-SV, unbounded SV"}, "roles"),
    (B, 1, {"roles": "支持向量 非支持向量 支持向量 支持向量 噪声点"}, "roles"),
    (SQUARE, 2, {"alpha": "2 0 2 0", "roles": "SV, non, SV, non"}, "roles"),
    (B, 1, {"slack": np.array([0, 0, 0, 0, 0.7])}, "ξ"),
    (B, 1, {"w": [-0.6667001, 1.3333001], "b": -1.0000501}, "w, b"),
    (B, 1, {"w": [-0.6677001, 1.3333001], "tolerance": 1e-3}, "w"),
    (XOR, 1, {"w": [1.2345678e-9, -3.4567891e-10], "b": 1.2345678e-9}, "w, b"),
]
WRONG = [
    (B, 1, {"w": [-0.6677001, 1.3333001]}, "passes with tolerance=0.001, but"),
    (B, 1, {"w": [-0.6667001, 1.3333001], "tolerance": 1e-6}, "not with tolerance=1e-06"),
    (B, 1, {"w": "-0.6667001, 1.3333001"}, "does not minimise"),
    (SQUARE, 2, {"alpha": "2.0 .010 2.0 .010", "roles": "noise, SV, SV, SV"}, "No single optimal"),
    (A, HARD, {"alpha": "C, 0, C"}, "hard margin has no C"),
    (A, HARD, {"alpha": "1/2, 0, 1/2"}, "without the ½"),
    (A, HARD, {"roles": "SV, SV, SV"}, "Point 2 cannot be a support vector"),
    (([0, 3], [0, 1]), HARD, {"w": 0.7}, "put 0.50 in quotes"),
    (B, 1, {}, "nothing to mark"),
    (B, 1, {"b": "minus one"}, "“minus”"),
    (B, 1, {"alpha": "1 -1 0 0 0"}, "Point 2 has a negative α"),
    (B, 1, {"alpha": "1/2 0 1 0 1", "b": 7}, "Σαᵢyᵢ = 0: the sum comes to 1/2"),
    (B, 1, {"alpha": "1/2 0 2 0 5/2"}, "point 3 is above C = 1"),
    (B, 1, {"alpha": "0 0 0 0 0"}, "never its optimum"),
    (B, 1, {"alpha": "1/2 0 1/2 0 1"}, "point 2 has y·f(x) = 1/2, but α = 0"),
    (A, 1, {"alpha": "1/2 0 1/2"}, "point 3 has y·f(x) = 3, but 0 < α < C"),
    (B, 1, {"alpha": "1 0 1 1 1"}, "point 4 needs b ≥ −1, and point 1 needs b ≤ −2"),
    (B, 1, {"alpha": ".55 0 .89 .44 1"}, "No optimal α rounds to yours"),
    (SQUARE, HARD, {"alpha": ".67 1.3 .69 1.3"}, "No optimal α rounds to yours"),
    (B, 1, {"w": "-2 4", "b": -3}, "right line at the wrong scale"),
    (B, 1, {"w": "-0.447 0.894"}, "right direction"),
    (B, 1, {"w": "2/3 -4/3", "b": 1}, "wrong way"),
    (B, 1, {"w": "1 1"}, "does not minimise"),
    (A, 1, {"alpha": "1/4 0 1/4", "w": "1/2 1"}, "Σαᵢyᵢxᵢ in component 2"),
    (B, HARD, {"alpha": "1/2 0 2 0 5/2", "w": "14 12"}, "leave out the yᵢ"),
    (A, HARD, {"w": "1/4 0", "b": 0}, "point 1 has y·f(x) = 3/4"),
    (A, HARD, {"w": "1/4 0"}, "both point 1 and point 3"),
    (A, HARD, {"w": "1 0"}, "wider margin"),
    (B, 1, {"b": 1}, "sign of b"),
    (B, 1, {"w": "-2/3 4/3", "b": "-5/3"}, "from point 5? It is a noise SV"),
    (A, HARD, {"b": "-5/2"}, "from point 2? It has α = 0"),
    (A, 0.1, {"b": "-41/100"}, "point 2 falls short"),
    (B, 1, {"slack": "0 -1/3 0 0 2/3"}, "Point 2 has a negative ξ"),
    (B, 1, {"slack": "0 0 0 0 0.447"}, "not a distance"),
    (([0, 4], [0, 1]), "1/16", {"b": "-1/2", "slack": "2 2"}, "not a distance"),
    (B, 1, {"slack": "0 0 0 0 0"}, "still has slack"),
    (B, 1, {"slack": "0 0 0 0 0.66"}, "point 5 is too small"),
    (B, 1, {"slack": "0 0 0 0 0.7"}, "one significant digit"),
    (B, HARD, {"slack": "0 0 1 0 0"}, "point 3 some slack"),
    (A, 0.1, {"b": "-1/5", "slack": "1/5 0 1"}, "another optimal b"),
    (A, 0.1, {"slack": "0 0 1"}, "different values of b"),
    (B, 1, {"roles": "margin non margin margin margin"}, "Point 5 cannot be a margin SV"),
    (A, "1/4", {"roles": "margin non margin"}, "Point 1 cannot be a margin SV"),
    (A, HARD, {"roles": "margin non noise"}, "no upper bound"),
    (SQUARE, HARD, {"roles": "non margin margin non"}, "No single optimal α"),
    (SQUARE, HARD, {"alpha": "2 0 2 0", "roles": "margin " * 4}, "point 2 disagrees"),
    (XOR, 1, {"w": "1 1", "kernel": Polynomial()}, "feature space"),
]


@pytest.mark.parametrize(
    ("right", "data", "C", "answers", "words"),
    [(True, *row) for row in RIGHT] + [(False, *row) for row in WRONG],
)
def test_verdicts(right, data, C, answers, words):
    verdict = check(*data, C, **answers)
    assert bool(verdict) is right
    assert words in str(verdict)
    set_language("zh")
    chinese = check(*data, C, **answers)
    assert bool(chinese) is right
    assert str(chinese).endswith(("。", "？"))


def test_no_wrong_answer_is_told_the_solution():
    for data, C, answers, _ in WRONG:
        if data is B and C == 1:
            text = str(check(*data, C, **answers))
            assert not any(secret in text for secret in ("/9", "/3", "0.66", "1.33", "0.55"))


@pytest.mark.parametrize("name", datasets.names())
def test_what_other_solvers_find_passes_or_is_told_how_to(name):
    X, y = datasets.load(name)
    assert check(X, y, 1, alpha=cvxpy_dual(X, y, 1))
    if name != "penguins":  # where SMO needs many steps
        assert check(X, y, 1, alpha=list(smo_steps(X, y, 1))[-1].alpha)
    model = SVC(kernel="linear").fit(X, y)
    answer = {"w": model.coef_, "b": model.intercept_}
    if not (verdict := check(X, y, 1, **answer)):
        advised = re.search(r"passes with tolerance=([\d.]+)", str(verdict))[1]
        assert check(X, y, 1, tolerance=float(advised), **answer)
    s = solve(X, y, 1)
    for places in (2, 3, 6):
        assert check(X, y, 1, **{k: getattr(s, k).round(places) for k in ("alpha", "w", "slack")})


@pytest.mark.parametrize("tolerance", [-1, 1, math.nan, "small", None])
def test_a_bad_tolerance_is_refused(tolerance):
    with pytest.raises(ValueError, match="tolerance must be"):
        check(*A, 1, b=-2, tolerance=tolerance)


def test_only_a_problem_for_pen_and_paper_is_solved_in_fractions():
    X, y = load_breast_cancer(return_X_y=True)
    assert reference(X[:200], y[:200], 1, None).X.dtype == float
    assert reference(np.divide(B[0], 3), B[1], 1 / 6, None).C == F(1, 6)


def test_bad_problems_raise_as_in_solve():
    with pytest.raises(NotSeparableError):
        check(*XOR, HARD, b=0)
    for problem in [(*A, 0), (A[0], [1, 1, 1], 1), ([[1, "x"], [2, 3]], [0, 1], 1), (5, [1], 1)]:
        with pytest.raises(ValueError, match=r"\w") as expected:
            solve(*problem)
        with pytest.raises(ValueError, match=r"\w") as found:
            check(*problem, b=0)
        assert str(found.value) == str(expected.value)


def test_typed_text_stays_text():
    verdict = check(*A, 1, b="<img>")
    assert "&lt;img&gt;" in verdict._repr_html_()
    assert "✗" in verdict._repr_html_()
    assert repr(check(*A, 1, b=F(-2))) == "✓ Correct: b."


@pytest.mark.parametrize(
    ("n", "kernel"), [(25, None), (30, RBF(0.5)), (300, None), (210, Polynomial())]
)
def test_float_solutions_pass_and_nudged_ones_fail(n, kernel):
    random = np.random.default_rng(n)
    y = np.arange(n) % 2
    X = random.normal(size=(n, 2)) + y[:, None]
    s = solve(X, y, 2, kernel=kernel)
    answers = {"alpha": s.alpha, "w": s.w, "b": s.b, "slack": s.slack}
    assert check(X, y, 2, kernel=kernel, roles=s.roles, **answers)
    assert check(X, y, 2, kernel=kernel, alpha=[f"{a:#.3g}" for a in s.alpha], b=f"{s.b:#.3g}")
    for name, value in answers.items():
        if value is not None:
            assert not check(X, y, 2, kernel=kernel, **{name: value * 1.001})
            assert not check(X, y, 2, kernel=kernel, **{name: value + 1e304})


@pytest.mark.parametrize("gamma", [1, 5])
def test_the_symmetric_alpha_of_two_rings_passes_under_rbf(gamma):
    X, labels = make_circles(100, random_state=0)
    y, K = 2 * labels - 1, np.exp(-gamma * ((X[:, None] - X) ** 2).sum(axis=2))
    alpha = np.full(100, 1 / (np.outer(y, y) * K).sum(axis=1).mean())  # f is ±1 on the two rings
    problem = {"X": X, "y": y, "C": 10, "kernel": RBF(gamma)}
    assert check(**problem, alpha=alpha)
    assert check(**problem, alpha=[f"{a:#.3g}" for a in alpha])
    assert not check(**problem, alpha=alpha * (1 + X[:, 0] / 100))


def test_copies_of_a_point_may_share_alpha_in_any_way_under_rbf():
    problem, total = ([0, 0, 1], [1, 1, -1], HARD), 1 / (1 - math.exp(-1))
    assert check(*problem, kernel=RBF(1), alpha=[total, 0, total], roles="margin non margin")
    assert check(*problem, kernel=RBF(1), alpha="1 0.582 1.58", b=0)
    assert not check(*problem, kernel=RBF(1), alpha="1 0.592 1.59")
    assert not check(*problem, kernel=RBF(1), roles="non non margin")


@pytest.mark.parametrize("kernel", [None, Polynomial(1)])
def test_other_optima_pass_beyond_the_exact_limit(kernel):
    X, y = [[x, top] for x in range(110) for top in (0, 1)], [0, 1] * 110
    alpha = np.zeros(220)
    alpha[[20, 21]] = 2
    roles = np.where(alpha > 0, "margin_sv", "non_sv")
    assert check(X, y, HARD, kernel=kernel, alpha=alpha, roles=roles)
    alpha[[21, 23]] = 0, 2
    assert not check(X, y, HARD, kernel=kernel, alpha=alpha)


def test_a_long_answer_is_not_echoed_in_part():
    X, y = datasets.load("overlap")
    verdict = check(X, y, "1/1000", alpha=[0.001 + 1e-11] * 30)
    assert verdict
    assert "exact form" not in str(verdict)

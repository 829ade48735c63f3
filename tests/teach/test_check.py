"""What `check` accepts, and what it tells a student who is wrong."""

import inspect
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
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.reference import reference
from tests.teach.findings import findings_on, reasons_against

A = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
B = [[1, 2], [2, 3], [3, 3], [2, 1], [3, 2]], [1, 1, 1, -1, -1]
SQUARE = [[0, 1], [1, 1], [0, 0], [1, 0]], [1, 1, -1, -1]  # α = (t, 2 − t, t, 2 − t)
XOR = [[0, 0], [1, 1], [0, 1], [1, 0]], [1, 1, -1, -1]
COPIES = [0, 0, 0, 1], [1, 1, 1, -1]  # α₁ + α₂ + α₃ = α₄ = 2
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
    (B, 1, {"slack": np.array([0, 0, 0, 0, 0.67])}, "ξ"),
    (B, 1, {"w": [-0.6667001, 1.3333001], "b": -1.0000501}, "w, b"),
    (B, 1, {"w": [-0.6677001, 1.3333001], "tolerance": 1e-3}, "w"),
    (XOR, 1, {"w": [1.2345678e-9, -3.4567891e-10], "b": 1.2345678e-9}, "w, b"),
]
# With each reason that is expected. Here i, j and k count from 1.
WRONG = [
    (B, 1, {"w": [-0.6677001, 1.3333001]}, "near enough=1/1000 tolerance=1/10000"),
    (
        B,
        1,
        {"w": [-0.6667001, 1.3333001], "tolerance": 1e-6},
        "near enough=1/10000 tolerance=1/1000000",
    ),
    (B, 1, {"w": "-0.6667001, 1.3333001"}, "w_not_least"),
    (SQUARE, 2, {"alpha": "2.0 .010 2.0 .010", "roles": "noise, SV, SV, SV"}, "roles_together"),
    (A, HARD, {"alpha": "1/2, 0, 1/2"}, "alpha_kkt_margin_sv i=3 j=1 found=3, alpha_twice"),
    (A, HARD, {"roles": "SV, SV, SV"}, "roles_sv i=2"),
    (([0, 3], [0, 1]), HARD, {"w": 0.7}, "too_rounded, use_quotes"),
    (B, 1, {"alpha": "1 -1 0 0 0"}, "alpha_negative i=2"),
    (B, 1, {"alpha": "1/2 0 1 0 1", "b": 7}, "alpha_unbalanced total=1/2, b_outside i=1"),
    (B, 1, {"alpha": "1/2 0 2 0 5/2"}, "alpha_above_c i=3 C=1"),
    (B, 1, {"alpha": "0 0 0 0 0"}, "alpha_zero"),
    (B, 1, {"alpha": "1/2 0 1/2 0 1"}, "alpha_kkt_non_sv i=2 j=1 found=1/2"),
    (A, 1, {"alpha": "1/2 0 1/2"}, "alpha_kkt_margin_sv i=3 j=1 found=3, alpha_twice"),
    (B, 1, {"alpha": "1 0 1 1 1"}, "alpha_no_b i=4 j=1 low=-1 high=-2, alpha_without_half"),
    (B, 1, {"alpha": ".55 0 .89 .44 1"}, "last_digit"),
    (SQUARE, HARD, {"alpha": ".67 1.3 .69 1.3"}, "last_digit"),
    (B, 1, {"w": "-2 4", "b": -3}, "w_scale, follows"),
    (B, 1, {"w": "-0.447 0.894"}, "w_length"),
    (B, 1, {"w": "2/3 -4/3", "b": 1}, "w_reversed, follows"),
    (B, 1, {"w": "1 1"}, "w_not_least"),
    (A, 1, {"alpha": "1/4 0 1/4", "w": "1/2 1"}, "w_not_sum k=2"),
    (B, HARD, {"alpha": "1/2 0 2 0 5/2", "w": "14 12"}, "w_not_sum k=1, w_without_y"),
    (A, HARD, {"w": "1/4 0", "b": 0}, "w_infeasible i=1 found=3/4, b_outside i=1, not_from_yours"),
    (A, HARD, {"w": "1/4 0"}, "w_no_b i=1 j=3"),
    (A, HARD, {"w": "1 0"}, "w_not_widest"),
    (B, 1, {"b": 1}, "b_outside i=1, b_sign"),
    (B, 1, {"w": "-2/3 4/3", "b": "-5/3"}, "b_inside i=1, b_from_noise j=5"),
    (A, HARD, {"b": "-5/2"}, "b_inside_hard i=1, b_from_non_sv j=2"),
    (A, 0.1, {"b": "-41/100"}, "b_inside i=2"),
    (B, 1, {"slack": "0 -1/3 0 0 2/3"}, "slack_negative i=2"),
    (B, 1, {"slack": "0 0 0 0 0.447"}, "slack_too_small i=5, slack_distance"),
    (
        ([0, 4], [0, 1]),
        "1/16",
        {"b": "-1/2", "slack": "2 2"},
        "slack_too_large i=1, slack_distance",
    ),
    (B, 1, {"slack": "0 0 0 0 0"}, "slack_too_small i=5, slack_correct_side"),
    (B, 1, {"slack": "0 0 0 0 0.66"}, "last_digit"),
    (B, 1, {"slack": "0 0 0 0 0.64"}, "slack_too_small i=5"),
    (B, 1, {"slack": "0 0 0 0 0.7"}, "too_rounded"),
    (B, HARD, {"slack": "0 0 1 0 0"}, "slack_hard i=3"),
    (A, 0.1, {"b": "-1/5", "slack": "1/5 0 1"}, "slack_too_large i=1, slack_other_b"),
    (A, 0.1, {"slack": "0 0 1"}, "slack_two_b i=1 j=3"),
    (B, 1, {"roles": "margin non margin margin margin"}, "roles_margin_sv i=5"),
    (A, "1/4", {"roles": "margin non margin"}, "roles_margin_sv i=1"),
    (A, HARD, {"roles": "margin non noise"}, "roles_hard i=3"),
    (SQUARE, HARD, {"roles": "non margin margin non"}, "roles_together"),
    (SQUARE, HARD, {"alpha": "2 0 2 0", "roles": "margin " * 4}, "roles_alpha_margin_sv i=2"),
    (
        SQUARE,
        HARD,
        {"alpha": "2 0 2 0", "b_interval": [-1.0003001] * 2},
        "near enough=1/2000 tolerance=1/10000",
    ),
    # Either of α₁ and α₂ may be 0 if α₃ rounds to 1.9, but not both.
    (COPIES, HARD, {"alpha": [0.0, 0.0, 1.9, 2.0], "roles": "non,non,SV,SV"}, "roles_other_alpha"),
    (COPIES, HARD, {"alpha": [0.0, 0.0, 1.9, 2.0], "support": "x3, x4"}, "support_other_alpha"),
]
NOT_JUDGED = [
    (A, HARD, {"alpha": "C, 0, C"}, "hard margin has no C"),
    (B, 1, {}, "nothing to mark"),
    (B, 1, {"b": "minus one"}, "“minus”"),
    (XOR, 1, {"w": "1 1", "kernel": Polynomial()}, "feature space"),
]


def reasons(X, y, C, kernel=None, **answers):
    findings = findings_on(reference(X, y, C, kernel), **answers)
    return [reason for _, reason in reasons_against(findings)]


def in_brief(reason):
    indices = {"i": reason.i, "j": reason.j, "k": reason.k}
    words = [reason.key.removeprefix("check.")]
    words += [f"{name}={index + 1}" for name, index in indices.items() if index is not None]
    words += [f"{name}={F(str(getattr(x, 'value', x)))}" for name, x in reason.numbers.items()]
    return " ".join(words)


def assert_verdict(right, data, C, answers, words=""):
    verdict = check(*data, C, **answers)
    assert bool(verdict) is right
    assert words in str(verdict)
    set_language("zh")
    chinese = check(*data, C, **answers)
    assert bool(chinese) is right
    assert str(chinese).endswith(("。", "？"))


@pytest.mark.parametrize(("data", "C", "answers", "words"), RIGHT)
def test_a_right_answer_is_praised(data, C, answers, words):
    assert_verdict(True, data, C, answers, words)


@pytest.mark.parametrize(("data", "C", "answers", "expected"), WRONG)
def test_a_wrong_answer_gets_its_reasons(data, C, answers, expected):
    assert ", ".join(map(in_brief, reasons(*data, C, **answers))) == expected
    assert_verdict(False, data, C, answers)


@pytest.mark.parametrize(("data", "C", "answers", "words"), NOT_JUDGED)
def test_what_cannot_be_judged_is_told_why(data, C, answers, words):
    assert_verdict(False, data, C, answers, words)


def test_the_right_parts_are_named_before_the_wrong_one():
    verdict = check(*A, HARD, alpha="1/4 0 1/4", w="1/2 1/2", b=2, slack="0 0 0")
    assert str(verdict).startswith("Right so far: α, w, ξ. With your b,")


def test_the_keywords_of_check_are_the_parts_in_their_order():
    keywords = list(inspect.signature(check).parameters)
    assert keywords == ["X", "y", "C", *PARTS, "kernel", "tolerance"]
    for name in PARTS:
        assert "is empty" in str(check(*A, 1, **{name: ""}))


def test_only_short_fractions_are_quoted():
    assert "comes to 1/999." in str(check(*A, 1, alpha="1/999 0 0"))
    assert "comes to 0.000999." in str(check(*A, 1, alpha="1/1001 0 0"))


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
    assert reference(*B, 2**0.5, None).X.dtype == float
    assert reference(np.multiply(B[0], 2**0.5), B[1], 1, None).X.dtype == float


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
    assert "✗" not in verdict._repr_html_()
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

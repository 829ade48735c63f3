"""Each part of an answer gets its own mark, in the notation that a paper uses."""

import math

import pytest

from svmlib import Polynomial, check, exercise, explain, solve
from tests.teach.methods import XOR, A, B

HARD = math.inf
SMALL_ALPHA = [(4, 0), (-4, 0)], [1, -1]  # α = 1/32 twice, and w = (1/4, 0)
HALVES = [(5, 0), (1, 0)], [1, -1]  # w = (1/2, 0), and b = −3/2
THREE_ON_THE_MARGIN = [(2, 2), (1, 1), (2, 0)], [1, -1, -1]


@pytest.mark.parametrize(
    ("problem", "C", "answers"),
    [
        (B, 1, {"margin": "1/sqrt(20/9)"}),
        (B, 1, {"margin": r"\frac{1}{\sqrt{\frac{20}{9}}}"}),
        (B, 1, {"w": r"\left(-\frac{2}{3}, \frac{4}{3}\right)"}),
        (A, HARD, {"alpha": "α1=α3=1/4, α2=0", "w": "w1=w2=1/2", "b": "(-4)/2"}),
        (A, HARD, {"alpha": "α3=α1=1/4, α2=0", "w": "1/2(1,1)"}),
        (A, "1/10", {"b": "[-2/5, -1/5]"}),
        (HALVES, HARD, {"b": "-1,5", "w": "(0,5; 0)"}),
        (HALVES, HARD, {"b": "-1 1/2"}),
        (SMALL_ALPHA, HARD, {"alpha": "0.03, 0.03"}),
        (SMALL_ALPHA, HARD, {"alpha": [0.03, 0.03]}),
        (THREE_ON_THE_MARGIN, HARD, {"support": "x1, x2, x3", "roles": "SV, SV, SV"}),
        (A, HARD, {"support": "(3, 3), (1, 1)"}),
        *[
            (A, HARD, {"line": line})
            for line in ("x1 + x2 = 4", "-3x⁽¹⁾ − 3x⁽²⁾ + 12 = 0", "y = 4 − x", "0.5x+0.5y-2=0")
        ],
        (A, HARD, {"line": "f(x) = x1 + x2 - 4 = 0"}),
        (A, HARD, {"line": "w·x + b = 0.5x1 + 0.5x2 - 2 = x1 + x2 - 4 = 0"}),
        (B, 1, {"line": "-2/3 x1 + 4/3 x2 - 1 = -0.67x1 + 1.33x2 - 1 = 0"}),
        (B, 1, {"line": "-0.67x1 + 1.33x2 - 1 = -2x1 + 4x2 - 3 = 0"}),
        (B, 1, {"line": "-0.67x1 + 1.33x2 - 1 = 0"}),
    ],
)
def test_a_right_answer_in_a_papers_notation(problem, C, answers):
    verdict = check(*problem, C, **answers)
    assert verdict.parts == dict.fromkeys(answers, True), verdict


def test_an_interval_with_a_dash():
    assert exercise(2, topic="intercept").check(b_interval="0 - 2/5")


def test_one_digit_is_no_rounding():
    assert check([(4,), (-4,)], [1, -1], HARD, w=[0.3]).parts == {"w": False}


@pytest.mark.parametrize(
    ("problem", "C", "answers"),
    [(B, 1, {"w": "(-0.66, 1.33)"}), (A, HARD, {"margin_width": "2.82"})],
)
def test_a_unit_off_in_the_last_place_is_nearly_right(problem, C, answers):
    verdict = check(*problem, C, **answers)
    assert not verdict
    assert "nearly right" in str(verdict)


def test_a_wrong_alpha_hides_no_right_part():
    verdict = check(*A, HARD, alpha="1/2, 0, 1/2", w="1/2, 1/2", b=-2, support="x1, x3")
    assert verdict.parts == {"alpha": False, "w": True, "b": True, "support": True}
    assert (verdict.score, bool(verdict)) == (0.75, False)


def test_a_part_that_follows_from_a_slip_is_told_so():
    follows = check(*A, HARD, alpha="1/2, 0, 1/2", w="1, 1")
    assert follows.parts == {"alpha": False, "w": False}
    assert "follows" in str(follows)
    assert "follows" not in str(check(*A, HARD, alpha="1/2, 0, 1/2", w="1, 3"))


def test_an_unreadable_part_is_quoted_and_gets_no_cross():
    verdict = check(*A, HARD, w="1/2, 1/2", b="minus two")
    assert verdict.parts == {"w": True, "b": None}
    assert "minus two" in str(verdict)
    assert "✗" not in repr(verdict)


def test_a_part_that_an_exercise_did_not_get_counts_against_the_score():
    task = exercise(3, topic="soft")
    verdict = task.check(w=task.answers["w"])
    assert (bool(verdict), verdict.score) == (True, 0.2)
    assert verdict.parts == dict.fromkeys(task.answers) | {"w": True}


@pytest.mark.parametrize("line", ["x1 + x2 = 3", "x1 - x2 = 0", "y = 4 + x"])
def test_a_wrong_line(line):
    assert check(*A, HARD, line=line).parts == {"line": False}


@pytest.mark.parametrize("line", ["x1^2 = 4", "x3 = 1", "0 = 0", 4, [1, 1]])
def test_what_is_no_line_is_not_marked(line):
    assert check(*A, HARD, line=line).parts == {"line": None}


@pytest.mark.parametrize(
    "line",
    [
        "x1 = x2 = 3",
        "x1 = x2 = 0",
        "f(x) = x1 = x2 = 3",
        "x1 - x2 = x1 + x2 = 4",
        "x1 + x2 - 3 = x1 + x2 - 4 = 0",
    ],
)
def test_a_chain_of_two_different_lines_is_not_marked(line):
    assert check(*A, HARD, line=line).parts == {"line": None}


def test_a_kernel_has_no_line():
    verdict = check(*XOR, HARD, line="x1 = 0", kernel=Polynomial(2))
    assert not verdict
    assert "kernel" in str(verdict)


def test_coordinates_that_are_no_point_are_quoted():
    verdict = check(*A, HARD, support="(3, 3), (1, 2)")
    assert not verdict
    assert "(1, 2)" in str(verdict)


@pytest.mark.parametrize("method", ["dual", "primal"])
@pytest.mark.parametrize("brief", [True, False])
def test_every_working_says_when_alpha_is_not_unique(method, brief):
    X = [(8, 6), (9, 2), (7, 4), (2, 0), (0, 2), (-2, 0), (3, 5), (1, 3.5)]
    solution = solve(X, [1] * 4 + [-1] * 4, HARD, exact=True)
    assert "not unique" in str(explain(solution, method=method, brief=brief))

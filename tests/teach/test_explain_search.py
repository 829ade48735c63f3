"""The dual method finds the answer, and real exam questions can be answered from its working."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest

from svmlib import RBF, FeatureMap, Polynomial, explain, solve, solve_path
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.teach.explain.explanation import Explanation
from svmlib.teach.explain.step import Step
from svmlib.teach.maths.equations import singles
from svmlib.teach.maths.search import search
from svmlib.teach.maths.tries import Dual, NoSolution, attempt
from tests.teach.board import evaluate, statements
from tests.teach.methods import XOR, A, B, cells, check_explanation, printed_alpha

ROOT = math.sqrt(2)
NTU = [(-1, 0), (0, 2), (0, -2), (-2, 0)], [(1, 0), (0, 1), (0, -1)]
NTU_MAP = FeatureMap(lambda x: (x[1] ** 2 - 2 * x[0] + 3, x[0] ** 2 - 2 * x[1] - 3))
ITU_MAP = FeatureMap(lambda x: (1, *(ROOT * x), ROOT * x[0] * x[1], *x**2))


def hard(positive, negative, kernel=None):
    y = [1] * len(positive) + [-1] * len(negative)
    return solve([*positive, *negative], y, math.inf, kernel=kernel, exact=kernel is not ITU_MAP)


@pytest.mark.parametrize(
    ("problem", "answers"),
    [
        (
            ([(1, 0), (0, 1), (2, 2)], [(0, -1), (-1, 0), (-2, -2)]),
            [r"\frac{1}{2}, \frac{1}{2}, 0, \frac{1}{2}, \frac{1}{2}, 0", "α is not unique"],
        ),
        ((*NTU, NTU_MAP), ["$2 z^{(1)} - 9 = 0$", "| $(-1, 0)$ | $(5, -2)$ |"]),
        (
            (*NTU, Polynomial(2)),
            [
                r"\frac{8}{9} (x^{(1)})^2 + \frac{2}{3} (x^{(2)})^2 - \frac{16}{9} x^{(1)}"
                r" - \frac{5}{3}"
            ],
        ),
        (
            ([(1, 1), (-1, -1)], [(-1, 1), (1, -1)], ITU_MAP),
            [r"\alpha_1 = \frac{1}{8}", r"0, 0, 0, \frac{\sqrt{2}}{2}, 0, 0"],
        ),
        (([(-2, 0)], [(0, 0), (0, -1)]), ["$-x^{(1)} - 1 = 0$", r"\frac{1}{\sqrt{1}} = 1"]),
        (([(2, 0)], [(0, 0), (2, 2)]), [r"( 1, \frac{1}{2}, \frac{1}{2} \Big)"]),
        (
            ([(2, 2), (4, 0), (4, 4)], [(0, 0), (0, 2), (2, 0)]),
            ["$x^{(1)} + x^{(2)} - 3 = 0$", r"\frac{1}{\sqrt{2}}", "not unique"],
        ),
        (([(4, 2), (3, 3), (5, 3)], [(2, 2), (0, 2)]), ["$x^{(1)} + x^{(2)} - 5 = 0$"]),
        (([(0, 1)], [(-1, 0)], Polynomial(2)), [r"( \frac{1}{3}, \frac{1}{3} \Big)"]),
    ],
)
def test_the_published_answer_is_found_by_hand(problem, answers):
    solution = hard(*problem)
    check_explanation(solution)
    text = str(explain(solution))
    assert "which works" in text
    assert [answer for answer in answers if answer not in text] == []


def test_the_story_of_li_hangs_exercise():
    story = search(solve(*B, 1, exact=True))
    assert (story.start.kind, story.start.points) == ("hard", (0, 2, 4))
    assert [found.fault for found in story.tries] == [("above_c", (4,)), ("inside", (3,)), None]
    assert [found.repair.move.role for found in story.tries[:-1]] == [NOISE_SV, MARGIN_SV]
    # x₁ = (1, 2), x₃ = (3, 3) and x₅ = (3, 2): 5α₁ + 9α₃ − 7α₅ + b = 1, and so on.
    rows = [[5, 9, -7, 1, 1], [9, 18, -15, 1, 1], [7, 15, -13, 1, -1], [1, 1, -1, 0, 0]]
    assert story.tries[0].equations.at(1).tolist() == rows
    assert (2 * story.tries[0].alpha).tolist() == [1, 0, 4, 0, 5]  # Li Hang's hard margin
    assert (9 * story.result.alpha).tolist() == [5, 0, 8, 4, 9]


def test_a_guess_with_no_solution_says_why():
    dual = Dual.of(solve(*B, 1, exact=True).problem, 1)
    assert attempt(dual, np.full(5, MARGIN_SV), singles(5)) is NoSolution.NOT_SINGLE
    for role in NON_SV, NOISE_SV:
        assert attempt(dual, np.full(5, role), singles(5)) is NoSolution.UNBALANCED


def test_each_failed_try_names_its_point_and_has_a_picture():
    tries = [step for step in explain(solve(*B, 1, exact=True)).steps if "Try" in step.title]
    faults = [r"\alpha_5 = \frac{5}{2} > C", r"y_4 f(x_4) = \frac{1}{5} < 1"]
    for step, fault in zip(tries[:-1], faults, strict=True):
        assert fault in step.body
    assert [step.picture["marked"] for step in tries] == [[4], [3], []]
    assert tries[1].picture["line"] == {"w": [-0.4, 0.8], "b": -0.2}


def test_xor_needs_one_unknown_multiplier():
    steps, _ = check_explanation(solve(*XOR, math.inf, kernel=Polynomial(2), exact=True))
    assert r"\alpha_1 = \alpha_2 = \alpha_3 = \alpha_4" in steps["plan"].body
    assert set(re.findall(r"\\alpha_\d", steps[0].body)) == {r"\alpha_1"}


def test_another_optimum_than_the_solvers_is_named_and_kept():
    solution = solve([[0, 0], [1, 0], [0, 1], [1, 1], [3, 1]], [-1, -1, 1, 1, 1], 9, exact=True)
    steps, _ = check_explanation(solution)
    own = printed_alpha([steps[0]])
    assert list(own) != list(solution.alpha)
    solvers = next(statements(steps[0].body.split("The solver gives")[1]))
    assert list(evaluate(solvers, {})) == list(solution.alpha)
    assert [evaluate(row[2], {}) for row in cells(steps["slack_and_roles"].body)] == list(own)


@pytest.mark.parametrize("exact", [True, False])
def test_long_decimals_leave_no_long_number(exact):
    X = np.random.default_rng(1).normal(size=(6, 2))
    check_explanation(solve(X, [0, 1] * 3, Fraction(3), exact=exact))


def test_the_widget_is_offered_the_methods_that_apply():
    three = explain(solve(*A), method="primal").by_each_method()
    assert list(three) == ["dual", "primal", "substitution"]
    assert list(three["dual"].steps) == list(explain(solve(*A)).steps)
    assert list(explain(solve(*B)).by_each_method()) == ["dual", "primal"]
    assert list(explain(solve(*B, kernel=RBF(1))).by_each_method()) == ["dual"]
    assert list(three["dual"].brief) == list(explain(solve(*A), brief=True).steps)
    own = Explanation([Step("a", "b")], solve(*A))
    assert own.by_each_method() == {"dual": (own.steps, None)}


@pytest.mark.parametrize("method", ["Dual", None, ["dual"]])
def test_an_unknown_method_is_refused(method):
    with pytest.raises(ValueError, match=r"no method .*substitution"):
        explain(solve(*A), method=method)


def test_a_path_has_one_method():
    with pytest.raises(ValueError, match=r"path\.at\(C\)"):
        explain(solve_path(*A), method="primal")

"""The primal method's working is true in every try, and reaches the published answers."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest

from svmlib import RBF, FeatureMap, explain, solve
from svmlib.teach.explain import primal
from svmlib.teach.explain.primal import primal_steps
from svmlib.teach.maths.search import search
from tests.teach.methods import (
    CASES,
    B,
    check,
    in_both_languages,
    meanings,
    sample,
    solve_case,
    text_of,
)

LINEAR = [case for case in CASES if not case["degree"] and case.get("separable", True)]


def check_case(case, exact):
    solution = solve_case(case, exact)
    steps, story = in_both_languages(lambda: primal_steps(solution)), primal.search(solution)
    tries = [(t.alpha, t.b) for t in story.tries] if story else [(solution.alpha, solution.b)]
    worked = [step for step in steps if re.match("Try|Solve for w", step.title)]
    for step, (alpha, b) in zip(worked, tries, strict=True):
        # Bounds on b that contradict each other are no claim about one b.
        body = re.sub(r"\$b \\[gl]e .*?\$|\n\|.*", "", step.body)
        names = meanings(solution, alpha, b)
        assert check(body, names, exact)
        assert "too close" not in body
    assert np.allclose(np.array(names["w_"], dtype=float), [float(Fraction(w)) for w in case["w"]])
    assert ("come from the solver" in text_of(steps)) == (story is None)
    assert ("b is not unique" in text_of(steps)) == (case["b_low"] != case["b_high"])
    assert r"x_i \cdot x_j" not in text_of(steps)


@pytest.mark.parametrize("exact", [True, False])
def test_every_line_is_true(exact):
    for case in sample(LINEAR, 30):
        check_case(case, exact)


def test_every_line_is_true_when_the_roles_come_from_the_solver(monkeypatch):
    monkeypatch.setattr(primal, "search", lambda solution: None)
    for case in sample([case for case in LINEAR if case["alpha"] is None], 15):
        check_case(case, True)


def test_it_tells_the_story_of_the_search_with_a_picture_of_each_try():
    solution = solve(*B, 1, exact=True)
    tries = [step for step in primal_steps(solution) if step.title.startswith("Try")]
    assert len(tries) == len(search(solution).tries) == 3
    assert ["fails" in step.body for step in tries] == [True, True, False]
    assert tries[-1].picture["line"] == {"w": pytest.approx([-2 / 3, 4 / 3]), "b": -1}
    assert r"\left(\frac{5}{9}, 0, \frac{8}{9}, \frac{4}{9}, 1\right)" in tries[-1].body


def test_a_pair_is_bisected_and_both_margins_are_given():
    text = text_of(
        primal_steps(solve([[-2, 0], [0, 0], [0, -1]], [1, -1, -1], math.inf, exact=True))
    )
    for line in ("bisector", r"$w = \left(-1, 0\right)$ and $b = -1$"):
        assert line in text
    assert all(rf"\frac{{{top}}}{{\lVert w \rVert}}" in text for top in (1, 2))


def test_a_feature_map_is_worked_on_the_mapped_points():
    X = [[-1, 0], [0, 2], [0, -2], [-2, 0], [1, 0], [0, 1], [0, -1]]
    phi = FeatureMap(lambda x: (x[1] ** 2 - 2 * x[0] + 3, x[0] ** 2 - 2 * x[1] - 3))
    solution = solve(X, [1] * 4 + [-1] * 3, math.inf, kernel=phi, exact=True)
    text = text_of(primal_steps(solution))
    assert "(5, -2)" in text
    assert r"$w = \left(2, 0\right)$ and $b = -9$" in text


def test_roots_are_written_as_roots():
    r = math.sqrt(2)
    phi = FeatureMap(lambda x: (1, r * x[0], r * x[1], r * x[0] * x[1], x[0] ** 2, x[1] ** 2))
    solution = solve([[1, 1], [-1, -1], [-1, 1], [1, -1]], [1, 1, -1, -1], math.inf, kernel=phi)
    assert r"\left(0, 0, 0, \frac{\sqrt{2}}{2}, 0, 0\right)" in str(
        explain(solution, method="primal")
    )


@pytest.mark.parametrize(
    ("X", "kernel", "message"),
    [
        (np.eye(2), RBF(1), "this kernel gives none"),
        (np.arange(14)[:, None], None, "up to 12 points"),
        (np.eye(8), None, "w has 8"),
    ],
)
def test_what_cannot_be_done_by_hand_is_refused(X, kernel, message):
    with pytest.raises(ValueError, match=message):
        explain(solve(X, [1, -1] * (len(X) // 2), 1, kernel=kernel), method="primal")

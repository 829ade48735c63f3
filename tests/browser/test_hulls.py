"""The hulls on the screen, against cvxpy and SciPy."""

import math
import re

import cvxpy as cp
import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.optimize import linprog

from svmlib import RBF, datasets, solve
from tests.core.checks import XOR, B, clouds

PROBLEMS = {
    "li_hang_7_2": (*B, [0.1, 0.7, 2, math.inf]),
    "overlap": (*datasets.load("overlap"), [0.01, 1, 100]),
    "200 points": (*clouds(0, 200, 2), [0.003, 1]),
    "one point in a class": ([[3, 3], [4, 3], [1, 1]], [1, 1, -1], [0.1, 1]),
    "collinear": ([[0, 0], [1, 1], [2, 2], [3, 3], [5, 5]], [-1, -1, 1, -1, 1], [0.05, 10]),
    "level": ([[0, 1], [1, 1], [3, 1], [5, 1], [6, 1]], [-1, -1, 1, 1, 1], [0.01, 10]),
    "w = 0": (*XOR, [1]),
}
CENTRES = """marks => marks.map(mark => {
    const box = mark.getBoundingClientRect();
    const origin = mark.ownerSVGElement.getBoundingClientRect();
    return [box.x + box.width / 2 - origin.x, box.y + box.height / 2 - origin.y];
})"""


def corners(path):
    return np.array(re.findall(r"(-?[\d.]+),(-?[\d.]+)", path.get_attribute("d")), float)


def set_c(explorer, C):
    box = explorer.locator("input[name=c]")
    box.fill(str(C))
    box.press("Enter")


def shortest_segment(P, N, most):
    a, b = cp.Variable(len(P)), cp.Variable(len(N))
    limits = [a >= 0, b >= 0, a <= most, b <= most, cp.sum(a) == 1, cp.sum(b) == 1]
    cp.Problem(cp.Minimize(cp.norm(a @ P - b @ N)), limits).solve(solver=cp.CLARABEL)
    return a.value @ P - b.value @ N


def reach(P, most, direction):
    return -linprog(-P @ direction, A_eq=[[1] * len(P)], b_eq=[1], bounds=(0, most)).fun


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_segment_is_the_shortest_between_the_reduced_hulls(saved, name):
    X, y, penalties = PROBLEMS[name]
    explorer, y = saved(X, y, show=["hulls"]), np.array(y)
    for C in penalties:
        set_c(explorer, C)
        # The axes are equal, so pixels are the same geometry as the data.
        places = np.array(explorer.locator("[data-index][data-role]").evaluate_all(CENTRES))
        most = min(1, 2 * C / solve(X, y, C).alpha.sum())
        plus, minus = corners(explorer.locator(".svm-shortest"))
        expected = shortest_segment(places[y > 0], places[y < 0], most)
        assert plus - minus == pytest.approx(expected, abs=0.2)
        for sign in (1, -1):
            drawn = corners(explorer.locator(f'[data-hull="{sign}"]'))
            for angle in np.linspace(0.1, 6, 7):
                d = np.array([math.cos(angle), math.sin(angle)])
                assert max(drawn @ d) == pytest.approx(reach(places[y == sign], most, d), abs=0.3)


def test_the_caption_says_why_there_is_no_segment(saved):
    explorer = saved(*XOR, show=["hulls"])
    expect(explorer).to_contain_text("The reduced hulls meet. w = 0")
    set_c(explorer, "inf")
    expect(explorer).to_contain_text("The convex hulls meet")
    expect(explorer.locator("[data-hull]")).to_have_count(2)
    expect(explorer.locator(".svm-shortest")).to_be_hidden()


@pytest.mark.parametrize(("features", "kernel"), [(2, RBF(1)), (1, None), (3, None)])
def test_other_problems_say_what_the_hulls_need(saved, features, kernel):
    explorer = saved(*clouds(0, 10, features), kernel=kernel, show=["hulls"])
    expect(explorer).to_contain_text("need the linear kernel and two features")
    expect(explorer.locator("[data-hull]")).to_have_count(0)


def test_the_hulls_keep_the_answer_hidden_while_the_class_guesses(saved):
    expect(saved(*B, show=["hulls", "guess"]).locator("[data-hull]")).to_have_count(0)

"""Hints lead to the answer: each claim is true, and none names a point before a first try."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest

from svmlib import Polynomial, datasets, exercise, set_language, solve
from svmlib.teach.exercises import hints as module

X, Y = datasets.load("li_hang_7_2")
NUMBER = r"(-?\d+(?:/\d+)?)"


def hints(task):
    plain = str.maketrans("₀₁₂₃₄₅₆₇₈₉−", "0123456789-")
    return [hint.translate(plain) for hint in task.sheet.hints]


def points(text):
    return [int(number) - 1 for number in re.findall(r"x(\d+)", text)]


def test_the_hints_for_li_hangs_exercise_follow_the_search():
    found = hints(exercise(X=X, y=Y, C=1))
    expected = [
        "Which two points of opposite classes are closest?",
        "write y·f(x) = 1",
        "x3, x5 as its margin SVs",
        "α3 = α5 is above C",
        "Set α = C for x3, x5",
        "x1 needs b ≥ -1, and x3 needs b ≤ -2",
        "Put x1, x3 among the margin SVs",
        "x4 has y·f(x) = 1/5 < 1",
        "Put x4 among the margin SVs",
        "α1 = 5/9",
        "w = Σαᵢyᵢxᵢ",
        "ξᵢ = max",
    ]
    assert [words for words, hint in zip(expected, found, strict=True) if words not in hint] == []


@pytest.mark.parametrize("topic", ["hard", "soft", "kernel", "remove"])
@pytest.mark.parametrize("seed", range(10))
def test_a_student_who_follows_the_hints_finds_their_numbers_and_the_optimum(topic, seed):
    task = exercise(seed, topic=topic)
    kernel = Polynomial(2) if topic == "kernel" else None
    K = (task.X @ task.X.T + 1) ** 2 if kernel else task.X @ task.X.T
    optimum, noise = solve(task.X, task.y, task.C, kernel=kernel, exact=True), []
    for hint in hints(task):
        if "Solve the new guess" in hint:
            noise = points(hint.partition("noise SVs:")[2])
        given = {int(i) - 1: Fraction(a) for i, a in re.findall(rf"α(\d) = {NUMBER}", hint)}
        if "passes the test" in hint:
            assert given
            assert all(optimum.alpha[i] == value for i, value in given.items())
        elif "That guess gives" in hint:
            alpha = np.array([task.C if i in noise else given.get(i, 0) for i in range(len(K))])
            b = Fraction(re.search(rf"b = {NUMBER}", hint)[1])
            margins = task.y * (K @ (alpha * task.y) + b)
            assert alpha @ task.y == 0
            assert all(margins[i] == 1 for i in given)
            if broken := re.search(rf"x(\d) has y·f\(x\) = {NUMBER}", hint):
                assert margins[int(broken[1]) - 1] == Fraction(broken[2])
            else:
                value = alpha[int(re.search(r"But α(\d)", hint)[1]) - 1]
                assert value < 0 if "negative" in hint else value > task.C


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("topic", ["hard", "soft", "kernel"])
def test_the_first_two_hints_name_no_point(topic, language):
    set_language(language)
    for seed in range(5):
        assert points(" ".join(hints(exercise(seed, topic=topic))[:2])) == []


def test_without_a_short_search_the_roles_come_late_and_from_the_solver(monkeypatch):
    monkeypatch.setattr(module, "search", lambda _: None)
    found = hints(exercise(X=X, y=Y, C=math.inf))
    assert points(" ".join(found[:3])) == []
    assert "come from the solver (margin SVs: x1, x3, x5;" in found[3]

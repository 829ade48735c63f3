"""Hints lead to the answer: each claim is true, and none names a point before a first try."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest

from svmlib import Polynomial, datasets, exercise, set_language, solve
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.teach.exercises import hints as module
from svmlib.teach.maths.search import search

X, Y = datasets.load("li_hang_7_2")
NUMBER = r"(-?\d+(?:[./]\d+)?)"


def hints(task):
    plain = str.maketrans("₀₁₂₃₄₅₆₇₈₉−", "0123456789-")
    return [hint.translate(plain) for hint in task.sheet.hints]


def points(text):
    return [int(number) - 1 for number in re.findall(r"x(\d+)", text)]


def numbers(text):
    """Read each "α3 = 1/2", "b ≥ -1" and "y·f(x) = 1/5", which are alike in both languages."""
    found = re.findall(rf"(α\d|b|y·f\(x\)) ([=≈≥≤]) {NUMBER}", text)
    return {name + (sign if sign in "≥≤" else ""): Fraction(value) for name, sign, value in found}


def test_the_hints_for_li_hangs_exercise_name_a_fault_before_its_repair():
    first, *pairs, works, _, _ = hints(exercise(X=X, y=Y, C=1))[2:]
    assert points(first) == [0, 2, 4]
    assert [numbers(fault) for fault in pairs[::2]] == [
        {"α1": Fraction(1, 2), "α3": 2, "α5": Fraction(5, 2), "b": -2},
        {
            "α1": Fraction(1, 5),
            "α3": Fraction(4, 5),
            "b": Fraction(-1, 5),
            "y·f(x)": Fraction(1, 5),
        },
    ]
    # The points that move, then the new guess's margin SVs, then its noise SVs.
    repairs = [[4, 0, 2, 4], [3, 0, 2, 3, 4]]
    assert [points(repair) for repair in pairs[1::2]] == repairs
    assert numbers(works) == {"α1": Fraction(5, 9)}


@pytest.mark.parametrize("topic", ["hard", "soft", "kernel", "remove"])
def test_each_try_is_true_and_its_hint_gives_its_numbers(topic):
    faults = 0
    for seed in range(30):
        set_language("zh" if seed % 2 else "en")
        task = exercise(seed, topic=topic)
        if topic == "remove" and not task.drawn.was_needed:
            continue
        kernel = Polynomial(2) if topic == "kernel" else None
        K = (task.X @ task.X.T + 1) ** 2 if kernel else task.X @ task.X.T
        optimum = solve(task.X, task.y, task.C, kernel=kernel, exact=True)
        story, stated = search(optimum), [numbers(hint) for hint in hints(task)]
        for found in story.tries[:-1]:
            true = numbers_of_a_failure(found, K, task.y, task.C)
            assert pytest.approx(true, rel=5e-4) in stated
            faults += 1
        assert story.tries[-1].alpha.tolist() == optimum.alpha.tolist()
        i = optimum.roles.index("margin_sv")
        assert {f"α{i + 1}": optimum.alpha[i]} in stated
    assert faults >= 3


def numbers_of_a_failure(found, K, y, C):
    """Check a failed try against the conditions themselves, and return what its hint must say."""
    alpha, on_margin, (kind, (i, *others)) = found.alpha, found.roles == MARGIN_SV, found.fault
    scores = K @ (alpha * y)
    margins = y * (scores + found.b)
    assert alpha @ y == 0
    assert (margins[on_margin] == 1).all()
    assert (alpha[found.roles == NON_SV] == 0).all()
    assert (alpha[found.roles == NOISE_SV] == C).all()
    if kind == "no_b":
        low, high = (y - scores)[[i, others[0]]]
        assert low > high
        return {"b≥": low, "b≤": high}
    is_broken = {
        "negative": alpha[i] < 0,
        "above_c": alpha[i] > C,
        "inside": alpha[i] == 0 and margins[i] < 1,
        "beyond": alpha[i] == C and margins[i] > 1,
    }
    assert is_broken[kind]
    true = {f"α{k + 1}": alpha[k] for k in np.flatnonzero(on_margin)} | {"b": found.b}
    return true | {"y·f(x)": margins[i]} if kind in ("inside", "beyond") else true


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
    assert points(found[3]) == [0, 2, 4, 1, 3]  # the margin SVs, and then the non-SVs

"""The printed functions of C are the optimum all along each stretch."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest

from svmlib import solve, solve_path
from svmlib.teach.explain.path import path_steps
from tests.teach.board import evaluate, sides
from tests.teach.methods import (
    CASES,
    A,
    B,
    arguments,
    check,
    claims,
    holds,
    in_both_languages,
    meanings,
    sample,
    text_of,
)


def ends(printed):
    """Read a range of C."""
    low, high = (
        evaluate(side, {"C": None}) if side.strip() != "C" else None
        for side in sides(printed)[0][:: len(sides(printed)[0]) - 1]
    )
    return (high, math.inf) if low is None else (low, high)


def inside(low, high):
    return low + Fraction(2, 7) * (high - low) if high < math.inf else 5 * low + 3


def printed_alpha(text, at):
    """Where α is not unique, the printed one need not be the solver's. It must be as good."""
    alpha = at.alpha.copy()
    for i, formula in re.findall(r"\n\\alpha_\{?(\d+)\}? &= (.*?) \\\\", text):
        alpha[int(i) - 1] = evaluate(formula, {"C": at.C})
    assert ((alpha >= 0) & (alpha <= at.C)).all()
    return alpha


def check_case(case):
    path = solve_path(case["X"], case["y"], **arguments(case))
    steps = in_both_languages(lambda: path_steps(path))
    if len(steps) == 2:
        return
    reached = 0
    for step in (step for step in steps if step.title.startswith("Stretch")):
        working, *ending = step.body.split("The stretch ends")
        low, high = ends(claims(working)[0])
        assert low == reached
        reached, C = high, inside(low, high)
        at = path.at(C)
        working = re.sub(r"- for \$.*", "", working)  # the overview repeats these
        for b in at.b_interval:
            assert check(working, meanings(at, printed_alpha(working, at), b)) > 1
        if low:
            printed_alpha(working, path.at(low))
        assert bool(ending) == (high < math.inf)
        if ending:
            at = path.at(high)
            names = meanings(at, printed_alpha(working, at), at.b)
            assert check(ending[0], names)
            for formula, limit in re.findall(
                r"\$([^$]*)\$ (?:falls to|rises to|reaches) \$(.)\$", ending[0]
            ):
                assert holds(f"{formula} = {limit}", names)
    assert reached == math.inf

    for row in steps[-1].body.split("\n\n")[0].splitlines()[2:]:
        printed, *w, b = claims(row)
        low, high = ends(printed)
        for C in {low, inside(low, high), high} - {0, math.inf}:
            at = path.at(C)
            assert all(holds(claim, meanings(at, at.alpha, at.b)) for claim in w)
            bounds = [evaluate(side, {"C": C}) for side in sides(b)[0] if side.strip() != "b"]
            assert (bounds[0], bounds[-1]) == at.b_interval
    # The last C is checked against the other solver.
    assert at.b_interval == solve(case["X"], case["y"], C, **arguments(case)).b_interval
    assert ("cannot be separated" in steps[-1].body) == (path.hard_margin_from is None)

    rounded = path_steps(solve_path(case["X"], case["y"], **arguments(case, False)))
    assert not re.search(r"10\^\{-(9|1\d)", text_of(rounded))  # no rounding error is printed


def test_every_line_is_true():
    for case in sample(CASES, 20):
        check_case(case)


def test_alpha_stays_within_its_bounds_where_it_is_not_unique():
    for case in sample([case for case in CASES if case.get("alpha", 0) is None], 6):
        check_case(case)


def test_example_a_has_the_known_intervals_of_b():
    text = text_of(path_steps(solve_path(*A, exact=True)))
    assert r"\left(2 C, 2 C\right)" in text
    assert r"1 - 14 C \le b \le 1 - 12 C" in text
    assert r"-1 - 4 C \le b \le 1 - 12 C" in text
    assert r"For $C \ge \frac{1}{4}$, no point has slack" in text


@pytest.mark.parametrize("exact", [True, False])
def test_each_stretch_of_example_b_names_what_ends_it(exact):
    steps = [s for s in path_steps(solve_path(*B, exact=exact)) if s.title.startswith("Stretch")]
    assert [step.picture["marked"] for step in steps] == [[0, 2, 3], [3], [4], []]
    for step, reason in zip(
        steps, ["bounds on $b$ meet", "falls to $0$", "rises to $1$"], strict=False
    ):
        assert reason in step.body


def test_a_long_path_gets_a_summary():
    random = np.random.default_rng(0)
    X, y = random.normal(size=(30, 2)), [1, -1] * 15
    summary, ending = path_steps(solve_path(X, y))
    rows = [line.split("|") for line in summary.body.splitlines() if re.match(r"\| \d", line)]
    assert {sum(map(int, row[3:6])) for row in rows} == {30}
    assert f"has {rows[-1][1].strip()} stretches" in summary.body
    assert "too much to work by hand" in summary.body
    assert "cannot be separated" in ending.body

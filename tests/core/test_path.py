"""The path against solve, and floats against fractions, over the whole range of C."""

import math
from contextlib import nullcontext, suppress
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest

from svmlib import solve, solve_path
from svmlib.core.problem import PrecisionError
from tests.core.checks import (
    assert_optimal,
    assert_same_answer,
    clouds,
    exam_problem,
    floats,
    separable,
)

each_problem = pytest.mark.parametrize("seed", range(100, 140))


@cache
def paths(seed):
    """Return a problem's path in fractions, and in floats."""
    return solve_path(*exam_problem(seed), exact=True), solve_path(*exam_problem(seed))


def stops(path):
    """Return the C of each event, and a C on every stretch before, between and after them."""
    at = sorted({event.C for event in path.events})
    ends = [Fraction(0), *at, 2 * max(at, default=1)]
    return at, [(low + high) / 2 for low, high in pairwise(ends)]


@each_problem
def test_events_are_all_the_changes_of_role_in_order(seed):
    path, _ = paths(seed)
    at, between = stops(path)
    tiny = Fraction(1, 10**12)
    changes = []
    roles = solve(*exam_problem(seed), tiny, exact=True).roles
    for C, earlier in zip(at, between, strict=False):
        assert list(path.at(earlier).roles) == list(path.at(C - tiny).roles) == list(roles)
        after = solve(*exam_problem(seed), C + tiny, exact=True).roles
        pairs = enumerate(zip(roles, after, strict=True))
        changes += [(C, i, old, new) for i, (old, new) in pairs if old != new]
        roles = after
    assert [(e.C, e.index, e.before, e.after) for e in path.events] == changes
    assert list(path.at(1 / tiny).roles) == list(roles)


@each_problem
def test_floats_find_the_same_events(seed):
    exact, rounded = paths(seed)
    assert [(e.index, e.before, e.after) for e in rounded.events] == [
        (e.index, e.before, e.after) for e in exact.events
    ]
    assert [e.C for e in rounded.events] == pytest.approx(floats([e.C for e in exact.events]))


@each_problem
def test_every_route_agrees_at_and_between_events(seed):
    exact, rounded = paths(seed)
    at, between = stops(exact)
    for C in at + between:
        expected = exact.at(C)
        assert_optimal(expected)
        assert_same_answer(rounded.at(float(C)), expected)
        assert_same_answer(solve(*exam_problem(seed), float(C)), expected)
    for C in at:
        assert_same_answer(solve(*exam_problem(seed), C, exact=True), exact.at(C), tolerance=0)
    for C, own in zip(at, sorted({event.C for event in rounded.events}), strict=True):
        assert list(rounded.at(own).roles) == list(exact.at(C).roles)


@each_problem
@pytest.mark.parametrize("C", [1e-9, 1e-6, 1e6])
def test_floats_agree_with_fractions_at_extreme_C(seed, C):
    exact, rounded = paths(seed)
    expected = exact.at(C)
    assert_optimal(expected)
    assert_same_answer(solve(*exam_problem(seed), C), expected, tolerance=1e-6)
    assert_same_answer(rounded.at(C), expected, tolerance=1e-6)


@each_problem
@pytest.mark.parametrize("C", [1e-15, 1e10, 1e15])
def test_at_absurd_C_floats_are_right_or_say_that_they_cannot_decide(seed, C):
    exact, rounded = paths(seed)
    answers = [rounded.at(C)]  # the path always answers, since w has come to rest
    with suppress(PrecisionError) if C > 1 else nullcontext():
        answers.append(solve(*exam_problem(seed), C))
    for found in answers:
        assert list(found.roles) == list(exact.at(C).roles)
        assert found.slack == pytest.approx(floats(exact.at(C).slack), abs=1e-3)


@each_problem
def test_hard_margin_from_is_the_least_C_that_gives_the_hard_margin(seed):
    exact, rounded = paths(seed)
    if not separable(*exam_problem(seed)):
        assert exact.hard_margin_from is rounded.hard_margin_from is None
        return
    hard, C = solve(*exam_problem(seed), math.inf, exact=True), exact.hard_margin_from
    assert (list(exact.at(C).w), exact.at(C).b) == (list(hard.w), hard.b)
    assert exact.at(C * Fraction(999_999, 1_000_000)).objective < hard.objective
    assert rounded.hard_margin_from == pytest.approx(float(C))


@pytest.mark.parametrize(("count", "features"), [(200, 2), (80, 6), (15, 40)])
def test_a_long_path_stays_optimal(count, features):
    X, y = clouds(count, count, features)
    path = solve_path(X, y)
    at, between = stops(path)
    for C in [*at[::15], *between[::15], between[-1]]:
        assert_optimal(path.at(C), 1e-8)
        assert_same_answer(path.at(C), solve(X, y, C))

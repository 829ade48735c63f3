"""Li Hang's example 7.1 (A) and exercise 7.2 (B), and the beliefs that they refute."""

import math
from fractions import Fraction

import pytest

from svmlib import Event, Role, solve_path
from tests.core.checks import (
    XOR,
    A,
    B,
    assert_equal,
    either_arithmetic,
    either_route,
    fractions,
    penalty,
)

NON, MARGIN, NOISE = Role.NON_SV, Role.MARGIN_SV, Role.NOISE_SV


@either_route
@either_arithmetic
@pytest.mark.parametrize(
    ("problem", "C", "alpha", "w", "b_interval", "slack"),
    [
        (A, "inf", "1/4 0 1/4", "1/2 1/2", "-2 -2", "0 0 0"),
        (A, "1/4", "1/4 0 1/4", "1/2 1/2", "-2 -2", "0 0 0"),
        (A, "1/5", "1/5 0 1/5", "2/5 2/5", "-9/5 -7/5", "1/5 0 1/5"),
        (A, "1/10", "1/10 0 1/10", "1/5 1/5", "-2/5 -1/5", "1/10 0 11/10"),
        (B, "inf", "1/2 0 2 0 5/2", "-1 2", "-2 -2", "0 0 0 0 0"),
        (B, "5/2", "1/2 0 2 0 5/2", "-1 2", "-2 -2", "0 0 0 0 0"),
        (B, "2", "2/5 0 8/5 0 2", "-4/5 8/5", "-7/5 -7/5", "0 0 0 0 2/5"),
        (B, "1", "5/9 0 8/9 4/9 1", "-2/3 4/3", "-1 -1", "0 0 0 0 2/3"),
        (B, "1/2", "1/2 0 1/2 1/2 1/2", "-1/2 1", "-1 -1/2", "1/4 0 1/4 1/4 3/4"),
    ],
)
def test_worked_answers(problem, C, alpha, w, b_interval, slack, exact, route):
    solution = route(*problem, penalty(C, exact), exact=exact)
    assert_equal(solution.alpha, fractions(alpha), exact)
    assert_equal(solution.w, fractions(w), exact)
    assert_equal(solution.b_interval, fractions(b_interval), exact)
    assert_equal([solution.b], [sum(fractions(b_interval)) / 2], exact)
    assert_equal(solution.slack, fractions(slack), exact)


# In B, α = (8/9 − C/3, 0, 2/9 + 2C/3, 10/9 − 2C/3, C) around C = 1. Three of these reach C
# at C = 2/3, and α₄ reaches 0 at C = 5/3.
@either_arithmetic
@pytest.mark.parametrize(
    ("problem", "events"),
    [
        (A, [("1/4", 0, NOISE, MARGIN), ("1/4", 2, NOISE, MARGIN)]),
        (
            B,
            [
                ("2/3", 0, NOISE, MARGIN),
                ("2/3", 2, NOISE, MARGIN),
                ("2/3", 3, NOISE, MARGIN),
                ("5/3", 3, MARGIN, NON),
                ("5/2", 4, NOISE, MARGIN),
            ],
        ),
    ],
    ids="AB",
)
def test_events(problem, events, exact):
    path = solve_path(*problem, exact=exact)
    assert all(isinstance(event, Event) for event in path.events)
    assert [(e.index, e.before, e.after) for e in path.events] == [e[1:] for e in events]
    assert_equal([event.C for event in path.events], [event[0] for event in events], exact)
    assert_equal([path.hard_margin_from], [events[-1][0]], exact)
    assert path.C_max == math.inf


@either_route
@either_arithmetic
class TestBeliefs:
    def test_alpha_at_C_needs_no_slack(self, exact, route):
        solution = route(*A, 0.25, exact=exact)
        assert list(solution.roles) == [NOISE, NON, NOISE]
        assert not solution.slack.any()

    def test_a_noise_sv_can_be_classified_correctly(self, exact, route):
        solution = route(*B, 1, exact=exact)
        assert solution.roles[4] == NOISE
        assert_equal(solution.decision_function(B[0])[4:], [Fraction(-1, 3)], exact)
        assert solution.score(*B) == 1

    def test_a_point_on_the_margin_need_not_be_a_support_vector(self, exact, route):
        solution = route([[1, 0], [1, 1], [-1, 0]], [1, 1, -1], math.inf, exact=exact)
        assert_equal(solution.decision_function([[1, 1]]), [1], exact)
        assert list(solution.roles) == [MARGIN, NON, MARGIN]

    def test_there_may_be_no_hyperplane(self, exact, route):
        solution = route(*XOR, 1, exact=exact)
        assert list(solution.w) == [0, 0]
        assert solution.margin_width == math.inf
        assert_equal(solution.b_interval, [-1, 1], exact)

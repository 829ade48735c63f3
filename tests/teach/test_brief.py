"""The brief answer is short and true, and the full working starts from a person's guess."""

import math
import random
import re
from fractions import Fraction

import pytest

from svmlib import RBF, Polynomial, exercise, explain, solve, solve_path
from svmlib.teach.maths.search import search
from tests.teach.methods import (
    CASES,
    XOR,
    A,
    B,
    check,
    check_explanation,
    claims,
    in_both_languages,
    meanings,
    sample,
    solve_case,
    text_of,
)

DECIMALS = [(1.2, 2.3), (2.5, 3.1), (0.4, 0.7), (2.1, 1.2)], [1, 1, -1, -1]
DELIMITER = r"\s*(\$\$|\\(begin|end)\{aligned\})?\s*"


def lines(explanation):
    return [line for line in str(explanation).splitlines() if not re.fullmatch(DELIMITER, line)]


def check_brief(solution, method):
    steps = in_both_languages(lambda: explain(solution, method=method, brief=True).steps)
    story = search(solution)
    names = meanings(solution, story.result.alpha if story else None)
    assert check(text_of(steps), names, solution.problem.exact) >= 3


def small_problems(count, decimals=0):
    """Make problems of up to eight points, with coordinates to so many decimals."""
    dice = random.Random(decimals)
    for _ in range(count):
        y = [1, -1, *dice.choices([1, -1], k=dice.randint(1, 6))]
        X = [[str(round(dice.gauss(sign, 2), decimals)) for _ in "ab"] for sign in y]
        yield solve(X, y, dice.choice(["1/10", 1, 10]), exact=True)


@pytest.mark.parametrize("method", ["dual", "primal"])
@pytest.mark.parametrize("decimals", [0, 1, 4])
def test_the_brief_answer_is_true_and_takes_at_most_25_lines(method, decimals):
    for solution in small_problems(25, decimals):
        check_brief(solution, method)
        if list(solution.roles).count("margin_sv") <= 3:
            assert len(lines(explain(solution, method=method, brief=True))) <= 25


@pytest.mark.parametrize("exact", [True, False])
def test_the_brief_answer_is_true_on_the_exact_cases(exact):
    for case in sample(CASES, 40):
        check_brief(solve_case(case, exact), "dual")


def test_the_brief_answer_with_a_kernel():
    check_brief(solve(*XOR, math.inf, kernel=Polynomial(2), exact=True), "dual")
    check_brief(solve(*B, 1, kernel=RBF(1)), "dual")


def test_the_brief_answer_by_substitution_is_part_of_its_full_working():
    solution = solve(*A, math.inf, exact=True)
    *steps, result = explain(solution, method="substitution", brief=True).steps
    full = explain(solution, method="substitution").steps
    assert set(claims(text_of(steps))) < set(claims(text_of(full)))
    assert check(result.body, meanings(solution)) >= 3


def test_the_brief_answer_holds_no_failed_guess():
    solution = solve(*B, 1, exact=True)
    assert "✗" in str(explain(solution))
    assert "✗" not in str(explain(solution, brief=True))


def test_a_path_has_no_brief_answer():
    with pytest.raises(ValueError, match="brief"):
        explain(solve_path(*B), brief=True)


@pytest.mark.parametrize("decimals", [1, 2, 4])
def test_decimals_are_worked_in_decimals_and_stay_true(decimals):
    for solution in small_problems(8, decimals):
        steps, _ = check_explanation(solution)
        assert not re.search(r"\\d?frac\{\d{5}|\}\{\d{5}", text_of(steps.values()))


@pytest.mark.parametrize("brief", [True, False])
def test_a_paper_in_decimals_is_written_as_it_was_set(brief):
    solution = solve(*DECIMALS, 1, exact=True)
    assert solution.b == Fraction(-6796, 3925)
    text = str(explain(solution, brief=brief))
    assert "(1.2, 2.3)" in text
    assert "1.731" in text
    assert "3925" not in text


def test_a_root_is_simplified():
    assert r"2\sqrt{2}" in str(explain(solve(*A, math.inf, exact=True), brief=True))


def test_nine_soft_seeds_in_ten_take_at_most_three_tries():
    workings = [str(exercise(seed, topic="soft").explain()) for seed in range(1, 101)]
    tries = [len(re.findall(r"^### \d+\. Try \d", text, flags=re.M)) for text in workings]
    assert sum(1 <= count <= 3 for count in tries) >= 90

"""The table that a Solution shows in Jupyter."""

import math
import re
from fractions import Fraction

import pytest

from svmlib import Polynomial, datasets, set_language, solve, solve_path
from tests.core.checks import cases, penalty
from tests.view.reading import rows, table


def words(solution):
    return "".join(table(solution).itertext())


def test_an_exact_solution_is_shown_in_fractions():
    solution = solve(*datasets.load("li_hang_7_2"), 1, exact=True)
    assert rows(solution) == [
        ["point", "y", "α", "y·f(x)", "ξ", "role"],
        ["1", "+1", "5/9", "1", "0", "◒ margin SV"],
        ["2", "+1", "0", "5/3", "0", "○ non-SV"],
        ["3", "+1", "8/9", "1", "0", "◒ margin SV"],
        ["4", "−1", "4/9", "1", "0", "◒ margin SV"],
        ["5", "−1", "1", "1/3", "2/3", "● noise SV"],
    ]
    assert words(solution).startswith("C = 1 w = (−2/3, 4/3) b = −1 margin width = 1.342 Σξ = 2/3")


def test_the_plain_text_is_written_like_the_table_however_long_the_fractions():
    X, y = datasets.load("li_hang_7_1")
    assert repr(solve(X, y)).startswith("<Solution C=1, w=[0.5, 0.5], b=-2: ")
    assert repr(solve(X, y, exact=True)).startswith("<Solution C=1, w=[1/2, 1/2], b=-2: ")
    # With φ(x) = x¹² the points are at 1 and about 4096, so b ≈ −4097/4095 and α ≈ 2/4095².
    # Both have more digits than str() will write.
    X, kernel = [1, 2 + Fraction(1, 10**400)], Polynomial(12, gamma=1, coef0=0)
    assert f"b={-4097 / 4095:.12g}: " in repr(solve(X, [-1, 1], kernel=kernel, exact=True))
    text = repr(solve_path(X, [-1, 1], kernel=kernel, exact=True))
    assert float(re.search("hard_margin_from=(.*),", text)[1]) == pytest.approx(2 / 4095**2)


def test_floats_show_no_rounding_noise():
    solution = solve(*datasets.load("li_hang_7_2"), 1)
    assert rows(solution)[1][2:5] == ["0.5556", "1", "0"]
    on_the_hyperplane = solve([0.1, 0.4, 0.4, 0.7], [-1, -1, 1, 1], 100 / 18)
    assert [row[3] for row in rows(on_the_hyperplane)[2:4]] == ["0", "0"]


def test_degenerate_answers_are_pointed_out():
    interval = words(solve(*datasets.load("li_hang_7_1"), "1/5", exact=True))
    assert "b = −8/5, the middle of [−9/5, −7/5]" in interval
    assert "not unique" not in interval
    square = words(solve(*datasets.load("square"), math.inf))
    assert "C = ∞" in square
    assert "α is not unique" in square


def test_a_long_table_keeps_the_support_vectors_and_their_numbers():
    solution = solve(*datasets.load("penguins"), 1)
    shown = [int(row[0]) - 1 for row in rows(solution)[1:]]
    on_margin = [i for i, role in enumerate(solution.roles) if role == "margin_sv"]
    assert shown[: len(on_margin)] == on_margin
    assert solution.slack.argmax() in shown
    assert set(shown) <= set(solution.support)
    assert "20 of 219 points" in words(solution)


def test_labels_stay_text():
    solution = solve([0, 1], ["<b>$a$</b>", "x & {y}"])
    assert [row[1] for row in rows(solution)[1:]] == ["<b>$a$</b> (−1)", "x & {y} (+1)"]
    assert {"tex2jax_ignore", "mathjax_ignore"} <= set(table(solution).get("class").split())


def test_the_theme_chooses_every_colour():
    assert not re.search("color|background", solve([0, 1], [0, 1])._repr_html_())


def test_chinese():
    set_language("zh")
    table = rows(solve(*datasets.load("li_hang_7_2")))
    assert [table[0][-1], table[5][-1]] == ["类型", "● 噪声点"]


def test_no_summary_of_a_small_problem_shows_rounding_noise():
    for case in cases("exact"):
        if "w" in case:
            solution = solve(case["X"], case["y"], penalty(case["C"], exact=False))
            assert not re.search(r"\de−1\d", words(solution)), case["id"]

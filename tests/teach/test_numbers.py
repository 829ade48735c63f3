"""One grammar reads C, coordinates and answers."""

from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from svmlib import check, datasets, explain, solve
from svmlib.teach.marking.read import read_answers
from svmlib.text.numbers.reading import fraction


@pytest.mark.parametrize(
    "text",
    [
        "1 / 4",
        " +.25 ",
        "25E-2",
        "１／４",
        "０。２５",
        "¼",
        "0,25",
        "(1/2)²",
        "1 − 3/4",
        "0.5/2",
        "1e1/40",
        r"\frac{1}{4}",
        "1_0/40",
    ],
)
def test_a_spelling_means_the_same_everywhere(text):
    s = solve([text, 1], [0, 1], text, exact=True)
    assert s.C == s.X[0, 0] == F(1, 4)
    assert check([0, 8], [0, 1], 1, w=text)


@pytest.mark.parametrize(
    "text", ["10^", "1/0", "1/2/3", "1 4", "", "1e9999", "10,000", "--1", "._"]
)
def test_what_is_no_number_is_refused_everywhere(text):
    with pytest.raises(ValueError, match="C"):
        solve([0, 1], [0, 1], text)
    answers, unreadable = read_answers(solve([0, 8], [0, 1]), {"w": text})
    assert (list(answers), list(unreadable)) == ([], ["w"])


@given(st.integers(-9999, 9999), st.integers(1, 99_999))
def test_a_quotient_of_small_integers_is_that_fraction(p, q):
    assert fraction(p / q) == F(p, q)


@given(st.integers(-(10**9), 10**9), st.integers(0, 9))
def test_a_typed_decimal_is_that_decimal(digits, places):
    assert fraction(float(f"{digits}e-{places}")) == F(digits, 10**places)


def test_other_floats_and_all_text_are_read_as_written():
    assert fraction(2**0.5) == F("1.4142135623730951")
    assert fraction("0.16666666666666666") != F(1, 6)


def test_a_worked_solution_at_a_float_sixth_is_in_sixths():
    X, y = datasets.load("li_hang_7_2")
    divided, written = (str(explain(solve(X, y, C, exact=True))) for C in (1 / 6, "1/6"))
    assert divided == written

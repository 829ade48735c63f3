"""Numbers and roles are read as students type them."""

from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from svmlib import Role
from svmlib.teach.marking.readers.entries import Unreadable, quoting
from svmlib.teach.marking.readers.intervals import read_interval
from svmlib.teach.marking.readers.numbers import read_numbers
from svmlib.teach.marking.readers.roles import read_roles


def read_number(name, typed):
    with quoting(name, typed):
        return read_numbers(name, typed, 1)[0]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *[
            (half, F(1, 2))
            for half in ("1/2", " 1 / 2 ", ".5", "0.5", "½", "+1/2", "１／２", "０。５")
        ],
        *[(half, F(-1, 2)) for half in ("−1/2", "- 1/2", "-(1/2)", "1/-2", "b = –½", "b*＝－.５")],
        (r"$-\frac{1}{2}$", F(-1, 2)),
        ("1½", F(3, 2)),
        ("-1 1/2", F(-3, 2)),
        ("(-4)/2", -2),
        ("1 − 2·(1/2)²", F(1, 2)),
        ("120", 120),
        ("2。", 2),
        (2.0, 2),
        (np.int64(-3), -3),
        (np.array(0.5), F(1, 2)),
        (F(2, 3), F(2, 3)),
    ],
)
def test_exact_numbers(typed, value):
    number = read_number("b", typed)
    assert number.low == number.value == number.high == value


@pytest.mark.parametrize(
    ("typed", "low", "high"),
    [
        ("0.667", "0.6665", "0.6675"),
        (0.667, "0.6665", "0.6675"),
        (np.float32(0.667), "0.6665", "0.6675"),
        (0.05, "0.045", "0.055"),
        ("1e-3", "0.0005", "0.0015"),
        ("0.50", "0.495", "0.505"),
        ("−1.3", "-1.35", "-1.25"),
        ("-1,5", "-1.55", "-1.45"),
        ("2.0", "1.95", "2.05"),
        ("1.2E-3", "0.00115", "0.00125"),
    ],
)
def test_a_decimal_stands_for_all_that_rounds_to_it(typed, low, high):
    number = read_number("b", typed)
    assert (number.low, number.high) == (F(low), F(high))


def test_a_long_float_copied_as_text_allows_for_rounding_error_and_no_more():
    assert read_number("b", str(1 - 1 / 3)).fits(F(2, 3))
    assert read_number("b", str(0.1 + 0.2 - 0.3)).fits(0)
    assert not read_number("b", str(2 / 3)).fits(F("0.66667"))


@pytest.mark.parametrize(
    ("typed", "radii"),
    [
        (np.array([0.04, 0, 0.5]), ["0.005"] * 3),
        (np.array([0.04, 0, 0.5], dtype="float32"), ["0.005"] * 3),
        ([[0.5], [-2.0]], ["0"] * 2),
        ([1.3, 0.67, 1], ["0.05", "0.005", "0"]),
        (np.array([0.0, 2.0]), ["0", "0"]),
        (["0.04", "0.52"], ["0.005"] * 2),
    ],
)
def test_an_array_of_floats_is_read_to_the_most_decimals_shown(typed, radii):
    assert [number.radius for number in read_numbers("ξ", typed, len(radii))] == list(map(F, radii))


@pytest.mark.parametrize(
    "typed",
    [
        *("-1 ≤ b ≤ 2/5", "-1<=b<=2/5", "2/5 ≥ b ≥ −1", "-1 to 2/5", "From -1 to 2/5."),
        *("b ∈ [-1, 2/5]", "b = [-1, 2/5]", "b <= 2/5 and b >= -1", "b>=-1, b<=2/5", "-1..2/5"),
        *("between -1 and 2/5", "从－1到2/5", "-1～2/5", r"$-1 \le b \le \frac{2}{5}$"),
        (-1, F(2, 5)),
    ],
)
def test_intervals(typed):
    assert [end.value for end in read_interval("b", typed)] == [-1, F(2, 5)]


@pytest.mark.parametrize(
    "typed",
    [
        *("(1/2, -2)", "[.5 -2]", "1/2; −2", "w = (½, −2)", "（１／２，－２）", "【1/2、-2】"),
        *("(1/2, -2)^T", "(1/2, -2)ᵀ", "w₁ = 1/2, w₂ = -2", "w_1=1/2 w_2=-2", "1/2\n-2"),
        *("w2 = -2, w1 = 1/2", "-(-1/2, 2)", "1/2(1, -4)", "(0,5; -2)", "[1/2 -2]"),
        r"\left(\frac{1}{2}, -2\right)",
        ["1/2", -2],
        (F(1, 2), -2.0),
        [["0.5"], [-2.0]],
        np.array([[F(1, 2)], [-2]]),
    ],
)
def test_vectors(typed):
    assert [(n.low, n.high) for n in read_numbers("w", typed, 2)] == [(0.5, 0.5), (-2, -2)]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "empty"),
        ("1", "needs 2 numbers, but you gave 1"),
        ("1 2 3", "you gave 3"),
        ("1, two", "“two”"),
        ("1/0, 1", "“1/0, 1” cannot be read as w. It divides by zero"),
        ("(1, 2", "bracket"),
        ("1/2√2, 1", "1/2√2"),
        ("w2 = 1, w2 = 2", "twice"),
        ("(" * 100 + "1" + ")" * 100 + ", 1", "brackets"),
        ("1e999999999, 1", "cannot be read"),
        ("1e999, 1", "too large"),
        pytest.param("9" * 10**6, "too long", id="long text"),
        pytest.param([10**5000, 1], "too long", id="long integer"),
        (range(10**12), "too long"),
        ([float("nan"), 1], "“nan”"),
        ([None, 1], "“none”"),
        ({1, 2}, "set"),
    ],
)
def test_unreadable_answers_say_why(typed, message):
    with pytest.raises(Unreadable, match=message), quoting("w", typed):
        read_numbers("w", typed, 2)


@given(st.text() | st.text("0123456789./-e(), =½²w"))
def test_any_text_is_refused_or_quoted_so_that_it_reads_the_same(text):
    try:
        number = read_number("b", text)
    except Unreadable:
        return
    again = read_number("b", number.text)
    assert (again.low, again.high) == (number.low, number.high)


@pytest.mark.parametrize(
    "typed",
    [
        list(Role),
        np.array(list(Role), dtype=object),
        ["non_sv", "margin_sv", "noise_sv"],
        "non-SV, margin SV, Noise SV.",
        "non sv margin sv noise sv",
        "non-support vector; free; bounded",
        "not an SV, unbounded SV, bound SV",
        "非支持向量、边界支持向量，噪声点。",
    ],
)
def test_roles(typed):
    assert read_roles("roles", typed, 3) == list(Role)


@pytest.mark.parametrize("word", ["vector", "向量", "nonsense", "1"])
def test_a_vague_role_is_not_guessed(word):
    with pytest.raises(Unreadable, match=word), quoting("roles", word):
        read_roles("roles", f"non, {word}", 2)

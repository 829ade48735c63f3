"""Square roots, as they are read and as they are written."""

import math
from fractions import Fraction

import pytest

from svmlib.core.inputs.data import read_problem
from svmlib.teach.explain.latex import equals, tex
from svmlib.teach.notation import notation_of_data
from svmlib.text.numbers.notation import written_in
from svmlib.text.numbers.reading import parse

R2 = math.sqrt(2)
SPELLINGS = {
    R2: ["√2", "sqrt(2)", r"\sqrt{2}", "√ 2", "根号2", "SQRT2", "√（２）"],
    R2 / 2: ["sqrt(2)/2", "1/√2", "1 / sqrt(2)", r"\frac{\sqrt{2}}{2}", "√(1/2)", "(√2)/2", "√.5"],
    -2 * R2: ["-2√2", "−2*sqrt(2)", "-2 × √2", r"-2\sqrt{2}", "-√8", "-(2√2)"],
    R2 / 3: ["(1/3)√2", r"\frac{1}{3}\sqrt{2}", r"\sqrt{\frac{2}{9}}"],
    1 + R2: ["√2+1", "1/(√2 − 1)"],
    6**0.5: ["√2√3", "√√36"],
    R2 / 4: ["1/(2√2)", r"\frac{1}{2\sqrt{2}}"],
}


@pytest.mark.parametrize(("value", "text"), [(v, t) for v, ts in SPELLINGS.items() for t in ts])
def test_a_root_is_read(value, text):
    assert float(parse(text)) == pytest.approx(value, rel=1e-15)


def test_a_root_that_is_a_fraction_is_exact():
    assert [parse(text) for text in ("√4", "√(4/9)", "√8/√2")] == [2, Fraction(2, 3), 2]


@pytest.mark.parametrize("text", ["√", "√-1", "1/√0", "√2+", "sqrt(x)", "1/2√2"])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError):  # noqa: PT011
        parse(text)


@pytest.mark.parametrize(
    ("number", "written"),
    [
        (0.125 + 1e-16, r"\frac{1}{8}"),
        (-R2 / 2, r"-\frac{\sqrt{2}}{2}"),
        (2 * R2, r"2\sqrt{2}"),
        (R2 * R2, "2"),
        (Fraction(str(3**0.5)) * 2 / 3, r"\frac{2\sqrt{3}}{3}"),
    ],
)
def test_a_problem_with_roots_is_written_with_them(number, written):
    with written_in(notation_of_data(read_problem("solve", [0, R2], [0, 1], None))):
        assert (tex(number), equals(number)) == (written, "=")
        assert (tex(1 + R2), equals(1 + R2)) == ("2.414", r"\approx")


def test_other_problems_keep_their_decimals_and_no_number_is_long():
    with written_in(notation_of_data(read_problem("solve", [0, 5.5], [0, 1], None))):
        assert [tex(5.5), tex(R2), tex(Fraction(str(math.pi)))] == ["5.5", "1.414", "3.142"]

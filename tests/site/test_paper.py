"""The past paper's reader."""

import json
from fractions import Fraction

import pytest

from svmlib.view.site.answers import answer
from svmlib.view.site.paper import read

FIELDS = {"points": "0 1\n1 -1", "c": "1", "kernel": "Linear"}


@pytest.mark.parametrize(
    "points",
    [
        "3 1/2 1\n-1 0 -1",
        "\n(3, 0.5) +1\r\n\r\n(−1, 0) −1\n",
        "3,.5,1\n-1,0,-1",
        "3\t1 / 2\t+\n-1\t0\t-",
        "x₁ = (3, ½)ᵀ, y₁ = +1;\nx2=(-1,0)^T y2=-1.",
        "（３，1/2），＋1\n（－1，0），－1。",
        "((3, 1/2), 1),\n[[-1, 0], -1]",
    ],
)
def test_points_are_read_as_people_type_them(points):
    assert read(FIELDS | {"points": points})[:2] == ([[3, Fraction(1, 2)], [-1, 0]], [1, -1])


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"points": " \n"}, "Type the points first"),
        ({"points": "1 1 1\n\n2 2 0"}, "Line 3 should hold"),
        ({"points": "1\n-1"}, "Line 1 should hold"),
        ({"points": "1 1 1\n2 -1"}, "Line 2 has 1 coordinate"),
        ({"points": "1,5 2,5 1\n0 0 -1"}, "commas between only some"),
        ({"points": "1 a 1\n0 0 -1"}, "“a” in Line 1"),
        ({"points": "1 1\n2 1"}, "same label"),
        ({"points": "1 1\n2 -1\n" * 51}, "at most 100"),
        ({"c": "0"}, "or inf for the hard margin, but it is “0”"),
        ({"kernel": "RBF", "gamma": "-1"}, "gamma"),
        ({"kernel": "Polynomial", "degree": "1.5"}, "but it is 1.5"),
        ({"points": "0 1\n0 -1", "c": "inf"}, "points 1, 2 already cannot be separated"),
    ],
)
def test_a_bad_paper_gets_a_message_that_names_the_cause(change, said):
    request = {"kind": "worked", "language": "en", "task": FIELDS | change}
    assert said in json.loads(answer(json.dumps(request)))["error"]

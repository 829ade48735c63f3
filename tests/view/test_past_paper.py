"""The past paper's reader."""

import json

import pytest

from svmlib.view.site.answers import answer

FIELDS = {"points": "0 1\n1 -1", "c": "1", "kernel": "Linear"}


def ask(kind, **change):
    return json.loads(answer(json.dumps({"kind": kind, "language": "en", "task": FIELDS | change})))


def points_in(text):
    answered = ask("points", points=text)
    return answered.get("error") or (answered["X"], answered["y"])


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
        "(3, 1/2, 1)\n(-1, 0, -1)",
        "(3, 1/2) (+1)\n-1 0 (-1)",
        "+1 (3, 1/2)\n(-1, 0) -1",
        "+(3, 1/2)\n− (-1, 0)",
        "+1: 3 1/2\n-1: -1 0",
        "y = +1, x = (3, 1/2)\ny2 = -1, x2 = (-1, 0)",
        "x1=3, x2=1/2, y=1\nx1=-1, x2=0, y=-1",
        "A(3, 1/2) +1\nB = (-1, 0) -1",
        "$x_{1} = (3, \\frac{1}{2})$, $y_1 = 1$\n$x_{2} = (-1, 0)$, $y_2 = -1$",
        "(sqrt(9), 1/(2)) +1\n[-1. 0.] -1",
        "x2 = (-1, 0) -1\nx1 = (3, 1/2) +1",
    ],
)
def test_points_are_read_as_people_type_them(points):
    assert points_in(points) == ([[3, 0.5], [-1, 0]], [1, -1])


@pytest.mark.parametrize(
    "points",
    [
        "(3,1),(4,3) +1\n(1,1) -1",
        "+1: {(3,1), (4,3)}\n-1: {(1,1)}",
        "+ (3,1) (4,3)\n- (1,1)",
        "+1 (3,1)\n+1 (4,3)\n-1 (1,1)",
        "x1 = (3,1) +1\nx3 = (1,1) -1\nx2 = (4,3) +1",
        "x3 (1,1) -1\nx2=(4,3), x1=(3,1), y=+1",
    ],
)
def test_each_point_keeps_its_coordinates_its_label_and_its_number(points):
    assert points_in(points) == ([[3, 1], [4, 3], [1, 1]], [1, 1, -1])


@pytest.mark.parametrize(
    ("points", "X"),
    [
        ("+1 (-1)\n-1 (1)", [[-1], [1]]),
        ("+(-1)\n-(1)", [[-1], [1]]),
        ("(-1, +1)\n(1, -1)", [[-1], [1]]),
        ("x2 = 1, y2 = -1\nx1 = -1, y1 = 1", [[-1], [1]]),
        ("1 -1 1\n-1 -1 -1", [[1, -1], [-1, -1]]),
        ("+2 -1 1\n-1 -1 -1", [[2, -1], [-1, -1]]),
        ("(1,-1, 1) 1\n(1,1,-1) -1", [[1, -1, 1], [1, 1, -1]]),
        ("+1 -1 +1\n-1 -1 -1", [[1, -1], [-1, -1]]),
    ],
)
def test_a_coordinate_that_looks_like_a_label_stays_a_coordinate(points, X):
    assert points_in(points) == (X, [1, -1])


@pytest.mark.parametrize(
    ("points", "said"),
    [
        ("(3,3) +1 (4,3) +1\n(1,1) -1 (0,0) -1", "Line 1 should hold"),
        ("(3,3,1),(4,3,1)\n(1,1,-1),(0,0,-1)", "Line 1 should hold"),
        ("+(2,2); -(1,1)", "Line 1 should hold"),
        ("(1/2) (1/3) +1\n(0) (1) -1", "Line 1 should hold"),
        ("x1 = (3, 1)\nx2 = (1, -1)", "Line 1 should hold"),
        ("1 (3,3) +1\n2 (1,1) -1", "Line 1 should hold"),
        ("1. 3 3 +1\n2. 1 1 -1", "Line 1 should hold"),
        ("1) 3 3 +1\n2) 1 1 -1", "“1)” in Line 1"),
        ("3 3; 4 3 +1\n1 1; 0 0 -1", "in the same way"),
        ("(1,5, 2,5) +1\n(0,5, 0,5) -1", "in the same way"),
        ("1,5 +1\n0,5 -1", "in the same way"),
        ("+1 3 1\n-1 1 -1", "which numbers are the labels"),
        ("+ 3 1\n- 1 -1", "which numbers are the labels"),
        ("2 (+1)\n0 (-1)\n-1 (+1)", "which numbers are the labels"),
        ("x1 = (3,3) +1\nx3 = (1,1) -1", "numbered 1, 3."),
        ("x0 = (3,3) +1\nx1 = (1,1) -1", "numbered 0, 1."),
        ("x2 = (3,3) +1\n(1,1) -1", "numbered 2, 2."),
        ("x1 = (3,3), y2 = +1\nx2 = (1,1), y1 = -1", "names on line 1"),
        ("x2=3, x1=4, y=1\nx2=0, x1=1, y=-1", "names on line 1"),
        (f"{'1' * 20_000}x 1\n0 -1", "more than 5000 characters"),
        (f"{'1' * 4000}x 1\n0 -1", "cannot be read as a number"),
        ("1e999 1\n0 -1", "too large"),
    ],
    ids=lambda value: value[:30],
)
def test_points_that_could_be_misread_are_refused(points, said):
    assert said in points_in(points)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"points": " \n"}, "Type the points first"),
        ({"points": "1 1 1\n\n2 2 0"}, "Line 3 should hold"),
        ({"points": "1\n-1"}, "Line 1 should hold"),
        ({"points": "1 1 1\n2 -1"}, "Line 2 has 1 coordinate"),
        ({"points": "1,5 2,5 1\n0 0 -1"}, "in the same way"),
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
    assert said in ask("worked", **change)["error"]

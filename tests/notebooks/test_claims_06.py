"""What lesson 6 says, and what its "Try" edits give, that no cell prints."""

import math
from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import RBF, Polynomial, datasets, solve

XOR = datasets.load("xor")
X, y = datasets.load("moons")
FLIPPED = {8, 24, 38, 53}


def wrong(C, gamma):
    return set(np.flatnonzero(solve(X, y, C, kernel=RBF(gamma)).predict(X) != y) + 1)


def wrong_when_held_out(C, gamma):
    pile, predicted = np.arange(60) % 5, np.zeros(60)
    for k in range(5):
        solution = solve(X[pile != k], y[pile != k], C, kernel=RBF(gamma))
        predicted[pile == k] = solution.predict(X[pile == k])
    return set(np.flatnonzero(predicted != y) + 1)


@pytest.mark.parametrize("C", [F(1, 1000), 1, 1000])
def test_xor_has_no_hyperplane(C):
    solution = solve(*XOR, C, exact=True)
    assert (list(solution.w), list(solution.alpha)) == ([0, 0], [C] * 4)


def test_xor_with_the_polynomial_kernel():
    solution = solve(*XOR, 1, kernel=Polynomial(2), exact=True)
    assert XOR[0][XOR[1] > 0].tolist() == [[-1, 1], [1, -1]]
    assert (list(solution.alpha), solution.b) == ([F(1, 8)] * 4, 0)
    assert list(solution.decision_function([[2, 3], [-5, 7], [0, 4]])) == [-6, 35, 0]


def test_the_rings_are_split_by_an_ellipse():
    points, labels = datasets.load("rings")
    solution = solve(points, labels, 1, kernel=Polynomial(2))
    quadratic_part = points.T * (solution.alpha * labels) @ points
    assert np.linalg.det(quadratic_part) > 0
    assert solution.score(points, labels) == 1


def test_the_hard_margin_memorises_and_c_1_gives_up_the_wrong_labels():
    hard = solve(X, y, math.inf, kernel=RBF(1))
    assert round(hard.alpha.max()) == 622
    rows = [point - 1 for point in FLIPPED]
    assert list(hard.predict(X[rows] + 0.02)) == list(y[rows])
    assert sorted(y[rows]) == [-1, -1, 1, 1]
    assert (wrong(math.inf, 1), wrong(1, 1)) == (set(), FLIPPED)


def test_gamma_overfits_and_underfits_at_the_same_c():
    assert not wrong(1, 30) & FLIPPED
    assert len(wrong(1, 0.01)) == 17


def test_four_of_the_six_held_out_mistakes_are_the_wrong_labels():
    mistakes = wrong_when_held_out(1, 1)
    assert len(mistakes) == 6
    assert mistakes > FLIPPED


def test_a_wider_kernel_wants_a_larger_c():
    counts = {C: len(wrong_when_held_out(C, 0.1)) for C in (0.1, 1, 10, 100, 1000, math.inf)}
    assert counts.pop(100) == 7 < min(counts.values())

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
@pytest.mark.says("every α is C, and w = Σαᵢyᵢxᵢ = 0", "每个 α 都等于 C，而 w = Σαᵢyᵢxᵢ = 0")
def test_xor_has_no_hyperplane(C):
    solution = solve(*XOR, C, exact=True)
    assert (list(solution.w), list(solution.alpha)) == ([0, 0], [C] * 4)


@pytest.mark.says(
    "C = 1 gives every α = 1/8 and b = 0…(−1, 1) and (1, −1)",
    "C = 1，解得每个 α = 1/8，b = 0。正例是 (−1, 1) 和 (1, −1)",
)
@pytest.mark.says("= −x₁x₂. So f(2, 3) = −6", "= −x₁x₂。所以 f(2, 3) = −6")
def test_xor_with_the_polynomial_kernel():
    solution = solve(*XOR, 1, kernel=Polynomial(2), exact=True)
    assert XOR[0][XOR[1] > 0].tolist() == [[-1, 1], [1, -1]]
    assert (list(solution.alpha), solution.b) == ([F(1, 8)] * 4, 0)
    assert list(solution.decision_function([[2, 3], [-5, 7], [0, 4]])) == [-6, 35, 0]


@pytest.mark.says("ellipse", "椭圆")
def test_the_rings_are_split_by_an_ellipse():
    points, labels = datasets.load("rings")
    solution = solve(points, labels, 1, kernel=Polynomial(2))
    quadratic_part = points.T * (solution.alpha * labels) @ points
    assert np.linalg.det(quadratic_part) > 0
    assert solution.score(points, labels) == 1


@pytest.mark.says("about 622. At C = 1 no…Exactly those four", "约为 622。C = 1 时…恰好是那四个点")
def test_the_hard_margin_memorises_and_c_1_gives_up_the_wrong_labels():
    hard = solve(X, y, math.inf, kernel=RBF(1))
    assert round(hard.alpha.max()) == 622
    rows = [point - 1 for point in FLIPPED]
    assert list(hard.predict(X[rows] + 0.02)) == list(y[rows])
    assert sorted(y[rows]) == [-1, -1, 1, 1]
    assert (wrong(math.inf, 1), wrong(1, 1)) == (set(), FLIPPED)


@pytest.mark.says("At γ = 30 the…At γ = 0.01 they…17 points", "γ = 30 时…γ = 0.01 时…17 个点")
def test_gamma_overfits_and_underfits_at_the_same_c():
    assert not wrong(1, 30) & FLIPPED
    assert len(wrong(1, 0.01)) == 17


@pytest.mark.says(
    "**C = 1**, with 6 mistakes…Four of those six", "**C = 1**：只错 6 个…这 6 个中有 4 个"
)
def test_four_of_the_six_held_out_mistakes_are_the_wrong_labels():
    mistakes = wrong_when_held_out(1, 1)
    assert len(mistakes) == 6
    assert mistakes > FLIPPED


@pytest.mark.says(
    "γ = 0.1 the winner is C = 100, with 7 mistakes", "γ = 0.1 时，最好的是 C = 100，错 7 个"
)
def test_a_wider_kernel_wants_a_larger_c():
    counts = {C: len(wrong_when_held_out(C, 0.1)) for C in (0.1, 1, 10, 100, 1000, math.inf)}
    assert counts.pop(100) == 7 < min(counts.values())

"""What the lesson on kernels says and no saved output shows."""

import math
from fractions import Fraction as F
from itertools import combinations_with_replacement

import numpy as np
import pytest

from svmlib import RBF, FeatureMap, Polynomial, datasets, solve

LINE, LABELS = np.arange(-3, 4), [1, 1, -1, -1, -1, 1, 1]
X, y = datasets.load("moons")
FLIPPED = {8, 24, 38, 53}


def wrong(C, gamma):
    return set(np.flatnonzero(solve(X, y, C, kernel=RBF(gamma)).predict(X) != y) + 1)


def held_out_mistakes(C, gamma):
    part, predicted = np.arange(60) % 5, np.zeros(60)
    for k in range(5):
        solution = solve(X[part != k], y[part != k], C, kernel=RBF(gamma))
        predicted[part == k] = solution.predict(X[part == k])
    return sum(predicted != y)


@pytest.mark.says("best answer is w = 0")
@pytest.mark.says("w = (0, 2/3) and b = −5/3…±1.58")
def test_the_line_is_separable_only_on_the_parabola():
    assert list(solve(LINE, LABELS, 1, exact=True).w) == [0]
    lifted = solve(np.c_[LINE, LINE**2], LABELS, math.inf, exact=True)
    assert (*lifted.w, lifted.b) == (0, F(2, 3), F(-5, 3))
    mapped = solve(LINE, LABELS, math.inf, kernel=FeatureMap(lambda x: (x, x**2)))
    assert list(mapped.predict([-1.585, -1.575, 1.575, 1.585])) == [1, -1, -1, 1]


@pytest.mark.says("at height 2.5")
@pytest.mark.says("$d=2$ it separates the rings")
def test_a_plane_separates_the_lifted_rings():
    points, labels = datasets.load("rings")
    assert list(np.sign(2.5 - (points**2).sum(axis=1))) == list(labels)
    assert solve(points, labels, 1, kernel=Polynomial(2)).score(points, labels) == 1


@pytest.mark.says("100 coordinates have 5050")
@pytest.mark.says(r"^2=(x\cdot z)^2")
def test_the_squared_inner_product_has_the_products_as_features():
    def phi(x):
        pairs = combinations_with_replacement(range(100), 2)
        return np.array([x[i] * x[j] * (1 if i == j else math.sqrt(2)) for i, j in pairs])

    x, z = np.random.default_rng(0).normal(size=(2, 100))
    assert len(phi(x)) == 5050
    assert phi(x) @ phi(z) == pytest.approx((x @ z) ** 2)


@pytest.mark.says("Exactly the four…about 622")
def test_the_hard_margin_overfits_and_c_1_gives_up_the_wrong_labels():
    hard = solve(X, y, math.inf, kernel=RBF(1))
    assert round(hard.alpha.max()) == 622
    rows = [point - 1 for point in FLIPPED]
    assert list(hard.predict(X[rows] + 0.02)) == list(y[rows])
    assert (wrong(math.inf, 1), wrong(1, 1)) == (set(), FLIPPED)


@pytest.mark.says("A large γ can overfit even at C = 1")
def test_gamma_overfits_and_underfits_at_the_same_c():
    assert not wrong(1, 30) & FLIPPED
    assert len(wrong(1, 0.01) - FLIPPED) > 10


@pytest.mark.says("C = 1000 or the hard margin, which have 19…C = 1, which has 6")
@pytest.mark.says("The best C depends on γ")
def test_training_and_held_out_mistakes_choose_differently():
    Cs = 0.1, 1, 10, 100, 1000, math.inf
    seen = [len(wrong(C, 1)) for C in Cs]
    assert seen == sorted(seen, reverse=True)
    assert seen.count(0) == 2
    counts = {C: held_out_mistakes(C, 1) for C in Cs}
    assert counts[1000] == counts[math.inf] == 19
    assert counts.pop(1) == 6 < min(counts.values())
    assert held_out_mistakes(100, 0.1) < held_out_mistakes(1, 0.1)


@pytest.mark.says("α = 1/3. Last, b = 1 − (4 − 1)/3 = 0")
@pytest.mark.says("f(x) = (4 − 0)/3 + 0 = 4/3")
def test_two_points_with_the_polynomial_kernel():
    solution = solve([[0, 1], [-1, 0]], [1, -1], math.inf, kernel=Polynomial(2), exact=True)
    assert (*solution.alpha, solution.b) == (F(1, 3), F(1, 3), 0)
    assert list(solution.decision_function([[1, 1]])) == [F(4, 3)]


@pytest.mark.says("rows (4, 1) and (1, 1)…α = 2/3, and b = 1 − (2/3)(4 − 1) = −1")
def test_two_points_on_a_line():
    solution = solve([1, 0], [1, -1], math.inf, kernel=Polynomial(2), exact=True)
    assert (*solution.alpha, solution.b) == (F(2, 3), F(2, 3), -1)


@pytest.mark.says("the middle one fits well")
def test_the_middle_gamma_has_the_fewest_held_out_mistakes():
    X, y = datasets.load("moons")
    held = np.arange(len(y)) % 5 == np.arange(5)[:, None]

    def mistakes(gamma):
        fits = [solve(X[~part], y[~part], 1, kernel=RBF(gamma)) for part in held]
        return sum(sum(fit.predict(X[p]) != y[p]) for fit, p in zip(fits, held, strict=True))

    assert mistakes(1) < min(mistakes(30), mistakes(0.01))

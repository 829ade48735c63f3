"""Questions from public homework and exam papers, with their published answers."""

import math
from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import RBF, FeatureMap, Polynomial, check, evaluate, explain, solve

HARD = math.inf


def points(positive, negative):
    return [*positive, *negative], [1] * len(positive) + [-1] * len(negative)


NTU = points([(-1, 0), (0, 2), (0, -2), (-2, 0)], [(1, 0), (0, 1), (0, -1)])
TOY = points([(2, 0)], [(0, 0), (2, 2)])


def without(i, X, y):
    return solve(X[:i] + X[i + 1 :], y[:i] + y[i + 1 :], HARD, exact=True)


def test_gate_a_possible_set_of_support_vectors():
    X, y = points([(1, 0), (0, 1), (2, 2)], [(0, -1), (-1, 0), (-2, -2)])
    assert check(X, y, HARD, support="x1, x2, x4, x5")
    assert check(X, y, HARD, support="x1, x4")
    assert not check(X, y, HARD, support="x1, x5")
    assert not check(X, y, HARD, support="x3, x6")
    assert check(X, y, HARD, support=solve(X, y, HARD).support)


def test_ntu_the_hyperplane_after_a_transform():
    z = FeatureMap(lambda x: (x[1] ** 2 - 2 * x[0] + 3, x[0] ** 2 - 2 * x[1] - 3))
    s = solve(*NTU, HARD, kernel=z, exact=True)
    assert (list(s.w), s.b) == ([2, 0], -9)
    assert check(*NTU, HARD, kernel=z, w="(2, 0)", b="−9", margin="1/2")
    assert "wrong scale" in str(check(*NTU, HARD, kernel=z, w="(1, 0)", b="−4.5"))


def test_ntu_the_curve_of_the_quadratic_kernel():
    s = solve(*NTU, HARD, kernel=Polynomial(2), exact=True)
    grid = [(a, b) for a in range(3) for b in range(3)]
    curve = [F(8, 9) * a**2 + F(2, 3) * b**2 - F(16, 9) * a - F(5, 3) for a, b in grid]
    assert list(s.decision_function(grid)) == curve
    assert check(*NTU, HARD, kernel=Polynomial(2), alpha=s.alpha, b="−5/3")


def test_itu_xor_with_six_features():
    X, y = points([(1, 1), (-1, -1)], [(-1, 1), (1, -1)])
    r = math.sqrt(2)
    phi = FeatureMap(lambda x: (1, r * x[0], r * x[1], r * x[0] * x[1], x[0] ** 2, x[1] ** 2))
    answer = {"alpha": "1/8, 1/8, 1/8, 1/8", "w": "(0, 0, 0, √2/2, 0, 0)", "b": 0, "margin": "√2"}
    assert check(X, y, HARD, kernel=phi, **answer)
    assert "Σαᵢyᵢφ(xᵢ) in component 4" in str(
        check(X, y, HARD, kernel=phi, **answer | {"w": "0 0 0 √2 0 0"})
    )
    assert solve(X, y, HARD, kernel=phi).decision_function([(2, 3)]) == pytest.approx([6])


def test_learning_from_data_rescaling_a_given_line():
    least = min(evaluate(*TOY, (1.2, -3.2), -0.5, exact=True).margins)
    assert least == F(1, 2)
    rescaled = evaluate(*TOY, (2.4, -6.4), -1, HARD, exact=True)
    assert min(rescaled.margins) == 1
    assert rescaled.excess == F("22.36")
    assert "there is a wider margin" in str(check(*TOY, HARD, w=(2.4, -6.4), b=-1))


def test_learning_from_data_the_primal_by_hand():
    X, y = points([(-2, 0)], [(0, 0), (0, -1)])
    assert check(X, y, HARD, w="(−1, 0)", b=-1, margin=1, margin_width=2)
    verdict = check(X, y, HARD, support="x1, x2, x3")
    assert "two definitions" in str(verdict)
    assert verdict
    assert evaluate(X, y, "(−1, 0)", -1, HARD).excess == 0


def test_learning_from_data_the_dual():
    assert check(*TOY, HARD, alpha="1, 1/2, 1/2", support=[0, 1, 2])
    assert list(solve(*TOY, HARD, exact=True).alpha) == [1, F(1, 2), F(1, 2)]


def test_homework_the_margin_and_the_removals_that_matter():
    X, y = points([(2, 2), (4, 0), (4, 4)], [(0, 0), (0, 2), (2, 0)])
    assert check(X, y, HARD, w=(1, 1), b=-3, margin="1/√2")
    changed = [X[i] for i in range(6) if [*(s := without(i, X, y)).w, s.b] != [1, 1, -3]]
    assert changed == [(2, 2), (2, 0)]


def test_quiz_the_leave_one_out_error():
    X, y = points([(4, 2), (3, 3), (5, 3)], [(2, 2), (0, 2)])
    assert check(X, y, HARD, w=(1, 1), b=-5)
    lines = [without(i, X, y) for i in range(5)]
    margins = np.array([evaluate(X, y, s.w, s.b).margins[i] for i, s in enumerate(lines)])
    assert ((margins <= 0).sum(), (margins < 0).sum()) == (2, 1)


def test_skku_the_class_of_a_new_point():
    X, y = points([(0, 1)], [(-1, 0)])
    assert check(X, y, HARD, kernel=Polynomial(2), alpha="1/3, 1/3", margin="√(3/2)")
    s = solve(X, y, HARD, kernel=Polynomial(2), exact=True)
    assert (s.decision_function([(1, 1)])[0], s.predict([(1, 1)])[0]) == (F(4, 3), 1)


def test_nptel_the_distance_of_one_point():
    found = evaluate((1, 4, 3), w=(1, 2, -2), b=3)
    assert list(found.distances) == [2]
    assert (found.slack, found.objective, found.excess) == (None, None, None)


def test_quiz_the_slack_and_objective_of_a_given_line():
    X, y = points([(1, 1), (2, 0)], [(0, 0), (1, -1), (0.5, 0.8)])
    found = evaluate(X, y, (0.4, 0.8), -0.6, C=2)
    assert found.slack == pytest.approx([0.4, 0.8, 0.4, 0, 1.24])
    assert r"2 \cdot 2.84 = 6.08" in str(explain(found))


def test_islr_the_classes_under_a_feature_map():
    phi = FeatureMap(lambda x: (x[0], x[0] ** 2, x[1], x[1] ** 2))
    found = evaluate([(0, 0), (-1, 1), (2, 2), (3, 8)], w=(2, 1, -4, 1), b=1, kernel=phi)
    assert (list(found.scores), list(found.predictions)) == ([1, -3, 5, 48], [1, -1, 1, 1])


def test_mit_an_alpha_part_way_through_training():
    found = evaluate(*points([(1, 3), (1, 1)], [(2, 2), (3, 2)]), alpha=(1, 0, 1, 0), C=HARD)
    assert (list(found.w), found.b) == ([-1, 1], -1)
    assert "not optimal" in str(explain(found))


def test_homework_the_gram_matrix_and_w_from_a_given_alpha():
    X, y = [(-1, -1), (1, 1), (0, 2)], [-1, 1, 1]
    assert Polynomial(1, coef0=0)(X).tolist() == [[2, -2, -2], [-2, 2, 2], [-2, 2, 4]]
    found = evaluate(X, y, alpha=("1/8", "1/8", 0), C=HARD, exact=True)
    assert list(found.w) == [F(1, 4), F(1, 4)]
    assert "is not $0$: $x_1$, $x_2$." in str(explain(found))
    assert check(X, y, HARD, alpha="1/4, 1/4, 0")


def test_zaki_and_meira_the_line_from_a_rounded_alpha():
    X = [(4, 2.9), (4, 4), (1, 2.5), (2.5, 1), (4.9, 4.5)]
    X += [(1.9, 1.9), (3.5, 4), (0.5, 1.5), (2, 2.1), (4.5, 2.5)]
    y, alpha = [1, 1, -1, -1, 1, -1, 1, -1, -1, 1], [0.414, 0, 0, 0.018, 0, 0, 0.018, 0, 0.414, 0]
    assert evaluate(X, y, alpha=alpha, C=HARD).w == pytest.approx([0.846, 0.3852])
    assert check(X, y, HARD, alpha=alpha, w="(0.846, 0.3852)")


def test_quiz_two_kernel_values():
    assert Polynomial(2)((1, 2), (3, 0)) == 16
    assert RBF("1/2")((1, 2), (3, 0)) == pytest.approx(math.exp(-4))


def test_stack_exchange_the_line_in_a_few_lines():
    X, y = points([(3, 1), (3, -1), (6, 1), (6, -1)], [(1, 0), (-1, 0), (0, 1), (0, -1)])
    assert check(X, y, HARD, w="(1, 0)", b=-2, line="x1 = 2", support="(3,1), (3,-1), (1,0)")
    answer = explain(solve(X, y, HARD, exact=True), method="primal", brief=True)
    assert "x^{(1)} - 2 = 0" in str(answer)


def test_quiz_a_soft_margin_with_an_outlier():
    X, y = points([(2, 2), (3, 3), (4, 1)], [(0, 0), (1, 1), (2.5, 2.5)])
    assert check(X, y, 1, w="(2/3, 1/3)", b=-2, line="2x + y = 6")

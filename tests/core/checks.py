"""Problems, and checks of an answer that use nothing of the solver."""

import json
import math
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import linprog
from scipy.spatial.distance import cdist

from svmlib import RBF, solve, solve_path

A = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
B = [[1, 2], [2, 3], [3, 3], [2, 1], [3, 2]], [1, 1, 1, -1, -1]
XOR = [[0, 0], [1, 1], [0, 1], [1, 0]], [-1, -1, 1, 1]


def by_path(X, y, C=1, *, kernel=None, exact=False):
    return solve_path(X, y, kernel=kernel, exact=exact).at(C)


either_route = pytest.mark.parametrize("route", [solve, by_path], ids=["solve", "path"])
either_arithmetic = pytest.mark.parametrize("exact", [False, True], ids=["floats", "fractions"])


def cases(name):
    return json.loads((Path(__file__).parents[1] / "cases" / f"{name}.json").read_text("utf-8"))


def penalty(text, exact):
    if text == "inf":
        return math.inf
    return Fraction(str(text)) if exact else float(Fraction(str(text)))


def fractions(text):
    return [Fraction(word) for word in text.split()]


def floats(values):
    return np.array(values, dtype=float)


def exam_problem(seed, most=10):
    """A few points on a coarse grid, so that ties and duplicates are common."""
    rng = np.random.default_rng(seed)
    count, features = rng.integers(3, most + 1), rng.choice([1, 2, 2, 2, 3])
    X = rng.integers(0, rng.choice([3, 4, 7]), (count, features))
    return X, np.r_[1, -1, rng.choice([-1, 1], count - 2)]


def lopsided_problem(seed):
    """A few points on a grid whose columns are scaled by 1e-3 to 1e4."""
    rng = np.random.default_rng(seed)
    count, features = rng.integers(4, 11), rng.integers(2, 4)
    grid, y = rng.integers(0, 4, (count, features)), np.r_[1, -1, rng.choice([-1, 1], count - 2)]
    return np.round(grid * 10.0 ** rng.integers(-3, 5, features), 3), y


def clouds(seed, count, features, apart=1.5):
    rng = np.random.default_rng(seed)
    y = np.r_[1, -1, rng.choice([-1, 1], count - 2)]
    return rng.normal(size=(count, features)) + y[:, None] * apart / 2 / features**0.5, y


def separable(X, y):
    """Ask a linear program whether some w and b give y(w·x + b) ≥ 1 for all points."""
    rows = floats(y)[:, None] * np.column_stack([floats(X), np.ones(len(y))])
    result = linprog(np.zeros(rows.shape[1]), -rows, -np.ones(len(y)), bounds=(None, None))
    assert result.status in (0, 2)
    return result.status == 0


def assert_equal(found, expected, exact):
    """Fractions must be Fractions and equal; floats must be right to nine digits."""
    expected = [Fraction(value) for value in expected]
    if exact:
        assert list(found) == expected
        assert all(type(value) is Fraction and type(value.numerator) is int for value in found)
    else:
        assert list(found) == pytest.approx(floats(expected), rel=1e-9, abs=1e-9)


def assert_optimal(solution, tolerance=0):
    """Check the KKT conditions, which prove optimality, and all that follows from α, w and b."""
    X, y, C, alpha, w = solution.X, solution.y, solution.C, solution.alpha, solution.w
    margins = y * (X @ w + solution.b)
    total = max(1, alpha.sum())

    assert ((alpha >= 0) & (alpha <= C)).all()
    assert abs(alpha @ y) <= tolerance * total
    assert abs((alpha * y) @ X - w).max() <= tolerance * total * max(1, abs(X).max())
    for b in solution.b_interval:
        at_b = y * (X @ w + b)
        assert (at_b[alpha < C] >= 1 - tolerance).all()
        assert (at_b[alpha > 0] <= 1 + tolerance).all()
    assert abs(2 * solution.b - sum(solution.b_interval)) <= tolerance
    assert abs(solution.slack - np.maximum(0, 1 - margins)).max() <= tolerance
    assert (solution.slack[alpha < C] == 0).all()

    plain_rule = ["non_sv" if a == 0 else "noise_sv" if a == C else "margin_sv" for a in alpha]
    assert list(solution.roles) == plain_rule
    assert list(solution.support) == [i for i, a in enumerate(alpha) if a > 0]

    objective = w @ w / 2 + (0 if math.isinf(C) else C * solution.slack.sum())
    assert abs(solution.objective - objective) <= tolerance * objective
    assert abs(solution.duality_gap) <= tolerance * total
    norm = math.hypot(*w)
    assert solution.margin_width == (pytest.approx(2 / norm) if norm else math.inf)


def assert_same_answer(found, expected, tolerance=1e-7):
    """Compare all that the problem fixes, with errors in w measured by their effect on f(x)."""
    assert list(found.roles) == list(expected.roles)
    assert found.alpha_unique == expected.alpha_unique
    assert math.isinf(found.margin_width) == math.isinf(expected.margin_width)
    assert (found.b_interval[0] < found.b_interval[1]) == (
        expected.b_interval[0] < expected.b_interval[1]
    )
    w = floats(expected.w)
    assert floats(found.w) == pytest.approx(w, abs=tolerance * abs(w).max())
    assert floats(found.b_interval) == pytest.approx(floats(expected.b_interval), abs=tolerance)
    assert floats(found.slack) == pytest.approx(floats(expected.slack), abs=tolerance)
    assert float(found.objective) == pytest.approx(float(expected.objective), rel=tolerance)
    if expected.alpha_unique:
        alpha = floats(expected.alpha)
        assert floats(found.alpha) == pytest.approx(alpha, abs=tolerance * alpha.max())


def kernel_matrix(kernel, X, Z):
    X, Z = floats(X), floats(Z)
    if kernel is None:
        return X @ Z.T
    if isinstance(kernel, RBF):
        return np.exp(-kernel.gamma * cdist(X, Z, "sqeuclidean"))
    return (kernel.gamma * X @ Z.T + kernel.coef0) ** kernel.degree


def dual_objective(K, y, alpha):
    return alpha.sum() - (alpha * y) @ K @ (alpha * y) / 2


def assert_kernel_optimal(solution, tolerance=1e-6):
    """Check the KKT conditions from α and b alone, with a Gram matrix built here."""
    X, y, C, alpha = solution.X, floats(solution.y), float(solution.C), floats(solution.alpha)
    K = kernel_matrix(solution.kernel, X, X)
    f = K @ (alpha * y) + float(solution.b)
    assert ((alpha >= 0) & (alpha <= C)).all()
    assert abs(alpha @ y) <= 1e-12 * alpha.sum()
    assert ((y * f)[alpha < C] >= 1 - tolerance).all()
    assert ((y * f)[alpha > 0] <= 1 + tolerance).all()
    assert floats(solution.decision_function(X)) == pytest.approx(f, abs=tolerance)
    assert floats(solution.slack) == pytest.approx(np.maximum(0, 1 - y * f), abs=tolerance)
    assert float(solution.objective) == pytest.approx(dual_objective(K, y, alpha), rel=tolerance)
    plain_rule = ["non_sv" if a == 0 else "noise_sv" if a == C else "margin_sv" for a in alpha]
    assert list(solution.roles) == plain_rule


def repeated(seed, disagree):
    """Rows on a coarse grid, each up to seven times. With `disagree`, some change their label."""
    rng = np.random.default_rng(seed)
    X, y = clouds(seed, rng.integers(3, 9), rng.integers(1, 4), apart=rng.choice([1, 6]))
    rows = rng.permutation(np.repeat(np.arange(len(y)), rng.integers(1, 8, len(y))))
    X, y = (X * rng.choice([1, 10])).round()[rows], y[rows]
    if disagree:
        X, y = np.r_[X, X[:3]], np.r_[y, -y[:3]]
    return X, y

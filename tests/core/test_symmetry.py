"""Symmetric and heavily tied data, where rounding is most able to choose a role."""

import math
from collections import Counter

import numpy as np
import pytest
from sklearn.datasets import make_circles

from svmlib import RBF, Polynomial, Role, check, solve, solve_path
from tests.core.checks import assert_kernel_optimal, assert_optimal, either_route, kernel_matrix

KERNELS = [None, RBF(0.1), RBF(1), RBF(5), Polynomial(2), Polynomial(3), Polynomial(5, 0.5)]


# Each family returns X, y and a number that is the same for points that a symmetry exchanges.
def rings(rng):
    radii = np.sort(rng.choice([0.3, 0.5, 0.8, 1, 1.5, 2], rng.choice([2, 3]), replace=False))
    angles = np.linspace(0, 2 * np.pi, rng.choice([6, 12, 25, 40]), endpoint=False)
    ring = np.repeat(np.arange(len(radii)), len(angles))
    X = np.vstack([radius * np.c_[np.cos(angles), np.sin(angles)] for radius in radii])
    return X, (-1) ** ring, ring


def grid(rng):
    half = rng.integers(2, 5)
    X = np.mgrid[-half : half + 1, -half : half + 1].reshape(2, -1).T
    orbit = np.sort(abs(X), axis=1) @ [5, 1]
    labels = np.r_[1, -1, rng.choice([-1, 1], 23)]
    return X * rng.choice([1, 0.5, 0.2]), labels[orbit], orbit


def duplicates(rng):
    X = rng.integers(0, 4, (rng.choice([30, 120]), 2))
    y = np.where(X.sum(axis=1) + rng.normal(size=len(X)) > 3, 1, -1)
    return X, y, X @ [8, 2] + (y > 0)


def rare_class(rng):
    common, rare = rng.normal(size=(40, 2)), rng.normal(size=(2, 2)) / 3
    X = np.vstack([common, rare])
    y = np.repeat([-1, 1], [40, 2])
    return np.vstack([X, -X]), np.r_[y, y], np.tile(np.arange(42), 2)


@pytest.mark.parametrize("seed", range(2 * len(KERNELS)))
@pytest.mark.parametrize("family", [rings, grid, duplicates, rare_class])
def test_roles_keep_the_symmetry_of_the_data_in_any_row_order(family, seed):
    rng, kernel = np.random.default_rng(seed), KERNELS[seed % len(KERNELS)]
    X, y, orbit = family(rng)
    path, order = solve_path(X, y, kernel=kernel), rng.permutation(len(y))
    assert path.C_max > 1000
    for C in (0.013, 1.03, 103):
        solution = solve(X, y, C, kernel=kernel)
        assert_kernel_optimal(solution)
        assert len(set(zip(orbit, solution.roles, strict=True))) == len(set(orbit))
        assert path.at(C).roles == solution.roles
        shuffled = solve(X[order], y[order], C, kernel=kernel)
        assert list(shuffled.roles) == [solution.roles[i] for i in order]
    moved = solve_path(X[order], y[order], kernel=kernel).events
    assert Counter((e.C, orbit[order[e.index]], e.after) for e in moved) == Counter(
        (e.C, orbit[e.index], e.after) for e in path.events
    )


@pytest.mark.parametrize("factor", [0.8, 0.5])
@pytest.mark.parametrize("kernel", [*KERNELS[1:], Polynomial(5), RBF(20)], ids=str)
def test_two_rings_leave_the_ceiling_together(kernel, factor):
    X, y = make_circles(100, random_state=0, factor=factor)
    signs = 2 * y - 1
    # By symmetry one α serves all points, and it maximises 100α − ½α² yᵀKy.
    alpha = 100 / (signs @ kernel_matrix(kernel, X, X) @ signs)
    path = solve_path(X, y, kernel=kernel)
    assert path.C_max == math.inf
    assert [event.C for event in path.events] == pytest.approx([alpha] * 100, rel=1e-9)
    assert path.hard_margin_from == pytest.approx(alpha, rel=1e-9)
    for C in (0.99 * alpha, 1.01 * alpha, 10 * alpha, math.inf):
        roles = (Role.NOISE_SV if C < alpha else Role.MARGIN_SV,) * 100
        assert solve(X, y, C, kernel=kernel).roles == path.at(C).roles == roles


@pytest.mark.parametrize("gamma", [1, 5])
def test_what_floats_cannot_tell_from_a_tie_is_a_tie(gamma):
    X, y = make_circles(100, random_state=0)
    signs, solution = 2 * y - 1, solve(X, y, 10, kernel=RBF(gamma))
    alpha = np.full(100, 100 / (signs @ kernel_matrix(RBF(gamma), X, X) @ signs))
    assert not solution.alpha_unique
    assert solution.alpha == pytest.approx(alpha, rel=0.05)
    assert check(X, y, 10, kernel=RBF(gamma), alpha=alpha, roles=["margin SV"] * 100)


@either_route
@pytest.mark.parametrize("C", [0.01, 1, 100])
@pytest.mark.parametrize("scale", [[1, 1], [500, 13_000]])
def test_a_rare_class_inside_the_other_gives_no_hyperplane(scale, C, route):
    rng = np.random.default_rng(0)
    X = (rng.normal(size=(5000, 2)) + np.repeat([[0], [0.5]], [4500, 500], axis=0)).round(2) * scale
    solution = route(X, np.repeat([-1, 1], [4500, 500]), C)
    assert_optimal(solution, 1e-9)
    assert (list(solution.w), solution.b) == ([0, 0], -1)
    assert solution.objective == pytest.approx(1000 * C)
    assert solution.roles == (Role.MARGIN_SV,) * 4500 + (Role.NOISE_SV,) * 500


def test_a_large_basis_follows_the_path_as_a_fresh_solve_does():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(450, 6)), rng.choice([-1, 1], 450)
    path = solve_path(X, y, kernel=RBF(0.5))
    for C in (0.3, 1.1, 3, 100):
        assert_kernel_optimal(path.at(C), 1e-9)
        assert path.at(C).roles == solve(X, y, C, kernel=RBF(0.5)).roles
    assert path.at(100).roles.count(Role.MARGIN_SV) > 300

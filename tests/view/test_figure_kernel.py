"""The picture and the table of a solution with a kernel."""

import math

import numpy as np
import pytest

from svmlib import RBF, Polynomial, datasets, plot, set_language, solve, solve_path
from svmlib.text import say
from svmlib.view.figures.picture import snapshot
from tests.view.reading import part, parts, words

pytestmark = pytest.mark.filterwarnings("error")  # a missing glyph is only a warning

MOONS, RINGS, XOR = map(datasets.load, ["moons", "rings", "xor"])
LEVELS = {"negative margin": -1, "hyperplane": 0, "positive margin": 1}


def outline(ax, gid):
    (path,) = part(ax, gid).get_paths()
    return path


@pytest.mark.parametrize(
    ("data", "kernel"),
    [(MOONS, RBF(1)), (RINGS, Polynomial(2)), (([1, 2, 4, 5, 7], [1, 1, -1, -1, 1]), RBF(0.2))],
)
def test_the_curves_lie_where_f_is_minus_one_zero_and_one(data, kernel):
    solution = solve(*data, 5, kernel=kernel)
    ax = plot(solution)
    for gid, level in LEVELS.items():
        places = outline(ax, gid).vertices[:, : solution.X.shape[1]]
        assert len(places) >= 2
        assert solution.decision_function(places) == pytest.approx(level, abs=0.01)


def test_the_street_and_the_band_fill_the_view_between_their_levels():
    ax = plot(solve(*XOR, "1/10", kernel=Polynomial(2), exact=True))  # f = −0.8 x₁x₂, |b| ≤ 0.2
    places = [[0.4, 0.4], [1, 1], [1.4, 1.1]]
    assert list(outline(ax, "street").contains_points(places)) == [True, True, False]
    assert list(outline(ax, "band").contains_points(places)) == [True, False, False]
    assert outline(ax, "street").get_extents().intervalx == pytest.approx(ax.get_xlim())
    assert say("figure.curved_band") in words(ax)


def test_a_disc_grows_with_the_slack():
    solution = solve(*MOONS, kernel=RBF(1))
    ax = plot(solution)
    mark = part(ax, "positive noise_sv").get_markersize()
    for name, sign in [("positive", 1), ("negative", -1)]:
        discs, chosen = part(ax, f"{name} slack"), (solution.y == sign) & (solution.slack > 0)
        assert discs.get_offsets().tolist() == solution.X[chosen].tolist()
        assert discs.get_sizes() / mark**2 == pytest.approx(1 + 6 * solution.slack[chosen])
    assert say("explorer.slack_disc") in words(ax)


def test_the_smallest_islands_are_drawn():
    X = np.array([[0, 0], [3.3, 1.7], [10, 10]])
    ax = plot(solve(X, [-1, 1, -1], math.inf, kernel=RBF(99)))
    assert outline(ax, "hyperplane").contains_point(X[1])


@pytest.mark.parametrize("columns", [[0, 1], [1], [0, 1, 0]], ids=str)
def test_a_gamma_too_large_for_the_scales_gets_a_note_and_no_curves(columns):
    ages, salaries = [22, 27, 31, 35, 41, 47, 52, 58], [21, 48, 33, 62, 91, 74, 118, 83]
    X = np.column_stack([ages, np.multiply(salaries, 1000)])[:, columns]
    ax = plot(solve(X, [-1] * 4 + [1] * 4, kernel=RBF(1)))
    text = " ".join(words(ax).split())
    assert "γ is too large for these scales" in text
    assert "about 1, but the data span 97000" in text
    if len(columns) <= 2:  # otherwise the picture is the hinge
        assert not {child.get_gid() for child in ax.collections} & set(LEVELS)


def test_where_the_kernel_rounds_to_zero_the_boundary_is_still_midway():
    ax = plot(solve([0, 90], [-1, 1], kernel=RBF(1)))
    assert outline(ax, "hyperplane").vertices[:, 0] == pytest.approx(45, abs=0.2)
    assert "too large" not in words(ax)


@pytest.mark.parametrize("X", [[0, 0, 1, 1], [[2, 3]] * 4])
def test_w_zero_has_no_curves(X):
    ax = plot(solve(X, [1, -1, 1, -1], kernel=RBF(1)))
    assert not any(parts(ax, gid) for gid in LEVELS)
    assert "no boundary" in words(ax)


def test_many_features_are_drawn_on_the_hinge():
    X, y = RINGS
    ax = plot(solve(np.c_[X, X], y, kernel=RBF(1)))
    assert parts(ax, "hinge")
    assert say("figure.boundary") in words(ax)


@pytest.mark.parametrize(
    ("kernel", "name", "norm"),
    [
        (Polynomial(2), "polynomial kernel (x·z + 1)²", "0.7071"),
        (Polynomial(2, 0.5, 0), "polynomial kernel (0.5 x·z)²", "1.414"),
        (RBF(10), "RBF kernel, γ = 10", "2"),
    ],
)
def test_the_kernel_and_the_norm_stand_in_for_w(kernel, name, norm):
    solution = solve(*XOR, math.inf, kernel=kernel)
    for text in (words(plot(solution)), solution._repr_html_()):
        assert name in text
        assert f"‖w‖ = {norm}" in text
        assert "w = (" not in text


def test_the_chinese_snapshot_has_every_glyph():
    set_language("zh")
    assert snapshot(solve(*XOR, 0.1, kernel=RBF(1)), "").startswith(b"\x89PNG")


def test_the_path_with_a_kernel_marks_the_hard_margin():
    assert "C ≥ 1/8" in words(plot(solve_path(*XOR, kernel=Polynomial(2), exact=True)))

"""Each built-in set tells the story that load's docstring promises."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import ndimage

from svmlib import RBF, NotSeparableError, Polynomial, datasets, set_language, solve, solve_path

ARRAYS = ["li_hang_7_1", "li_hang_7_2", "separable", "outlier", "overlap", "square"]


def test_names_are_listed_and_described():
    assert datasets.names() == [*ARRAYS, "penguins", "xor", "moons", "rings"]
    assert set(datasets.names()) <= {line.strip() for line in datasets.load.__doc__.splitlines()}


@pytest.mark.parametrize("name", [*ARRAYS, "xor", "rings"])
def test_small_sets_are_plain_arrays_of_short_decimals(name):
    X, y = datasets.load(name)
    assert type(X) is type(y) is np.ndarray
    assert X.shape == (len(y), 2)
    assert len(y) <= 40
    assert set(y) == {-1, 1}
    assert (X.round(1) == X).all()


def test_each_load_is_a_fresh_copy():
    X, y = datasets.load("li_hang_7_1")
    X[:], y[:] = 0, 0
    X, y = datasets.load("li_hang_7_1")
    assert (X.tolist(), y.tolist()) == ([[3, 3], [4, 3], [1, 1]], [1, 1, -1])


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ["penguin", "../data/square", None])
def test_an_unknown_name_gets_the_list(name, language):
    set_language(language)
    with pytest.raises(ValueError, match=f"{name}.*li_hang_7_1.*penguins"):
        datasets.load(name)


def test_li_hang_7_2_has_the_books_answer():
    path = solve_path(*datasets.load("li_hang_7_2"), exact=True)
    assert (list(path.at(math.inf).w), path.at(math.inf).b) == ([-1, 2], -2)
    assert path.hard_margin_from == Fraction(5, 2)
    assert list(path.at(2).slack.nonzero()[0]) == [4]


def test_the_support_of_separable_shrinks_from_all_points_to_three():
    path = solve_path(*datasets.load("separable"), exact=True)
    sizes = [len(path.at(C).support) for C in (0.001, 0.01, 0.1, 1)]
    assert sizes[0] == 16 > sizes[1] > sizes[2] > sizes[3] == 3
    assert path.hard_margin_from == Fraction(1, 4)
    assert list(path.at(1).w) == [0.5, 0.5]


def test_one_outlier_ruins_the_hard_margin_and_a_small_C_repairs_it():
    X, y = datasets.load("outlier")
    clean_X, clean_y = datasets.load("separable")
    assert (X[:-1].tolist(), y[:-1].tolist()) == (clean_X.tolist(), clean_y.tolist())
    clean, hard, soft = solve(clean_X, clean_y, math.inf), solve(X, y, math.inf), solve(X, y, 0.1)

    def tilt(solution):
        return abs(math.degrees(math.atan2(*solution.w) - math.atan2(*clean.w)))

    assert round(clean.margin_width / hard.margin_width) == 7
    assert tilt(hard) > 30 > 15 > tilt(soft)
    assert soft.margin_width > clean.margin_width
    assert list(np.flatnonzero(soft.predict(X) != y)) == [16]


def test_overlap_keeps_its_noise_while_the_line_turns_and_point_7_comes_back():
    path = solve_path(*datasets.load("overlap"))
    with pytest.raises(NotSeparableError):
        path.at(math.inf)
    assert "noise_sv" in path.at(1e4).roles
    assert math.degrees(math.atan2(*path.at(100).w) - math.atan2(*path.at(0.02).w)) > 20
    roles = [event.after for event in path.events if event.index == 6]
    assert "margin_sv" in roles[roles.index("non_sv") :]


def test_square_has_many_alphas_above_a_quarter():
    path = solve_path(*datasets.load("square"), exact=True)
    assert [path.at(C).alpha_unique for C in (0.25, 0.26, math.inf)] == [True, False, False]
    assert list(path.at(1).w) == [0, 1]


def test_penguins_overlap_and_suit_equal_axes():
    X, y = datasets.load("penguins")
    assert list(X.columns) == ["flipper length (mm)", "bill length (mm)"]
    assert y.value_counts().to_dict() == {"Adelie": 151, "Chinstrap": 68}
    assert X.iloc[0].tolist() == [181, 39.1]
    assert 1 < np.divide(*(X.max() - X.min())) < 2
    assert 0.9 < solve(X, y).score(X, y) < 1
    with pytest.raises(NotSeparableError):
        solve(X, y, math.inf)


def test_xor_defeats_a_line_and_has_the_exam_answer_with_degree_two():
    X, y = datasets.load("xor")
    assert list(solve(X, y).w) == [0, 0]
    path = solve_path(X, y, kernel=Polynomial(2), exact=True)
    hard = path.at(math.inf)
    assert list(hard.alpha) == [path.hard_margin_from] * 4 == [Fraction(1, 8)] * 4
    assert list(hard.decision_function([[2, 3], [-5, 7], [0, 4]])) == [-6, 35, 0]


@pytest.mark.parametrize("gamma", [1, 2])
def test_the_hard_margin_memorises_the_flipped_moons_and_a_moderate_C_ignores_them(gamma):
    X, y = datasets.load("moons")
    assert X.shape == (60, 2)
    assert (X.round(2) == X).all()
    flipped = list(np.flatnonzero(y != np.repeat([1, -1], 30)))
    assert flipped == [7, 23, 37, 52]
    path = solve_path(X, y, kernel=RBF(gamma))
    hard, soft = path.at(math.inf), path.at(1)
    assert hard.score(X, y) == 1
    assert list(np.flatnonzero(soft.predict(X) != y)) == flipped

    angle = np.linspace(0, np.pi, 500)
    arc = 2 * np.column_stack([np.cos(angle), np.sin(angle)])
    fresh = np.vstack([arc, [2, 1] - arc]) + np.random.default_rng(0).normal(0, 0.2, (1000, 2))
    labels = np.repeat([1, -1], 500)
    assert hard.score(fresh, labels) < 0.9 < 0.98 < soft.score(fresh, labels)

    # Each flipped point has an island to itself.
    grid = np.mgrid[-3:5:0.05, -2:3:0.05]
    side = hard.predict(grid.reshape(2, -1).T).reshape(grid.shape[1:])
    cells = tuple(np.rint((X - [-3, -2]) / 0.05).astype(int).T)
    for i in flipped:
        regions, _ = ndimage.label(side == y[i])
        island = regions == regions[cells][i]
        assert list(np.flatnonzero(island[cells])) == [i]
        assert island.sum() == island[1:-1, 1:-1].sum()


def test_rings_need_degree_two():
    X, y = datasets.load("rings")
    with pytest.raises(NotSeparableError):
        solve(X, y, math.inf)
    hard = solve(X, y, math.inf, kernel=Polynomial(2))
    assert hard.score(X, y) == 1
    assert list(hard.predict([[0, 0], [4, 0], [-4, 0], [0, 4], [0, -4]])) == [1, -1, -1, -1, -1]

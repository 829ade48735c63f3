"""The picture of a path, read back from its artists and compared with `solve`."""

import math

import numpy as np
import pytest

from svmlib import datasets, plot, set_language, solve, solve_path
from svmlib.core.kernels import RBF
from tests.view.reading import parts, words

pytestmark = pytest.mark.filterwarnings("error")  # a missing glyph is only a warning

BOOK = datasets.load("li_hang_7_2")
XOR = [[0, 0], [1, 1], [0, 1], [1, 0]], [-1, -1, 1, 1]


def gaussians(n):
    y = np.resize([-1, 1], n)
    return np.random.default_rng(0).normal(size=(n, 2)) + 0.8 * y[:, None], y


def drawn_alpha(ax, y, C):
    """Read α off the page, where the vertices of a curve are joined by straight lines."""
    alpha, page = np.empty(len(y)), ax.transData
    x = page.transform((C, 0))[0]
    for sign, name in [(1, "positive"), (-1, "negative")]:
        (lines,) = parts(ax, f"{name} alpha")
        heights = [np.interp(x, *page.transform(curve).T) for curve in lines.get_segments()]
        alpha[np.asarray(y) == sign] = page.inverted().transform([(x, h) for h in heights])[:, 1]
    return alpha


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (BOOK, {"exact": True}),
        (BOOK, {}),
        (XOR, {}),
        (gaussians(200), {}),
        (gaussians(16), {"kernel": RBF(1)}),
    ],
)
def test_the_curves_are_the_alpha_of_solve(data, options):
    ax = plot(solve_path(*data, **options))
    assert ax.get_xscale() == "log"
    for C in np.geomspace(*ax.get_xlim(), 14):
        expected = solve(*data, C, kernel=options.get("kernel")).alpha
        assert drawn_alpha(ax, data[1], C) == pytest.approx(expected, abs=0.01 * C)
        assert expected.max() < ax.get_ylim()[1]


def test_the_textbook_example_is_marked_in_fractions():
    ax = plot(solve_path(*BOOK, exact=True))
    labels = {label.get_text().strip(): label.get_position()[0] for label in parts(ax, "event")}
    assert labels == pytest.approx({"2/3": 2 / 3, "5/3": 5 / 3, "5/2": 5 / 2})
    assert "hard margin: C ≥ 5/2" in words(ax)
    assert parts(ax, "hard")[0].get_x() == 2.5
    C, ceiling = parts(ax, "ceiling")[0].get_data()
    assert list(C) == list(ceiling)
    assert "α = 0 throughout: 2." in words(ax)
    assert "not unique" not in words(ax)


def test_each_number_sits_on_its_own_curve():
    numbers = parts(plot(solve_path(*BOOK)), "number")
    assert sorted(label.get_text() for label in numbers) == ["1", "3", "4", "5"]
    for label in numbers:
        C, alpha = label.get_position()
        assert solve(*BOOK, C).alpha[int(label.get_text()) - 1] == pytest.approx(alpha, abs=0.02)


def test_many_optima_are_mentioned_and_what_is_drawn_is_one_of_them():
    X, y = datasets.load("square")
    ax = plot(solve_path(X, y))
    assert "α is not unique" in words(ax)
    for C in np.geomspace(*ax.get_xlim(), 5):
        assert drawn_alpha(ax, y, C) * y @ X == pytest.approx(solve(X, y, C).w, abs=1e-2)


def test_no_events_and_no_hard_margin():
    ax = plot(solve_path(*XOR, exact=True))
    assert "no hard margin" in words(ax)
    assert "No point changes role" in words(ax)
    assert parts(ax, "events") == parts(ax, "hard") == []
    assert [label.get_text() for label in parts(ax, "number")] == ["1, 2, 3, 4"]


def test_the_axis_ends_where_float64_does():
    path = solve_path(*gaussians(50), kernel=RBF(1e-3))
    ax = plot(path)
    assert ax.get_xlim()[1] <= path.C_max < math.inf
    assert "The path ends at" in words(ax)
    assert "hard margin" not in words(ax)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ["li_hang_7_2", "outlier", "overlap"])
def test_every_word_is_inside_the_figure(name, language):
    set_language(language)
    ax = plot(solve_path(*datasets.load(name)))
    ax.figure.canvas.draw()
    for artist in (ax.get_legend(), ax.title, *parts(ax, "number")):
        assert all(ax.figure.bbox.contains(*xy) for xy in artist.get_window_extent().corners())

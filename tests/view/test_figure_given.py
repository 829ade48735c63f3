"""Figures of a given line, of an exercise, of a feature map and of the hulls."""

import math

import numpy as np
import pytest
from matplotlib.figure import Figure

from svmlib import FeatureMap, datasets, evaluate, exercise, plot, solve
from svmlib.view.figures.picture import plot_hulls


def drawn(thing, draw=plot):
    ax = draw(thing, ax=Figure(layout="constrained").add_subplot())
    return ax, {artist.get_gid(): artist for artist in ax.get_children()}


def keys(ax):
    return [text.get_text() for text in ax.get_legend().get_texts()]


def test_a_given_line_has_its_margins_and_slack_but_no_roles():
    ax, parts = drawn(evaluate([(3, 3), (4, 3), (1, 1)], [1, 1, -1], (1, 0), -1.5))
    for name, x in [("hyperplane", 1.5), ("positive margin", 2.5), ("negative margin", 0.5)]:
        assert parts[name].get_xdata() == pytest.approx([x, x])
    assert np.allclose(parts["negative slack"].get_segments(), [[(1, 1), (0.5, 1)]])
    assert not any("SV" in key for key in keys(ax))


@pytest.mark.parametrize("w", [[0], [1], [0, 0], [0, 0, 0], [1, 2, 3]])
def test_a_given_line_is_drawn_with_any_number_of_features(w):
    _, parts = drawn(evaluate(np.vander([1, 2, 3])[:, : len(w)], [1, -1, 1], w, "1/2", math.inf))
    assert len(parts["positive points"].get_xdata()) == 2


@pytest.mark.parametrize("topic", ["hard", "soft", "event", "remove"])
def test_an_exercise_shows_numbered_points_on_unit_squares_and_no_answer(topic):
    task = exercise(3, topic=topic)
    ax, parts = drawn(task)
    assert len(ax.texts) == len(task.y) + (topic == "remove")
    assert {*np.diff(ax.get_xticks()), *np.diff(ax.get_yticks()), ax.get_aspect()} == {1}
    assert set(parts) <= {None, "axis", "number", "positive points", "negative points"}


def test_a_feature_map_gives_a_curve_even_where_phi_is_not_defined_everywhere():
    X, y = [(0, 1), (1, 0), (0, 9), (9, 0), (4, 4)], [-1, -1, 1, 1, 1]
    solution = solve(X, y, math.inf, kernel=FeatureMap(np.sqrt))
    (curve,) = drawn(solution)[1]["hyperplane"].get_paths()
    assert np.sqrt(curve.vertices).sum(axis=1) == pytest.approx(2, abs=0.1)  # a root is steep at 0


def test_on_unequal_axes_slack_is_the_shortest_way_in_units_of_the_ranges():
    X, y = datasets.load("overlap")
    X = np.asarray(X) * [1, 1000]
    s = solve(X, y, 1)
    for start, foot in drawn(s)[1]["positive slack"].get_segments():
        assert foot @ s.w + s.b == pytest.approx(1)
        step, along = np.array([foot - start, [-s.w[1], s.w[0]]]) / np.ptp(X, axis=0)
        assert abs(step @ along) < 1e-9 * np.linalg.norm(step) * np.linalg.norm(along)


@pytest.mark.parametrize("C", [0.05, 1])
def test_the_reduced_hulls_end_at_their_closest_points(C):
    s = solve(*datasets.load("overlap"), C)
    parts = drawn(s, plot_hulls)[1]
    negative, positive = parts["closest"].get_xydata()
    assert (positive - negative) * s.alpha.sum() / 2 == pytest.approx(s.w)
    assert (parts["positive hull"].get_xy() @ s.w).min() == pytest.approx(positive @ s.w)
    assert (parts["negative hull"].get_xy() @ s.w).max() == pytest.approx(negative @ s.w)

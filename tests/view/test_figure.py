"""The static picture, read back from its artists."""

import io
import json
import math
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_hex
from nbclient import NotebookClient
from PIL import Image

from svmlib import Polynomial, datasets, plot, set_language, solve, solve_path
from svmlib.text import say
from svmlib.view.figures import style
from svmlib.view.figures.picture import snapshot
from tests.view.reading import part, parts, words

pytestmark = pytest.mark.filterwarnings("error")  # a missing glyph is only a warning

COLOURS = style.STYLE["light"]
A, B = datasets.load("li_hang_7_1"), datasets.load("li_hang_7_2")
XOR = [[0, 0], [1, 1], [0, 1], [1, 0]], [-1, -1, 1, 1]


def test_points_are_marked_by_class_and_role():
    ax = plot(solve(*B, 1))
    drawn = {line.get_gid(): line.get_xydata().tolist() for line in ax.lines}
    assert {gid: places for gid, places in drawn.items() if gid.endswith("_sv") and places} == {
        "positive non_sv": [[2, 3]],
        "positive margin_sv": [[1, 2], [3, 3]],
        "negative margin_sv": [[2, 1]],
        "negative noise_sv": [[3, 2]],
    }
    hollow, half = part(ax, "positive non_sv"), part(ax, "positive margin_sv")
    solid = part(ax, "negative noise_sv")
    assert (hollow.get_marker(), hollow.get_markerfacecolor()) == ("o", COLOURS["paper"])
    assert (half.get_fillstyle(), half.get_markeredgecolor()) == ("bottom", COLOURS["ink"])
    assert (solid.get_marker(), solid.get_markerfacecolor()) == ("s", COLOURS["negative"])
    assert (ax.get_aspect(), ax.get_xlabel(), ax.get_ylabel()) == (1, "x⁽¹⁾", "x⁽²⁾")


def test_lines_and_slack_are_where_the_textbook_puts_them():
    ax = plot(solve(*B, 1))
    for gid, level in [("hyperplane", 0), ("positive margin", 1), ("negative margin", -1)]:
        assert part(ax, gid).get_xydata() @ [-2 / 3, 4 / 3] - 1 == pytest.approx([level] * 2)
    assert part(ax, "street").get_xy()[:4] @ [-2 / 3, 4 / 3] - 1 == pytest.approx([-1, -1, 1, 1])
    (segment,) = part(ax, "negative slack").get_segments()
    assert segment == pytest.approx(np.array([[3, 2], [3.2, 1.6]]))
    assert part(ax, "positive slack").get_segments() == parts(ax, "band") == []


def test_captions_give_the_numbers_and_count_the_roles():
    text = words(plot(solve(*B, 1, exact=True)))
    for expected in ["C = 1", "w = (−2/3, 4/3)", "b = −1", "margin width = 1.342", "Σξ = 2/3"]:
        assert expected in text
    assert "non-SV: 1 margin SV: 3 noise SV: 1" in text


def test_a_few_points_are_numbered_and_coinciding_ones_share_a_label():
    ax = plot(solve([[0, 0], [2, 1], [3, 3], [0, 0]], [-1, 1, 1, -1]))
    labels = {label.get_text(): label.xy for label in parts(ax, "number")}
    assert labels == {"1, 4": (0, 0), "2": (2, 1), "3": (3, 3)}
    assert len(parts(plot(solve(range(20), [0, 1] * 10)), "number")) == 20
    assert parts(plot(solve(range(21), [0, 1, 1] * 7)), "number") == []


def test_a_point_in_both_classes_shows_both():
    ax = plot(solve([[0, 0], [0, 0]], [-1, 1]))
    circle, square = part(ax, "positive noise_sv"), part(ax, "negative noise_sv")
    assert circle.get_zorder() > square.get_zorder()
    assert circle.get_markersize() < 0.75 * square.get_markersize()


def test_a_vertical_boundary():
    ax = plot(solve([[1, 0], [1, 3], [4, 0], [4, 3]], [-1, -1, 1, 1], 10))
    x, y = part(ax, "hyperplane").get_data()
    assert x == pytest.approx([2.5, 2.5])
    assert min(y) < 0 < 3 < max(y)
    assert "is vertical" in words(ax)


def test_an_interval_of_b_is_a_band():
    ax = plot(solve(*A, "1/5", exact=True))
    b = -part(ax, "band").get_xy() @ [2 / 5, 2 / 5]
    assert (b.min(), b.max()) == pytest.approx((-9 / 5, -7 / 5))
    assert "anywhere in the dark band" in words(ax)


def test_without_w_there_is_no_line():
    ax = plot(solve([[0, 0], [2, 2], [1, 1]], ["cat", "cat", "dog"]))
    assert parts(ax, "hyperplane") == []
    assert "every point is classified as cat" in words(ax)


def test_a_hyperplane_beyond_the_points_is_mentioned():
    text = words(plot(solve(*datasets.load("penguins"), 1e-6)))
    assert "one side of the hyperplane, so each is classified as Adelie" in text


def test_columns_of_very_different_scale_give_up_equal_aspect():
    ax = plot(solve([[20, 2000], [30, 9000], [50, 3000], [60, 8000]], [0, 0, 1, 1], exact=True))
    assert ax.get_aspect() == "auto"
    assert "right angles look skewed" in words(ax)


def test_one_feature_is_drawn_on_a_line():
    ax = plot(solve([0, 1, 3, 2, 4, 5], [-1, -1, -1, 1, 1, 1], 10))
    assert part(ax, "hyperplane").get_xdata() == pytest.approx([2.5, 2.5])
    (path,) = part(ax, "positive slack").get_segments()
    assert path[:, 0] == pytest.approx([2, 2, 4])
    assert len(ax.get_yticks()) == 0


def test_three_features_are_drawn_on_the_hinge_loss():
    ax = plot(solve(np.column_stack([B[0], np.ones(5)]), B[1], 1))
    assert part(ax, "negative noise_sv").get_xydata() == pytest.approx(np.array([[1 / 3, 2 / 3]]))
    assert part(ax, "positive non_sv").get_xydata() == pytest.approx(np.array([[5 / 3, 0]]))
    assert {label.get_text() for label in parts(ax, "number")} == {"1, 3, 4", "2", "5"}


def degenerate_problems():
    yield from [(*XOR, 1), ([[1, 1], [1, 1]], [0, 1], 1), ([2, 2], [0, 1], 1), (*A, 1e-9)]
    cases = json.loads((Path(__file__).parents[1] / "cases" / "faults.json").read_text("utf-8"))
    for case in cases:
        if case["id"] in ("qp-rank-error", "no-free-sv", "default-c-not-hard"):
            yield case["X"], case["y"], float(case["C"])


@pytest.mark.parametrize("problem", list(degenerate_problems()))
def test_every_point_and_every_word_is_inside_the_figure(problem):
    solution = solve(*problem)
    ax = plot(solution)
    ax.figure.canvas.draw()
    for column, (low, high) in zip(solution.X.T, [ax.get_xlim(), ax.get_ylim()], strict=False):
        assert low < column.min() <= column.max() < high
    for artist in (ax.get_legend(), ax.title, part(ax, "numbers")):
        assert all(ax.figure.bbox.contains(*xy) for xy in artist.get_window_extent().corners())


def test_side_by_side_pictures_keep_apart_and_take_titles():
    figure, axes = plt.subplots(1, 2, figsize=(8, 4.5), layout="constrained")
    for ax, C in zip(axes, [0.5, math.inf], strict=True):
        assert plot(solve(*B, C), ax=ax) is ax
        ax.set_title("My title")
    figure.canvas.draw()
    assert plt.get_fignums() == [figure.number]
    assert not axes[0].get_tightbbox().overlaps(axes[1].get_tightbbox())
    for ax in axes:
        assert not ax.title.get_window_extent().overlaps(part(ax, "numbers").get_window_extent())


@pytest.mark.parametrize(
    ("language", "width", "layout"),
    [("en", 15, None), ("zh", 15, None), ("en", 10, None), ("en", 15, "constrained")],
)
def test_captions_stay_within_small_axes(language, width, layout):
    set_language(language)
    wide = pd.DataFrame(np.random.default_rng(0).normal(size=(8, 6)) * 1e3)
    named = pd.DataFrame(B[0], columns=["W" * 20, "height"])
    for row in [
        [solve(*B, 0.1), solve(*B, 1, kernel=Polynomial(3)), solve_path(*B)],
        [solve(wide, [0, 1] * 4), solve(named, B[1], math.inf), solve(*datasets.load("penguins"))],
    ]:
        figure, axes = plt.subplots(1, 3, figsize=(width, 5), layout=layout)
        for ax, result in zip(axes, row, strict=True):
            plot(result, ax=ax)
        figure.draw_without_rendering()
        for ax in axes:
            room = ax.get_position(original=True).transformed(figure.transFigure)
            for text in [ax.title, ax.xaxis.label, *parts(ax, "numbers")]:
                box = text.get_window_extent()
                assert room.x0 <= box.x0 < box.x1 <= room.x1, text
        legends = [ax.get_legend().get_window_extent() for ax in axes]
        assert all(left.x1 < right.x0 for left, right in pairwise(legends))


def test_a_dark_background_gets_the_dark_palette():
    ax = plot(solve(*B), ax=plt.figure().add_subplot(facecolor="black"))
    assert to_hex(part(ax, "hyperplane").get_color()) == style.STYLE["dark"]["ink"]


def test_users_names_stay_text():
    X = pd.DataFrame([[1, 0], [1, 3], [4, 0], [4, 3]], columns=[r"$\nosuch$", "{b}"])
    ax = plot(solve(X, ["_low", "_low", r"$\bad{$", r"$\bad{$"]))
    ax.figure.canvas.draw()  # mathtext would raise here
    assert (ax.get_xlabel(), ax.get_ylabel()) == (r"$\nosuch$", "{b}")
    assert r"_low (+1) $\bad{$ (−1)" in words(ax)


def test_plot_says_what_it_needs():
    with pytest.raises(ValueError, match=r"ndarray.*plot\(solve"):
        plot(B[0])


def test_a_snapshot_is_a_small_png_under_a_banner():
    solution = solve(*datasets.load("penguins"))
    png = snapshot(solution, say("figure.run_for_slider"))
    image = Image.open(io.BytesIO(png)).convert("RGB")
    assert len(png) < 60_000
    assert image.getpixel((2, 2)) == pytest.approx(
        tuple(bytes.fromhex(COLOURS["event"][1:])), abs=8
    )
    assert image.getpixel((2, image.height - 2)) == (255, 255, 255)
    assert png == snapshot(solution, say("figure.run_for_slider")) != snapshot(solution, "Other")


@pytest.mark.parametrize(
    "problem",
    [(*B, 1), (*A, 0.2), (*XOR, 1), ([0, 1, 2], [0, 1, 0], 1), (np.eye(8), [0, 1] * 4, 1e-3)],
)
def test_a_snapshot_keeps_clear_of_its_banner_and_its_edges(problem):
    png = snapshot(solve(*problem), say("figure.run_for_slider"))
    blank = np.array(Image.open(io.BytesIO(png)).convert("L")) > 240
    body = blank[blank[:, 0].argmax() + 1 :]
    assert body[:3].all()
    assert body[-3:].all()
    assert body[:, [0, -1]].all()


def test_a_snapshot_never_loads_pyplot():
    script = (
        "import sys, svmlib; from svmlib.view.figures.picture import snapshot;"
        "snapshot(svmlib.solve([0, 1], [0, 1]), 'note');"
        "sys.exit('matplotlib.pyplot' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_jupyter_shows_each_picture_once(monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    cells = [
        "import svmlib; s = svmlib.solve([0, 1], [0, 1]); svmlib.plot(s)",
        "svmlib.plot(s);",
        "s",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    NotebookClient(notebook, kernel_name="python3").execute()
    pictures = [sum("image/png" in o.get("data", {}) for o in c.outputs) for c in notebook.cells]
    assert pictures == [1, 1, 0]


def test_each_of_the_three_lines_carries_its_name():
    solution = solve(*datasets.load("li_hang_7_2"), C=1)
    names = [text for text in plot(solution).texts if text.get_gid() == "line name"]
    f = {text.get_text(): solution.decision_function([text.get_position()])[0] for text in names}
    assert f == pytest.approx({"f = −1": -1, "f = 0": 0, "f = +1": 1}, abs=1e-9)

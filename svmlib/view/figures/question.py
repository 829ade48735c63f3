"""An exercise's points on squared paper, with no answer drawn."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, MultipleLocator

from svmlib.teach.exercises.exercise import Sheet
from svmlib.text import say
from svmlib.view.figures.captions import class_keys, legible, place_legend
from svmlib.view.figures.marks import LINES, draw_points
from svmlib.view.figures.plane import frame, in_plane
from svmlib.view.figures.style import Floats, fill_room, palette, set_title

MOST_SQUARES = 16  # across the points; with more, a square is larger than 1


def draw_question(ax: Axes, sheet: Sheet) -> None:
    colours = palette(ax)
    problem, remarks = legible(sheet.problem, features=True)
    X, flat = in_plane(problem.X), problem.X.shape[1] == 1
    frame(ax, problem)
    if ax.get_aspect() != "auto" or flat:
        _rule(ax, X[:, :1] if flat else X)
    keys = class_keys(ax, problem)
    if sheet.line:
        (w,), b = in_plane(np.array([sheet.line[0]])), float(sheet.line[1])
        if w.any():
            foot, style = -b * w / (w @ w), {"color": colours["ink"], **LINES["hyperplane"]}
            limits = {"xlim": ax.get_xlim(), "ylim": ax.get_ylim()}
            reach = 10 * (np.abs(X).max() + 1) * np.array([-w[1], w[0]]) / math.hypot(*w)
            ax.plot(*np.array([foot - reach, foot + reach]).T, gid="hyperplane", **style)
            ax.set(**limits)
            keys.append(Line2D([], [], label=say("figure.given_line"), **style))
    set_title(ax, sheet.title)
    place_legend(ax, keys, len(keys), remarks)
    fill_room(ax)
    draw_points(ax, problem.y, X)


def _rule(ax: Axes, X: Floats) -> None:
    """Rule equal squares, leave one round the points, and draw the axes if they are near."""
    colours, low, high = palette(ax), X.min(axis=0), X.max(axis=0)
    span = (high - low).max() or 1
    near = (low <= span) & (high >= -span)
    low, high = np.where(near, np.minimum(low, 0), low), np.where(near, np.maximum(high, 0), high)
    whole = bool((X == X.round()).all())
    ruler = MaxNLocator(MOST_SQUARES, steps=[1, 2, 5, 10])
    side = max(np.diff(ruler.tick_values(0, (high - low).max() or 1))[0], 1 if whole else 0)
    ends = side * np.column_stack([np.floor(low / side) - 1, np.ceil(high / side) + 1])
    sides: list[Any] = [(ax.xaxis, ax.set_xlim, ax.axvline), (ax.yaxis, ax.set_ylim, ax.axhline)]
    for (axis, limit, through_zero), both in zip(sides, ends, strict=False):
        limit(*both)
        axis.set_major_locator(MultipleLocator(side))
        through_zero(0, color=colours["muted"], linewidth=0.9, zorder=1.5, gid="axis")
    ax.grid(True, color=colours["muted"], alpha=0.35, linewidth=0.6)  # dark enough to print

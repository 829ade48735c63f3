"""The picture for any number of features: each point at its y·f(x) on the hinge loss."""

import numpy as np
from matplotlib.axes import Axes

from svmlib.text import say
from svmlib.view.classifier import Classifier
from svmlib.view.figures.captions import no_hyperplane
from svmlib.view.figures.marks import LINES, draw_slack
from svmlib.view.figures.style import Floats, label_axes, palette


def draw_hinge(ax: Axes, shown: Classifier) -> tuple[Floats, list[str]]:
    """Draw all but the points, and return their places and any remarks."""
    colours = palette(ax)
    margins, slack = shown.margins.astype(float), shown.slack.astype(float)
    low, high = min(margins.min(), 0), max(margins.max(), 1.5)
    left, right = low - 0.1 * (high - low), high + 0.1 * (high - low)
    ax.set_xlim(left, right)
    ax.set_ylim(-0.16 * (1 - left), 1.05 * (1 - left))
    label_axes(ax, "y·f(x)", say("figure.hinge_axis"))

    ax.axvspan(-1, 1, color=colours["street"], linewidth=0, gid="street")
    ax.vlines(0, *ax.get_ylim(), colours["ink"], gid="hyperplane", **LINES["hyperplane"])
    # Both classes' margins fall on y·f(x) = 1, so this line takes neither colour.
    ax.vlines(1, *ax.get_ylim(), colours["muted"], gid="margin", **LINES["margin"])
    ax.plot([left, 1, right], [1 - left, 0, 0], color=colours["muted"], linewidth=1.2, gid="hinge")
    places = np.column_stack([margins, slack])
    draw_slack(ax, shown, np.stack([places, places * [1, 0]], axis=1))

    remarks = [say("figure.hinge", count=shown.problem.X.shape[1])]
    if shown.flat:
        remarks.append(no_hyperplane(shown))
    elif shown.b_interval[0] < shown.b_interval[1]:
        remarks.append(say("figure.free_b"))
    return places, remarks

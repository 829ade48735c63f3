"""The dual as a picture: each class's reduced hull, and the closest points of the two."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Polygon

from svmlib.core.solution import Solution
from svmlib.view.figures.marks import CLASSES
from svmlib.view.figures.style import Floats, palette

DIRECTIONS = 720  # a corner that turns by less than the angle between two of them is not seen


def reduced_hull(X: Floats, most: float) -> Floats:
    """Return the outline of all averages of X with weights of at most `most`."""
    angles = (np.arange(DIRECTIONS) + 0.5) * 2 * math.pi / DIRECTIONS
    spans = np.ptp(X, axis=0)
    directions = np.column_stack([np.cos(angles), np.sin(angles)]) / np.where(spans > 0, spans, 1)
    # The farthest points in a direction get the most weight allowed, until the weights reach 1.
    weights = np.clip(1 - most * np.arange(len(X)), 0, most)
    return np.array([weights @ X[np.argsort(-X @ direction)] for direction in directions])


def draw_hulls(ax: Axes, solution: Solution) -> None:
    """With S = ½Σα, each class has the average p = Σαᵢxᵢ/S, whose weights are at most C/S."""
    colours, X, alpha = palette(ax), solution.X.astype(float), solution.alpha.astype(float)
    total, averages = alpha.sum() / 2, []
    for sign, name in CLASSES.items():
        own = solution.y == sign
        outline = reduced_hull(X[own], min(1, float(solution.C) / total))
        tint: dict[str, Any] = {
            "facecolor": to_rgba(colours[name], 0.22),
            "edgecolor": colours[name],
        }
        ax.add_artist(Polygon(outline, linewidth=1.5, gid=f"{name} hull", zorder=1.6, **tint))
        averages.append(alpha[own] @ X[own] / total)
    style: dict[str, Any] = {
        "color": colours["ink"],
        "linewidth": 1.2,
        "marker": "D",
        "markersize": 4,
    }
    ax.plot(*np.transpose(averages), gid="closest", scalex=False, scaley=False, **style)

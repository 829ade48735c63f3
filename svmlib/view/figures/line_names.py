"""Write f = −1, f = 0 and f = +1 on the three lines of a figure."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.path import Path

from svmlib.view.figures.style import Floats, ems_wide, on_page, palette, plain_text, room

NAMES = {
    "hyperplane": ("f = 0", "ink"),
    "positive margin": ("f = +1", "positive"),
    "negative margin": ("f = −1", "negative"),
}
SIZE = 9  # points
CLEARANCE = 14  # points; room for a mark and most of its number


def name_lines(ax: Axes, places: Floats) -> Floats:
    """Name each line near its top, clear of `places`. Return where the names are on the page."""
    size, colours = room(ax), palette(ax)
    points, names = on_page(ax, places), np.empty((0, 2))
    for gid, (name, colour) in NAMES.items():
        half = np.array([ems_wide(name) / 2 + 0.3, 0.7]) * SIZE
        along = _places_along(ax, gid)
        spots = on_page(ax, along)
        fits = ((spots > half) & (spots < size - half)).all(axis=1)
        along, spots = along[fits], spots[fits]
        if not len(spots):
            continue
        cost = crowding(spots, half, np.vstack([points, names]), CLEARANCE).round()
        best = np.lexsort([-spots @ [0.05, 1], cost])[0]
        names = np.vstack([names, spots[best] + np.outer([-0.7, 0, 0.7], [half[0], 0])])
        ax.text(
            along[best, 0],
            along[best, 1],
            name,
            ha="center",
            va="center_baseline",
            bbox={"facecolor": colours["paper"], "linewidth": 0, "pad": 1},
            zorder=2.5,  # over the lines, and under the points
            gid="line name",
            in_layout=False,
            **plain_text(SIZE, colours[colour]),
        )
    return names


def _places_along(ax: Axes, gid: str) -> Floats:
    straight = [line.get_path().interpolated(999) for line in ax.lines if line.get_gid() == gid]
    curves = [path for c in ax.collections if c.get_gid() == gid for path in c.get_paths()]
    paths: list[Path] = straight + curves
    return np.vstack([np.empty((0, 2)), *(np.asarray(path.vertices) for path in paths)])


def crowding(centres: Floats, half: Floats, obstacles: Floats, clearance: float) -> Floats:
    """Return how far the nearest obstacle reaches into the clearance around each box."""
    gaps = np.maximum(np.abs(centres[:, None] - obstacles) - half, 0)
    return np.maximum(clearance - np.linalg.norm(gaps, axis=2).min(axis=1), 0)

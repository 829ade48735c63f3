"""The points of a figure: shape and colour for the class, fill and outline for the role."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.patheffects import withStroke

from svmlib.core.arithmetic import Array
from svmlib.core.roles import Role
from svmlib.view.assets import SHARED, STYLE
from svmlib.view.classifier import Classifier
from svmlib.view.figures.line_names import crowding, name_lines
from svmlib.view.figures.style import Floats, ems_wide, on_page, palette, plain_text, room

CLASSES = {-1: "negative", 1: "positive"}
MOST_NUMBERED = SHARED["mostNumbered"]
DIAMETER = 8.5  # of a mark, in points
DISC_OPACITY = 0.2
LINES: dict[str, dict[str, Any]] = {
    "hyperplane": {"linewidth": 2},
    "margin": {"linewidth": 1.3, "linestyle": (0, (5, 3))},
    "slack": {"linewidth": 1.1, "alpha": 0.7},
}


def mark(
    role: Role | None, shape: str, colour: str, colours: dict[str, str], scale: float = 1
) -> dict[str, Any]:
    """Return the Line2D properties of one kind of point. One with no role is solid."""
    spec = STYLE["marks"][role or Role.NOISE_SV]
    marker, size = {"circle": ("o", DIAMETER), "square": ("s", 7.7)}[shape]
    return {
        "linestyle": "none",
        "marker": marker,
        "markersize": size * spec["size"] * scale,
        "fillstyle": "bottom" if 0 < spec["fill"] < 1 else "full",
        "markerfacecolor": colour if spec["fill"] else colours["paper"],
        "markerfacecoloralt": colours["paper"],
        "markeredgecolor": colour if spec["outline"] == "class" else colours[spec["outline"]],
        "markeredgewidth": 0.85 * spec["width"] * scale,
    }


def draw_points(ax: Axes, y: Array, places: Floats, roles: Sequence[Role] | None = None) -> None:
    """Mark each point at its place. The limits of `ax` must be set, to place the numbers."""
    colours, scale = palette(ax), _scale(len(places))
    # Where the classes coincide one would hide the other, so a small circle sits in the square.
    spots = places @ [1, 1j]
    inset = (y > 0) & np.isin(spots, spots[y < 0])
    role_of = np.full(len(y), None) if roles is None else np.array(roles, object)
    for role in (None, Role.NON_SV, Role.NOISE_SV, Role.MARGIN_SV):  # the rarest on top
        # A crowd must not hide the few points that hold the margin.
        size = max(scale, 0.8) if role == Role.MARGIN_SV else scale
        for sign, name in CLASSES.items():
            chosen, gid = (role_of == role) & (y == sign), f"{name} {role or 'points'}"
            for group, shrink, zorder in [(chosen & ~inset, 1, 4), (chosen & inset, 0.6, 4.5)]:
                style = mark(role, STYLE["shapes"][name], colours[name], colours, shrink * size)
                if group.any():
                    ax.plot(*places[group].T, gid=gid, zorder=zorder, **style)
    names = name_lines(ax, places)
    if len(places) <= MOST_NUMBERED:
        _number_points(ax, places, names)


def draw_slack(ax: Axes, shown: Classifier, paths: Floats) -> None:
    """Draw `paths[i]`, a row of corners, for each point i that has slack."""
    for sign, name in CLASSES.items():
        chosen = paths[(shown.slack > 0) & (shown.problem.y == sign)]
        segments = LineCollection(list(chosen), color=palette(ax)[name], **LINES["slack"])
        segments.set(gid=f"{name} slack", zorder=2)
        ax.add_collection(segments, autolim=False)


def draw_discs(ax: Axes, shown: Classifier, places: Floats) -> None:
    """Show slack as an area round its point: with a kernel it is no distance in this plane."""
    slack = shown.slack.astype(float)
    areas = (DIAMETER * _scale(len(places))) ** 2 * (1 + 6 * np.minimum(slack, 6))
    for sign, name in CLASSES.items():
        chosen = (slack > 0) & (shown.problem.y == sign)
        discs = ax.scatter(places[chosen, 0], places[chosen, 1], areas[chosen], marker="o")
        discs.set(color=palette(ax)[name], alpha=DISC_OPACITY, linewidth=0)
        discs.set(gid=f"{name} slack", zorder=1.8)


def _scale(count: int) -> float:
    """Marks shrink in a crowd."""
    return float(np.clip((40 / count) ** 0.2, 0.35, 1))


def _number_points(ax: Axes, places: Floats, names: Floats) -> None:
    """Put each number on the side of its point that is clearest of marks, lines and numbers."""
    colours = palette(ax)
    size, spots = room(ax), on_page(ax, places)
    groups: dict[int, list[int]] = {}
    for i, spot in enumerate(spots):
        first = next((j for j in groups if np.hypot(*(spots[j] - spot)) < 2), i)
        groups.setdefault(first, []).append(i + 1)

    paths = [line.get_path() for line in ax.lines if line.get_linestyle() != "None"]
    drawn = [lines for lines in ax.collections if not isinstance(lines, PathCollection)]
    paths += [path for lines in drawn for path in lines.get_paths()]
    # A curve's corners are close enough together as they are; straight lines need filling in.
    dense = [path.interpolated(999) if 0 < len(path) <= 3 else path for path in paths]
    ink = np.vstack([spots, *(on_page(ax, path.vertices) for path in dense)])
    taken = np.vstack([spots, names])
    angles = np.radians([45, 135, -45, -135, 90, -90, 0, 180])
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    for first, numbers in groups.items():
        label = ", ".join(map(str, numbers))
        half = np.array([4.5 * ems_wide(label), 4.0])
        offsets = directions * 9.5 + np.clip(directions * 1.2, -1, 1) * half
        centres = spots[first] + offsets
        cost = 4 * crowding(centres, half, taken, 8) + crowding(centres, half, ink, 3)
        cost += 100 * ((centres < half) | (centres > size - half)).any(axis=1)
        best = cost.round(1).argmin()
        taken = np.vstack([taken, centres[best] + np.outer([-0.6, 0.6], [half[0], 0])])
        ax.annotate(
            label,
            tuple(places[first]),
            tuple(offsets[best]),
            textcoords="offset points",
            ha="center",
            va="center_baseline",
            path_effects=[withStroke(linewidth=2, foreground=colours["paper"], alpha=0.8)],
            zorder=5,
            gid="number",
            in_layout=False,
            **plain_text(9, colours["ink"]),
        )

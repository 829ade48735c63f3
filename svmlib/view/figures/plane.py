"""The picture in feature space, for one feature or two."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon, Rectangle

from svmlib.core.arithmetic import Array
from svmlib.core.problem import Problem
from svmlib.text import say
from svmlib.text.names import coordinate, shorten
from svmlib.view.assets import SHARED
from svmlib.view.classifier import Classifier
from svmlib.view.figures.captions import drawable_names, no_hyperplane, predicted_everywhere
from svmlib.view.figures.marks import CLASSES, LINES, draw_slack
from svmlib.view.figures.style import Floats, label_axes, palette
from svmlib.view.summary import translated

# Beyond this ratio of the features' ranges, equal aspect would squeeze the points into a line.
MOST_UNEQUAL = SHARED["mostUnequal"]
# How far the lines reach, in half-widths of the view, which is widened later to fill its room.
REACH = 10
UPRIGHT = 1e-9  # a line that leans less, in units of the view, is vertical
SIDES = np.array([-1, 1])


def draw_straight(ax: Axes, shown: Classifier) -> tuple[Floats, list[str]]:
    """Draw all but the points, and return their places and any remarks."""
    problem, flat = shown.problem, shown.flat
    X, w = in_plane(problem.X), in_plane(np.array([shown.w]))[0]
    # Each slack segment ends on its point's own margin line, at x + yξw/‖w‖². On unequal axes that
    # would run almost along the line, so there it is the shortest way in units of the ranges.
    way = w if flat or _equal(X) else w * (np.ptp(X, axis=0) / np.ptp(X, axis=0).max()) ** 2
    feet = X if flat else X + np.outer((problem.y * shown.slack).astype(float), way / (w @ way))
    centre, half = frame(ax, problem, feet)
    remarks = _draw_street(ax, shown, w, centre, half)
    if problem.X.shape[1] == 1:
        if not flat:
            lanes = _lanes(shown)
            draw_slack(ax, shown, np.stack([X, X + lanes, feet + lanes], axis=1))
        return X, remarks
    draw_slack(ax, shown, np.stack([X, feet], axis=1))
    if abs(w[1] * half[1]) < UPRIGHT * abs(w[0] * half[0]) and not flat:
        remarks.insert(0, say("figure.vertical", feature=_feature_names(problem)[0]))
    return X, remarks if ax.get_aspect() != "auto" else [*remarks, say("figure.unequal_axes")]


def in_plane(X: Array) -> Floats:
    """Points with one feature lie on the horizontal axis."""
    return np.pad(X.astype(float), [(0, 0), (0, 2 - X.shape[1])])


def frame(ax: Axes, problem: Problem, feet: Floats | None = None) -> tuple[Floats, Floats]:
    """Set up the axes, and return the centre and half-size of the view."""
    X, names = in_plane(problem.X), _feature_names(problem)
    feet, spans = X if feet is None else feet, np.ptp(X, axis=0)
    if problem.X.shape[1] == 1:
        centre, half = _view(X, feet, spans)
        half[1] = 1
        ax.set(xlim=centre[0] + half[0] * SIDES, ylim=SIDES, yticks=[])
        label_axes(ax, names[0], "")
        ax.plot(ax.get_xlim(), [0, 0], color=palette(ax)["muted"], linewidth=0.8, zorder=1.5)
        return centre, half
    equal = _equal(X)
    centre, half = _view(X, feet, np.full(2, spans.max()) if equal else spans)
    ax.set(xlim=centre[0] + half[0] * SIDES, ylim=centre[1] + half[1] * SIDES)
    if equal:
        ax.set_aspect("equal")
    label_axes(ax, *names)
    return centre, half


def tint_everything(ax: Axes) -> None:
    """With w = 0, |f(x)| = |b| ≤ 1 everywhere: the street has widened to the whole plane."""
    tint = Rectangle((0, 0), 1, 1, color=palette(ax)["street"], linewidth=0, gid="street")
    tint.set_transform(ax.transAxes)
    ax.add_artist(tint)


def _equal(X: Floats) -> bool:
    """Whether both axes can have one scale."""
    spans = np.ptp(X, axis=0)
    return bool(spans.min() == 0 or spans.max() <= MOST_UNEQUAL * spans.min())


def _feature_names(problem: Problem) -> list[str]:
    names = problem.feature_names if drawable_names(problem) else None
    if names is None:
        return [coordinate(axis, problem.X.shape[1]) for axis in range(2)]
    return [shorten(translated(problem, name), 40) for name in names]


def _lanes(shown: Classifier) -> Floats:
    """On one line the segments would hide each other, so each steps into a lane of its own."""
    lanes = np.zeros((len(shown.problem.y), 2))
    for sign in CLASSES:
        (violators,) = np.nonzero((shown.slack > 0) & (shown.problem.y == sign))
        shortest_first = violators[np.argsort(shown.slack[violators])]
        lanes[shortest_first, 1] = sign * np.linspace(0.15, 0.9, len(violators) + 2)[1:-1]
    return lanes


def _view(X: Floats, feet: Floats, spans: Floats) -> tuple[Floats, Floats]:
    """Return the centre and half-size of a view of the points and the nearby ends of slack."""
    near = (feet >= X.min(axis=0) - spans) & (feet <= X.max(axis=0) + spans)
    shown = np.vstack([X, feet[near.all(axis=1)]])
    low, high = shown.min(axis=0), shown.max(axis=0)
    half = (high - low) / 2 + 0.1 * spans
    return (low + high) / 2, half if half.any() else np.ones(2)


def _draw_street(ax: Axes, shown: Classifier, w: Floats, centre: Floats, half: Floats) -> list[str]:
    """Draw the hyperplane, the margins, the street and any band of b."""
    colours = palette(ax)
    if shown.flat:
        tint_everything(ax)
        return [no_hyperplane(shown)]

    # Work from the normal, never from a slope, and in units of the view.
    f_centre = centre @ w + float(shown.b)
    unit = half if ax.get_aspect() == "auto" else np.full(2, half.max())
    gradient = w * unit
    steepness = math.hypot(*gradient)
    normal = gradient / steepness
    along = REACH * np.outer([-1, 1], [-normal[1], normal[0]])

    def contour(level: float) -> Floats:
        distance = np.clip((level - f_centre) / steepness, -REACH, REACH)
        return centre + unit * (distance * normal + along)

    def strip(name: str, level: float) -> None:
        corners = np.vstack([contour(-level), contour(level)[::-1]])
        ax.add_patch(Polygon(corners, color=colours[name], linewidth=0, gid=name))

    strip("street", 1)
    for sign, name in CLASSES.items():
        ax.plot(*contour(sign).T, color=colours[name], gid=f"{name} margin", **LINES["margin"])
    ax.plot(*contour(0).T, color=colours["ink"], gid="hyperplane", **LINES["hyperplane"])
    low, high = shown.b_interval
    if low < high:
        strip("band", float(high - low) / 2)
    if abs(f_centre) > np.abs(w) @ half:
        return [say("figure.one_side", label=predicted_everywhere(shown))]
    return [say("figure.band")] if low < high else []

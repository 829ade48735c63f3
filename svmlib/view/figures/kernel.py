"""The picture with a kernel, for one feature or two: the curves f = −1, 0, +1."""

import numpy as np
from matplotlib.axes import Axes

from svmlib.core.arithmetic import squared_distances
from svmlib.core.problem import Problem
from svmlib.text import say
from svmlib.text.numbers.writing import show
from svmlib.view.classifier import Classifier
from svmlib.view.figures.captions import no_hyperplane, predicted_everywhere
from svmlib.view.figures.marks import CLASSES, LINES, draw_discs
from svmlib.view.figures.plane import frame, in_plane, tint_everything
from svmlib.view.figures.style import Floats, palette

CELLS = 240  # along each axis
MOST_ON_GRID = 100
MOST_REACHES = 100  # across the data. With more, f changes within less than a point's own mark
TINY = 1e-300


def out_of_reach(problem: Problem) -> bool:
    """Whether the kernel is so narrow, beside the data, that a curve on a grid would be false."""
    return bool(np.ptp(problem.X, axis=0).max() > MOST_REACHES * problem.kernel.reach)


def gamma_remarks(problem: Problem) -> list[str]:
    if not out_of_reach(problem):
        return []
    reach, span = problem.kernel.reach, np.ptp(problem.X, axis=0).max()
    return [say("figure.large_gamma", reach=show(reach, 2), span=show(span, 6))]


def frame_curves(ax: Axes, shown: Classifier) -> tuple[Floats, list[str]]:
    """Set the view and draw the slack, and return the points' places and any remarks."""
    X = in_plane(shown.problem.X)
    frame(ax, shown.problem)
    draw_discs(ax, shown, X)

    if shown.flat:
        return X, [no_hyperplane(shown)]
    if out_of_reach(shown.problem):
        return X, [say("explorer.no_curves")]
    if len(set(shown.predicted_signs)) == 1:
        return X, [say("explorer.one_side", label=predicted_everywhere(shown))]
    low, high = shown.b_interval
    return X, [say("figure.curved_band")] if low < high else []


def draw_curves(ax: Axes, shown: Classifier) -> None:
    """Draw the boundary, the margins, the street and any band of b, across the final view."""
    if shown.flat:
        tint_everything(ax)
        return
    colours, (x, y, f) = palette(ax), _sample(ax, shown)
    low, high = shown.b_interval
    for name, level in [("street", 1), ("band", float(high - low) / 2)]:
        if level > 0:
            ax.contourf(x, y, f, [-level, level], colors=[colours[name]]).set(gid=name, zorder=1)
    curves = [(sign, name, f"{name} margin", "margin") for sign, name in CLASSES.items()]
    for level, colour, gid, style in [*curves, (0, "ink", "hyperplane", "hyperplane")]:
        if (f < level).any() and (f > level).any():
            curve = ax.contour(x, y, f, [level], colors=[colours[colour]], linestyles="solid")
            curve.set(gid=gid, **LINES[style])


def _sample(ax: Axes, shown: Classifier) -> tuple[Floats, Floats, Floats]:
    """Return the lines of a grid over the view, and f on it, in floats also in exact mode."""
    vectors = shown.problem.X[shown.support].astype(float)
    kernel, weights = shown.problem.kernel, shown.weights.astype(float)
    b = float(shown.b)

    def lines(limits: tuple[float, float], coordinates: Floats, cells: int) -> Floats:
        # Lines through the support vectors catch the islands that are smaller than a cell.
        through = coordinates if len(coordinates) <= MOST_ON_GRID else coordinates[:0]
        return np.union1d(np.linspace(*limits, cells), through)

    def f(places: Floats) -> Floats:
        if not kernel.explicit:
            K, u = kernel.gram(places, vectors), weights[shown.support]
            # Far from every support vector K rounds to 0, but f − b has the sign of the nearest.
            scores, far = K @ u, ~K.any(axis=1)
            scores[far] = TINY * np.sign(u[squared_distances(places[far], vectors).argmin(axis=1)])
            return scores + b
        try:
            return kernel.features(places) @ weights + b
        except ValueError:  # φ, such as a logarithm, need not be defined all over the view
            return (
                np.array([np.nan]) if len(places) == 1 else np.hstack([f(x[None]) for x in places])
            )

    if vectors.shape[1] == 1:
        x = lines(ax.get_xlim(), vectors[:, 0], 4 * CELLS)
        return x, np.array(ax.get_ylim()), np.tile(f(x[:, None]), (2, 1))
    cells = CELLS // 2 if kernel.explicit else CELLS  # φ is called for one place at a time
    x, y = lines(ax.get_xlim(), vectors[:, 0], cells), lines(ax.get_ylim(), vectors[:, 1], cells)
    return x, y, np.array([f(row) for row in np.stack(np.meshgrid(x, y), axis=2)])

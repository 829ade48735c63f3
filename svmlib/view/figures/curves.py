"""Each point's α as a function of C, in enough detail for logarithmic axes."""

import math
from typing import NamedTuple

import numpy as np

from svmlib.core.outline import Stop, stop_at
from svmlib.core.path import SolutionPath
from svmlib.core.roles import MARGIN_SV, NOISE_SV
from svmlib.view.figures.style import Floats

STEP = 0.8  # the least ratio of one drawn α to the next
STEPS = STEP ** np.arange(1, 42)  # shares of α, down to 1e-4


class Curves(NamedTuple):
    points: list[Floats]  # for each point, rows of (C, α)
    low: float
    high: float
    unique: bool


def alpha_curves(path: SolutionPath) -> Curves:
    """Follow every α over the range of C in which anything happens."""
    whole = path.outline()
    stops = [stop for stop in whole.stops if stop.alpha is not None]
    if whole.endless:
        events = [float(event.C) for event in path.events] or [1.0]
        pad = max(3, math.sqrt(30 * events[0] / events[-1]))
        low, high = events[0] / pad, events[-1] * pad
        stops = [*(stop for stop in stops if high > stop.C), stop_at(path.at(high))]
    else:
        high = float(stops[-1].C)
        low = min([high / 10, *(float(event.C) for event in path.events)]) / 3

    grid = np.geomspace(low, high, 160)
    points = [_sample(corners, grid) for corners in _corners(stops)]
    return Curves(points, low, high, all(stop.unique for stop in whole.stops))


def _corners(stops: list[Stop]) -> list[Floats]:
    """Return each point's (C, α) wherever it may bend. Most rest at 0 or C through most stops."""
    roles = np.array([stop.roles for stop in stops], np.int8)
    bends = roles == MARGIN_SV
    changes = roles[1:] != roles[:-1]
    bends[1:] |= changes
    bends[:-1] |= changes
    bends[[0, -1]] = True
    corners = [[(0.0, 0.0)] for _ in roles[0]]
    for stop, bent in zip(stops, bends, strict=True):
        C = float(stop.C)
        alpha = np.where(stop.roles == NOISE_SV, C, 0.0)
        alpha[stop.roles == MARGIN_SV] = stop.alpha
        for i in np.flatnonzero(bent):
            corners[i].append((C, alpha[i]))
    return [np.array(rows) for rows in corners]


def _sample(corners: Floats, grid: Floats) -> Floats:
    """α is linear in C between corners, which makes a curve against log C."""
    C, alpha = corners.T
    samples = [grid, C]
    least, most = np.minimum(alpha[:-1], alpha[1:]), np.maximum(alpha[:-1], alpha[1:])
    for k in np.flatnonzero(least < STEP * most):
        # A steep stretch may fall between two places of the grid, so take steps in α as well.
        levels = most[k] * STEPS[most[k] * STEPS > least[k]]
        samples.append(C[k] + (C[k + 1] - C[k]) * (levels - alpha[k]) / (alpha[k + 1] - alpha[k]))
    at = np.unique(np.concatenate(samples).clip(grid[0], grid[-1]))
    return np.column_stack([at, np.interp(at, C, alpha)])

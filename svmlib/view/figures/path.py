"""The picture of a whole path: every α against C."""

import math
from collections.abc import Callable
from itertools import cycle

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from svmlib.core.arithmetic import Number
from svmlib.core.path import SolutionPath
from svmlib.text import say
from svmlib.text.numbers.writing import show, writer
from svmlib.view.figures.captions import legible, place_legend
from svmlib.view.figures.curves import Curves, alpha_curves
from svmlib.view.figures.marks import CLASSES, MOST_NUMBERED
from svmlib.view.figures.style import (
    SIZE,
    Floats,
    ems_wide,
    fill_room,
    label_axes,
    palette,
    plain_text,
    room,
    set_title,
)
from svmlib.view.summary import class_name, kernel_name

DASHES = ["-", (0, (3, 1)), (0, (1, 0.8)), (0, (4, 0.8, 1, 0.8))]
MOST_LABELLED = 12  # events
SAME_CURVE = 1e-6  # curves that differ by a smaller share get one label
WIDEST_LINEAR = 40  # past this ratio of late α to early α, a linear axis hides the early events


def draw_path(ax: Axes, path: SolutionPath) -> None:
    colours, curves = palette(ax), alpha_curves(path)
    problem, remarks = legible(path.problem, features=False)
    few = len(problem.y) <= MOST_NUMBERED
    events = sorted({event.C for event in path.events if curves.high >= event.C})
    write = writer(events, 3)
    remarks += _set_scales(ax, curves, float(events[0]) if events else curves.high)

    C = np.geomspace(curves.low, curves.high, 200)
    (ceiling,) = ax.plot(C, C, color=colours["band"], linewidth=7, gid="ceiling")
    ceiling.set_label(say("figure.ceiling"))
    keys: list[Artist] = []
    for sign, name in reversed(CLASSES.items()):
        own = [curves.points[i] for i in np.flatnonzero(problem.y == sign)]
        lines = LineCollection(own, color=colours[name], gid=f"{name} alpha", zorder=3)
        # Σαᵢyᵢ = 0 often makes two curves coincide, so the class drawn first is drawn wider.
        width = 1.9 if sign > 0 else 1
        if few:
            dashes = cycle(DASHES)
            styles = [next(dashes) if curve[:, 1].any() else "-" for curve in own]
            lines.set(linewidth=1.5 * width, linestyle=styles)
        else:
            opacity = float(np.clip(8 / math.sqrt(len(problem.y)), 0.2, 0.85))
            lines.set(linewidth=0.8 * width, alpha=opacity)
        ax.add_collection(lines, autolim=False)
        keys.append(Line2D([], [], color=colours[name], label=class_name(problem, sign)))
    keys.append(ceiling)
    if events:
        keys.append(_mark_events(ax, path, curves, events))

    if path.hard_margin_from is not None:
        label = say("figure.hard_from", C=write(path.hard_margin_from))
        span = float(path.hard_margin_from), curves.high
        keys.append(ax.axvspan(*span, color=colours["street"], lw=0, label=label, gid="hard"))
    elif path.C_max < math.inf:
        remarks.append(say("figure.path_ends", C=show(curves.high)))
    else:
        remarks.append(say("figure.inseparable"))
    if not events:
        remarks.append(say("figure.no_events"))
    if not curves.unique:
        remarks.append(say("figure.curves_not_unique"))
    idle = [i for i, curve in enumerate(curves.points) if not curve[:, 1].any()]
    if few and idle:
        remarks.append(say("figure.idle", points=_numbers(idle)))

    if kernel := kernel_name(problem):
        remarks.insert(0, kernel)
    set_title(ax, say("figure.path_title"))
    place_legend(ax, keys, 2 if len(keys) == 4 else 3, remarks)
    fill_room(ax)
    if 0 < len(events) <= MOST_LABELLED:
        _label_events(ax, events, write)
        fill_room(ax)
    if few:
        _number_curves(ax, curves)


def _set_scales(ax: Axes, curves: Curves, first_event: float) -> list[str]:
    plain = FuncFormatter(lambda value, _: show(float(value)))
    ax.set_xscale("log")
    ax.set_xlim(curves.low, curves.high)
    ax.xaxis.set(major_formatter=plain, minor_locator=NullLocator())
    if curves.high < 300 * curves.low:
        ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    label_axes(ax, "C", "α")
    top = max(curve[:, 1].max() for curve in curves.points)
    if top <= WIDEST_LINEAR * first_event:
        ax.set_ylim(-0.04 * top, 1.15 * top)
        return []
    floor = 10.0 ** math.floor(math.log10(curves.low))
    ax.set_yscale("symlog", linthresh=floor, linscale=0.5)
    ax.set_ylim(-0.3 * floor, 2 * top)
    ax.yaxis.set(major_formatter=plain, minor_locator=NullLocator())
    return [say("figure.log_alpha", floor=show(floor))]


def _mark_events(ax: Axes, path: SolutionPath, curves: Curves, events: list[Number]) -> Artist:
    """Draw a rule at each event and a dot on the curve that it concerns, or else a row of ticks."""
    colour, few = palette(ax)["event"], len(events) <= MOST_LABELLED
    rules = ax.vlines(np.array(events, float), 0 if few else 0.975, 1, colour, gid="events")
    rules.set(transform=ax.get_xaxis_transform(), linewidth=0.7, alpha=0.5, zorder=1)
    label = say("figure.event")
    if not few:
        return Line2D([], [], color=colour, linestyle="none", marker="|", label=label)
    C = [float(event.C) for event in path.events]
    alpha = [np.interp(float(e.C), *curves.points[e.index].T) for e in path.events]
    return ax.plot(C, alpha, "o", color=colour, ms=5, zorder=4, label=label, gid="dots")[0]


def _label_events(ax: Axes, events: list[Number], write: Callable[[Number], str]) -> None:
    """Write each event's C above its rule, in the lowest of three rows that has room."""
    low, high = np.log(ax.get_xlim())
    ends = [-math.inf] * 3
    places, labels = [], []
    for C in events:
        x = (math.log(C) - low) / (high - low) * room(ax)[0]
        half = 0.55 * SIZE * ems_wide(write(C)) + 1
        row = next((row for row, end in enumerate(ends) if end < x - half), None)
        if row is not None:
            ends[row] = x + half
            places.append(float(C))
            labels.append(write(C) + "\n" * row)
    top = ax.secondary_xaxis("top")
    top.set_ticks(places, labels, gid="event", **plain_text(SIZE, palette(ax)["event"]))
    top.xaxis.set_minor_locator(NullLocator())
    top.tick_params(length=0)
    top.spines[:].set_visible(False)


def _number_curves(ax: Axes, curves: Curves) -> None:
    """Put each number on its curve, where the other curves and numbers are farthest."""
    colours = palette(ax)
    grid = np.geomspace(curves.low, curves.high, 400)
    heights = np.array([np.interp(grid, *curve.T) for curve in curves.points])
    groups: dict[int, list[int]] = {}
    for i, curve in enumerate(curves.points):
        if curve[:, 1].any():
            same = (j for j in groups if np.allclose(heights[j], heights[i], SAME_CURVE, atol=0))
            groups.setdefault(next(same, i), []).append(i)

    spots = {i: _evenly(ax.transData.transform(curves.points[i])) for i in groups}
    em = SIZE * ax.figure.dpi / 72
    dots = [np.array(line.get_xydata()) for line in ax.lines if line.get_gid() == "dots"]
    taken = ax.transData.transform(np.vstack([np.empty((0, 2)), *dots]))
    for first, members in groups.items():
        label, own = _numbers(members), spots[first]
        others = np.vstack([spots[j] for j in groups if j != first] or [np.empty((0, 2))])
        reach = em * (1 + ems_wide(label) / 2)
        clearance = np.minimum(_nearest(own, others), _nearest(own, taken) - reach).clip(max=2 * em)
        # Among equally clear places prefer a high one, away from the frame and from α = 0.
        score = clearance + 1e-3 * own[:, 1] + 1e-4 * own[:, 0]
        score[(own[:, 0] < ax.bbox.x0 + reach) | (own[:, 0] > ax.bbox.x1 - reach)] -= 9 * em
        score[own[:, 1] < ax.transData.transform((curves.low, 0))[1] + 1] -= 4 * em
        best = own[score.argmax()]
        taken = np.vstack([taken, best])
        x, y = ax.transData.inverted().transform(best)
        box = {"boxstyle": "round,pad=0.15", "color": colours["paper"], "linewidth": 0}
        text = ax.text(x, y, label, ha="center", va="center", bbox=box, gid="number", zorder=5)
        text.set(in_layout=False, **plain_text(SIZE, colours["ink"]))


def _evenly(corners: Floats) -> Floats:
    """Return places at equal distances along a line."""
    length = np.append(0, np.linalg.norm(np.diff(corners, axis=0), axis=1).cumsum())
    steps = np.linspace(0, length[-1], 250)
    return np.column_stack([np.interp(steps, length, column) for column in corners.T])


def _nearest(places: Floats, obstacles: Floats) -> Floats:
    return np.abs((places @ [1, 1j])[:, None] - obstacles @ [1, 1j]).min(axis=1, initial=np.inf)


def _numbers(indices: list[int]) -> str:
    return ", ".join(str(i + 1) for i in indices)

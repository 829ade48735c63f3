"""The colours and text of a figure, and the room for them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from numpy.typing import NDArray

from svmlib.view.assets import STYLE
from svmlib.view.figures.typefaces import font_families

Floats = NDArray[np.float64]

SIZE = 9.5  # of a caption, in points
BESIDE_AXES = 65  # points that a layout gives to the ticks, the y label and the gap to a neighbour


def palette(ax: Axes) -> dict[str, str]:
    """Return the colours that read well on the background of `ax`."""
    *rgb, opacity = to_rgba(ax.get_facecolor())
    dark = opacity > 0 and sum(rgb) < 1.5
    return STYLE["dark" if dark else "light"]


def plain_text(size: float, colour: str) -> dict[str, Any]:
    """Return the properties of a text that is shown as written, dollar signs and all."""
    font = {"family": font_families(), "size": size, "color": colour}
    return font | {"parse_math": False, "usetex": False}


def style_axes(ax: Axes) -> None:
    colours = palette(ax)
    ax.grid(True, color=colours["grid"], linewidth=0.7)
    ax.set_axisbelow(True)
    ax.tick_params(length=0, pad=5, labelsize=9, labelcolor=colours["muted"])
    for spine in ax.spines.values():
        spine.set(color=colours["muted"], linewidth=0.6, alpha=0.5)


def label_axes(ax: Axes, x: str, y: str) -> None:
    """Name the axes, in smaller type where a name is longer than its axis."""
    for axis, name, length in [(ax.xaxis, x, across(ax)), (ax.yaxis, y, room(ax)[1])]:
        size = float(np.clip(length / max(ems_wide(name), 1), 6, 11))
        axis.set_label_text(name, **plain_text(size, palette(ax)["ink"]))


def set_title(ax: Axes, title: str) -> None:
    size = 13 / SIZE * caption_size(ax)
    lines = wrap_sentence(title, across(ax) / size)
    ax.set_title("\n".join(lines), **plain_text(size, palette(ax)["ink"]))


def room(ax: Axes) -> Floats:
    """Return the width and height set aside for `ax`, in points."""
    box = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    return np.array([box.width, box.height]) * 72 / ax.figure.dpi


def on_page(ax: Axes, places: Any) -> Floats:
    """Return places in the data's units as points from the lower left corner of `ax`."""
    limits = np.array([ax.get_xlim(), ax.get_ylim()])
    return (np.asarray(places) - limits[:, 0]) / np.diff(limits).ravel() * room(ax)


def across(ax: Axes) -> float:
    """Return the width that a caption may take, in points."""
    cell = ax.get_subplotspec()
    if cell is None or ax.figure.figure.get_layout_engine() is None:
        width = float(room(ax)[0])
    else:  # the layout is still to come, and depends on the captions
        shares = np.array(cell.get_gridspec().get_width_ratios())
        share = shares[cell.colspan].sum() / shares.sum()
        width = share * ax.figure.bbox.width * 72 / ax.figure.dpi - BESIDE_AXES
    return 0.95 * width  # letters widen a little when they are fitted to pixels


def caption_size(ax: Axes) -> float:
    """Small axes get smaller type, or the wrapped captions would leave no room for the picture."""
    return float(np.clip(across(ax) / 24, 7, SIZE))


def fill_room(ax: Axes) -> None:
    """Lay the figure out, then widen a view of equal aspect until it has the shape of its room.

    Left to itself, matplotlib shrinks the axes instead and then misjudges the captions' room.
    """
    aspect = ax.get_aspect()
    ax.set_aspect("auto")
    figure = ax.figure.figure
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    if aspect != "auto":
        limits = np.array([ax.get_xlim(), ax.get_ylim()])
        half = room(ax) * (np.ptp(limits, axis=1) / room(ax)).max() / 2
        x, y = limits.mean(axis=1)[:, None] + np.outer(half, [-1, 1])
        ax.set(xlim=x, ylim=y, aspect=aspect)


@lru_cache(1024)
def ems_wide(text: str) -> float:
    font = FontProperties(family=font_families(), size=1)
    return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]


def wrap(pieces: Iterable[str], gap: str, ems: float) -> list[str]:
    """Join pieces into lines. Unlike textwrap, this goes by the width of the letters."""
    lines: list[str] = []
    for piece in pieces:
        if lines and ems_wide(lines[-1] + gap + piece) <= ems:
            lines[-1] += gap + piece
        else:
            lines.append(piece)
    return lines


def wrap_sentence(sentence: str, ems: float) -> list[str]:
    """Break at spaces and between Chinese letters, but never before punctuation."""
    pieces = re.split(r"(?<= )|(?<=[一-鿿，：。])(?=[一-鿿])", sentence)
    return [line.strip() for line in wrap(pieces, "", ems)]

"""The colours, fonts and text of a figure."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any
from unicodedata import east_asian_width

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.font_manager import fontManager
from numpy.typing import NDArray

from svmlib.view.palette import STYLE

Floats = NDArray[np.float64]

CHINESE_FONT = files(__package__) / "fonts" / "svmlib-sans-sc.otf"
# The families with Chinese that Linux, Windows and macOS come with, most fitting first.
CJK_FAMILIES = (
    "Sans CJK SC|Sans SC|YaHei|PingFang|Hiragino Sans GB",
    "Sans CJK|Source Han|WenQuanYi|Heiti|SimHei|JhengHei",
    "CJK|SimSun|Songti|Arial Unicode|Droid Sans Fallback|AR PL",
)


def palette(ax: Axes) -> dict[str, str]:
    """Return the colours that read well on the background of `ax`."""
    *rgb, opacity = to_rgba(ax.get_facecolor())
    dark = opacity > 0 and sum(rgb) < 1.5
    colours: dict[str, str] = STYLE["dark" if dark else "light"]
    return colours


@cache
def font_families() -> list[str]:
    """Return matplotlib's own font, ours for our Chinese, and an installed one for the user's."""
    fontManager.addfont(str(CHINESE_FONT))
    # Naming a family that is absent, or has no regular weight, logs a warning for every text.
    # Naming one whose file has gone makes matplotlib list its fonts afresh, and forget ours.
    regular = [font for font in fontManager.ttflist if font.weight == 400]
    installed = sorted({font.name for font in regular if Path(font.fname).exists()})
    found = [name for pattern in CJK_FAMILIES for name in installed if re.search(pattern, name)]
    return ["DejaVu Sans", "svmlib Chinese", *found[:1]]


def plain_text(size: float, colour: str) -> dict[str, Any]:
    """Return the properties of a text that is shown as written, dollar signs and all."""
    return {
        "family": font_families(),
        "size": size,
        "color": colour,
        "parse_math": False,
        "usetex": False,
    }


def style_axes(ax: Axes) -> None:
    colours = palette(ax)
    ax.grid(True, color=colours["grid"], linewidth=0.7)
    ax.set_axisbelow(True)
    ax.tick_params(length=0, pad=5, labelsize=9, labelcolor=colours["muted"])
    for spine in ax.spines.values():
        spine.set(color=colours["muted"], linewidth=0.6, alpha=0.5)


def label_axes(ax: Axes, x: str, y: str) -> None:
    text = plain_text(11, palette(ax)["ink"])
    ax.set_xlabel(x, **text)
    ax.set_ylabel(y, **text)


def room(ax: Axes) -> Floats:
    """Return the width and height set aside for `ax`, in points."""
    box = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    return np.array([box.width, box.height]) * 72 / ax.figure.dpi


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


def ems_wide(text: str) -> float:
    return sum(1 if east_asian_width(letter) in "WF" else 0.54 for letter in text)


def wrap(pieces: Iterable[str], gap: str, ems: float) -> list[str]:
    """Join pieces into lines. Unlike textwrap, this knows that Chinese letters are wide."""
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

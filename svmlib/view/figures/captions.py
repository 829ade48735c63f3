"""The words around a figure: its numbers above, its legend and remarks below."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.transforms import ScaledTranslation

from svmlib.core.problem import Problem
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.view.assets import STYLE
from svmlib.view.classifier import Classifier
from svmlib.view.figures.marks import CLASSES, DISC_OPACITY, LINES, mark
from svmlib.view.figures.style import (
    SIZE,
    across,
    caption_size,
    ems_wide,
    palette,
    plain_text,
    set_title,
    wrap,
    wrap_sentence,
)
from svmlib.view.figures.typefaces import can_draw, font_families
from svmlib.view.summary import class_name, role_counts

HANDLE, PAD, GAP = 2, 0.5, 1.2  # in ems: a key's mark, the space after it, and between columns


def legible(problem: Problem, features: bool) -> tuple[Problem, list[str]]:
    """Drop the labels that no font can draw, and return a remark if any name is lost.

    `features` says whether the picture names the features as well as the classes.
    """
    if not all(can_draw(shorten(name)) for name in problem.classes):
        return replace(problem, classes=(-1, 1)), [say("figure.no_font")]
    return problem, [say("figure.no_font")] if features and not drawable_names(problem) else []


def drawable_names(problem: Problem) -> bool:
    return all(can_draw(shorten(name)) for name in problem.feature_names or ())


def predicted_everywhere(shown: Classifier) -> str:
    """Name the class of a picture that no hyperplane crosses."""
    return class_name(shown.problem, int(shown.predicted_signs[0]))


def no_hyperplane(shown: Classifier) -> str:
    key = "figure.no_hyperplane" if shown.problem.kernel.straight else "explorer.flat"
    return say(key, label=predicted_everywhere(shown))


def draw_heading(ax: Axes, title: str, *numbers: str) -> None:
    """Show C as the title, which a caller may replace, and the other numbers under it."""
    ink = palette(ax)["ink"]
    size = caption_size(ax)
    ems = across(ax) / size
    lines = [line for row in wrap(numbers, "     ", ems) for line in wrap_sentence(row, ems)]
    # As the label of a bare top axis, the numbers push up any title, also one that is set later.
    top = ax.secondary_xaxis("top")
    top.set_ticks([])
    top.spines[:].set_visible(False)
    top.set_xlabel("\n".join(lines), labelpad=6, gid="numbers", **plain_text(size, ink))
    set_title(ax, title)


def class_keys(ax: Axes, problem: Problem) -> list[Line2D]:
    colours, keys = palette(ax), []
    for sign, name in reversed(CLASSES.items()):
        style = mark(None, STYLE["shapes"][name], colours[name], colours)
        keys.append(Line2D([], [], label=class_name(problem, sign), **style))
    return keys


def line_keys(ax: Axes) -> list[Line2D]:
    ink, muted = palette(ax)["ink"], palette(ax)["muted"]
    return [
        Line2D([], [], label=say("figure.hyperplane"), color=ink, **LINES["hyperplane"]),
        Line2D([], [], label=say("explorer.margin"), color=muted, **LINES["margin"]),
        Line2D([], [], label=say("figure.slack"), color=muted, **LINES["slack"]),
    ]


def draw_legend(
    ax: Axes, shown: Classifier, remarks: list[str], curved: bool, has_lines: bool
) -> None:
    assert shown.roles is not None
    colours = palette(ax)
    muted = colours["muted"]
    roles = [
        Line2D([], [], label=label, **mark(role, "circle", muted, colours))
        for role, label in role_counts(shown.roles).items()
    ]
    classes, lines = class_keys(ax, shown.problem), line_keys(ax)
    if not shown.problem.kernel.straight:
        lines[0].set_label(say("figure.boundary"))
    if curved:
        lines[2].set(label=say("explorer.slack_disc"), linestyle="none", alpha=DISC_OPACITY)
        lines[2].set(marker="o", markersize=14, markeredgewidth=0)
    blank = Line2D([], [], linestyle="none", label=" ")
    keys = [*classes, blank, *roles, *lines]
    if has_lines and _fits(ax, keys, 3):
        place_legend(ax, keys, 3, remarks)
    else:  # a disc needs its key more than a line does
        place_legend(ax, [*classes, lines[2] if curved else blank, *roles], 2, remarks)


def _fits(ax: Axes, keys: Sequence[Artist], columns: int) -> bool:
    widths = [HANDLE + PAD + ems_wide(str(key.get_label())) + GAP for key in keys]
    needed = sum(column.max(initial=0) for column in np.array_split(widths, columns))
    return needed * caption_size(ax) <= 1.2 * across(ax)  # keys may overhang a little


def place_legend(ax: Axes, keys: Sequence[Artist], columns: int, remarks: list[str]) -> None:
    """Put the remarks under the axes, and under them the keys, in at most so many columns."""
    colours, size = palette(ax), caption_size(ax)
    ems = across(ax) / size
    while columns > 1 and not _fits(ax, keys, columns):
        columns -= 1
    legend = ax.legend(
        handles=[key for key in keys if columns > 1 or key.get_label() != " "],
        ncols=columns,
        title="\n".join(line for remark in remarks for line in wrap_sentence(remark, ems)),
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        # A fixed distance, which clears the ticks and the label at any height of the axes.
        bbox_transform=ax.transAxes + ScaledTranslation(0, -32 / 72, ax.figure.dpi_scale_trans),
        frameon=False,
        markerscale=size / SIZE,
        handlelength=HANDLE,
        handletextpad=PAD,
        columnspacing=GAP,
        prop={"family": font_families(), "size": size},
    )
    for text in [*legend.get_texts(), legend.get_title()]:
        text.set(multialignment="center", **plain_text(size, colours["ink"]))

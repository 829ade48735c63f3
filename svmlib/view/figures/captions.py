"""The words around a figure: its numbers above, its legend and remarks below."""

import math
from collections.abc import Sequence

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.transforms import ScaledTranslation

from svmlib.core.solution import Role, Solution
from svmlib.text import say
from svmlib.view.figures.marks import CLASSES, DISC_OPACITY, LINES, mark
from svmlib.view.figures.style import (
    ems_wide,
    font_families,
    palette,
    plain_text,
    room,
    wrap,
    wrap_sentence,
)
from svmlib.view.palette import STYLE
from svmlib.view.table import class_name, role_counts, summary

SIZE = 9.5  # points


def predicted_everywhere(solution: Solution) -> str:
    """Name the class of a picture that no hyperplane crosses."""
    sign = 1 if solution.decision_function(solution.X[:1])[0] >= 0 else -1
    return class_name(solution, sign)


def no_hyperplane(solution: Solution) -> str:
    key = "figure.no_hyperplane" if solution.kernel is None else "figure.no_boundary"
    return say(key, label=predicted_everywhere(solution))


def draw_heading(ax: Axes, solution: Solution) -> None:
    """Show C as the title, which a caller may replace, and the other numbers under it."""
    ink = palette(ax)["ink"]
    title, *numbers = summary(solution)
    lines = wrap(numbers, "     ", ems=_ems_across(ax))
    # As the label of a bare top axis, the numbers push up any title, also one that is set later.
    top = ax.secondary_xaxis("top")
    top.set_ticks([])
    top.spines[:].set_visible(False)
    top.set_xlabel("\n".join(lines), labelpad=6, gid="numbers", **plain_text(SIZE, ink))
    ax.set_title(title, **plain_text(13, ink))


def draw_legend(ax: Axes, solution: Solution, remarks: list[str], curved: bool) -> None:
    colours = palette(ax)
    muted, ems = colours["muted"], _ems_across(ax)
    roles = [
        Line2D([], [], label=label, **mark(role, "circle", muted, colours))
        for role, label in role_counts(solution).items()
    ]
    classes = [
        Line2D(
            [],
            [],
            label=class_name(solution, sign),
            **mark(Role.NOISE_SV, STYLE["shapes"][name], colours[name], colours),
        )
        for sign, name in reversed(CLASSES.items())
    ]
    lines = [
        Line2D([], [], label=say(f"figure.{name}"), color=colour, **LINES[name])
        for name, colour in [("hyperplane", colours["ink"]), ("margin", muted), ("slack", muted)]
    ]
    if solution.kernel is not None:
        lines[0].set_label(say("figure.boundary"))
    if curved:
        lines[2].set(label=say("figure.slack_disc"), linestyle="none", alpha=DISC_OPACITY)
        lines[2].set(marker="o", markersize=14, markeredgewidth=0)
    columns = [[*classes, Line2D([], [], linestyle="none", label=" ")], roles, lines]
    needed = sum(4 + max(ems_wide(str(key.get_label())) for key in keys) for keys in columns)
    if needed > ems or math.isinf(solution.margin_width):
        columns.pop()
        if curved:  # a disc needs its key more than a line does
            columns[0][-1] = lines[2]
    place_legend(ax, [key for keys in columns for key in keys], len(columns), remarks)


def place_legend(ax: Axes, keys: Sequence[Artist], columns: int, remarks: list[str]) -> None:
    """Put the remarks under the axes, and the keys under them."""
    colours, ems = palette(ax), _ems_across(ax)
    legend = ax.legend(
        handles=keys,
        ncols=columns,
        title="\n".join(line for remark in remarks for line in wrap_sentence(remark, ems)),
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        # A fixed distance, which clears the ticks and the label at any height of the axes.
        bbox_transform=ax.transAxes + ScaledTranslation(0, -32 / 72, ax.figure.dpi_scale_trans),
        frameon=False,
        handletextpad=0.5,
        prop={"family": font_families(), "size": SIZE},
    )
    for text in [*legend.get_texts(), legend.get_title()]:
        text.set(multialignment="center", **plain_text(SIZE, colours["ink"]))


def _ems_across(ax: Axes) -> float:
    """Return the width of a caption. It ignores layout, so that neighbours wrap alike."""
    cell = ax.get_subplotspec()
    if cell is None:
        return float(room(ax)[0]) / SIZE
    share = len(cell.colspan) / cell.get_gridspec().ncols
    return 0.88 * share * ax.figure.bbox.width * 72 / ax.figure.dpi / SIZE

"""A solution in words and numbers: its summary, and the table that it shows in Jupyter."""

import math
from collections import Counter
from html import escape

import numpy as np

from svmlib.core.roles import Role
from svmlib.core.solution import Solution, details, kernel_of
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers import show

MOST_ROWS = 30
ROWS_WHEN_CUT = 20
MOST_WEIGHTS = 5
SIGNS = {1: "+1", -1: "−1"}
# The fill mirrors α, as in the pictures. The table sets no colour, so it suits every theme.
SYMBOLS = {Role.NON_SV: "○", Role.MARGIN_SV: "◒", Role.NOISE_SV: "●"}


def summary(solution: Solution) -> list[str]:
    """Return C, w (or the kernel and ‖w‖), b, the margin width and Σξ, each as a short text."""
    parts = [say("figure.hard_margin") if math.isinf(solution.C) else f"C = {show(solution.C)}"]
    if solution.w is not None:
        weights = ", ".join(show(weight) for weight in solution.w[:MOST_WEIGHTS])
        weights += ", …" if len(solution.w) > MOST_WEIGHTS else ""
        parts.append(f"w = {weights}" if len(solution.w) == 1 else f"w = ({weights})")
    if caption := kernel_of(solution).caption(lambda value: show(type(solution.b)(value))):
        parts += [caption, f"‖w‖ = {show(2 / solution.margin_width)}"]
    low, high = solution.b_interval
    if low < high:
        parts.append(say("figure.b_interval", b=show(solution.b), low=show(low), high=show(high)))
    else:
        parts.append(f"b = {show(solution.b)}")
    parts.append(say("figure.margin_width", width=show(solution.margin_width)))
    return [*parts, f"Σξ = {show(solution.slack.sum())}"]


def role_counts(solution: Solution) -> dict[Role, str]:
    counts = Counter(solution.roles)
    return {
        role: say("figure.role_count", role=say(f"core.{role.value}"), count=counts[role])
        for role in SYMBOLS
    }


def class_name(solution: Solution, sign: int) -> str:
    """Return the class's sign, with the user's label unless that is the sign itself."""
    if tuple(solution.classes) == (-1, 1):
        return say("figure.class_name", sign=SIGNS[sign])
    name = shorten(solution.classes[sign > 0])
    return say("figure.named_class", name=name, sign=SIGNS[sign])


def solution_html(solution: Solution) -> str:
    """Return a summary and a table of the points, numbered from 1."""
    count = len(solution.y)
    shown = list(range(count)) if count <= MOST_ROWS else _most_telling(solution)
    notes = [] if solution.alpha_unique else [say("figure.alpha_not_unique")]
    if len(shown) < count:
        notes.append(say("figure.table_cut", shown=len(shown), count=count))

    heads = [say("figure.point"), "y", "α", "y·f(x)", "ξ", say("figure.role")]
    rows = "".join(_row("td", _cells(solution, i)) for i in shown)
    counts = [f"{SYMBOLS[role]} {text}" for role, text in role_counts(solution).items()]
    # The two classes keep MathJax, old and new, from reading dollar signs in a label as TeX.
    return (
        '<div class="svm-solution tex2jax_ignore mathjax_ignore">'
        f"<p>{_spaced(summary(solution))}<br>{_spaced(counts)}</p>"
        '<table style="margin-left:0;font-variant-numeric:tabular-nums">'
        f"<thead>{_row('th', heads)}</thead><tbody>{rows}</tbody></table>"
        + "".join(f"<p>{escape(note)}</p>" for note in notes)
        + "</div>"
    )


def _most_telling(solution: Solution) -> list[int]:
    """Choose margin SVs, then noise SVs, then the rest; of each, those of least y·f(x) first."""
    rank = {Role.MARGIN_SV: 0, Role.NOISE_SV: 1, Role.NON_SV: 2}
    ranks = np.array([rank[role] for role in solution.roles])
    margins = np.where(ranks == 0, 1, details(solution).margins.astype(float))
    chosen = np.lexsort((margins, ranks))[:ROWS_WHEN_CUT]
    return sorted(map(int, chosen), key=lambda i: (ranks[i], i))


def _cells(solution: Solution, i: int) -> list[str]:
    sign, role = int(solution.y[i]), solution.roles[i]
    y = SIGNS[sign] if tuple(solution.classes) == (-1, 1) else class_name(solution, sign)
    margin = details(solution).margins[i]
    numbers = (
        solution.alpha[i],
        margin if abs(margin) > details(solution).tolerance else 0,
        solution.slack[i],
    )
    return [str(i + 1), y, *map(show, numbers), f"{SYMBOLS[role]} {say(f'core.{role.value}')}"]


def _row(tag: str, cells: list[str]) -> str:
    *numbers, role = map(escape, cells)
    right = "".join(f'<{tag} style="text-align:right">{cell}</{tag}>' for cell in numbers)
    return f'<tr>{right}<{tag} style="text-align:left">{role}</{tag}></tr>'


def _spaced(parts: list[str]) -> str:
    style = "display:inline-block;margin-right:1.5em"
    return " ".join(f'<span style="{style}">{escape(part)}</span>' for part in parts)

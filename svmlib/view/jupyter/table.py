"""The table that a solution shows in Jupyter."""

import numpy as np

from svmlib.core.engine.rounding import snap
from svmlib.core.roles import Role
from svmlib.core.solution import Solution, details
from svmlib.text import say
from svmlib.view.assets import Markup, fill
from svmlib.view.summary import SIGNS, class_name, role_counts, summary, writer

MOST_ROWS = 30
ROWS_WHEN_CUT = 20
# The fill mirrors α, as in the pictures.
SYMBOLS = {Role.NON_SV: "○", Role.MARGIN_SV: "◒", Role.NOISE_SV: "●"}


def solution_html(solution: Solution) -> str:
    """Return a summary and a table of the points, numbered from 1."""
    count = len(solution.y)
    shown = list(range(count)) if count <= MOST_ROWS else _most_telling(solution)
    notes = [] if solution.alpha_unique else [say("figure.alpha_not_unique")]
    if len(shown) < count:
        notes.append(say("figure.table_cut", shown=len(shown), count=count))

    heads = [say("figure.point"), "y", "α", "y·f(x)", "ξ", say("figure.role")]
    counts = [f"{SYMBOLS[role]} {text}" for role, text in role_counts(solution).items()]
    return fill(
        "solution",
        summary=_spaced(summary(solution)),
        counts=_spaced(counts),
        head=_row("th", heads),
        rows=[_row("td", cells) for cells in _cells(solution, shown)],
        notes=[fill("note", text=note) for note in notes],
    )


def _most_telling(solution: Solution) -> list[int]:
    """Choose margin SVs, then noise SVs, then the rest; of each, those of least y·f(x) first."""
    rank = {Role.MARGIN_SV: 0, Role.NOISE_SV: 1, Role.NON_SV: 2}
    ranks = np.array([rank[role] for role in solution.roles])
    margins = np.where(ranks == 0, 1, details(solution).margins.astype(float))
    chosen = np.lexsort((margins, ranks))[:ROWS_WHEN_CUT]
    return sorted(map(int, chosen), key=lambda i: (ranks[i], i))


def _cells(solution: Solution, shown: list[int]) -> list[list[str]]:
    """Return the rows. A column is all fractions or all decimals."""
    margins = snap(details(solution).margins, details(solution).tolerance)
    columns = [(c, writer(c[shown])) for c in (solution.alpha, margins, solution.slack)]
    rows = []
    for i in shown:
        sign, role = int(solution.y[i]), solution.roles[i]
        y = SIGNS[sign] if tuple(solution.classes) == (-1, 1) else class_name(solution, sign)
        numbers = [write(column[i]) for column, write in columns]
        rows.append([str(i + 1), y, *numbers, f"{SYMBOLS[role]} {say(f'core.{role.value}')}"])
    return rows


def _row(tag: str, cells: list[str]) -> str:
    numbers = [fill("number", tag=tag, text=cell) for cell in cells[:-1]]
    return fill("row", tag=tag, numbers=numbers, role=cells[-1])


def _spaced(parts: list[str]) -> Markup:
    return Markup(" ".join(fill("fact", text=part) for part in parts))

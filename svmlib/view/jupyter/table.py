"""The table that a solution shows in Jupyter."""

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.problem import Problem
from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.text import say
from svmlib.text.numbers.writing import writer
from svmlib.view.assets import Markup, fill
from svmlib.view.classifier import of_solution
from svmlib.view.summary import SIGNS, class_name, role_counts, summary

MOST_ROWS = 30
ROWS_WHEN_CUT = 20
# The fill mirrors α, as in the pictures.
SYMBOLS = {Role.NON_SV: "○", Role.MARGIN_SV: "◒", Role.NOISE_SV: "●"}


def solution_html(solution: Solution) -> str:
    """Return a summary and a table of the points, numbered from 1."""
    classifier, count = of_solution(solution), len(solution.y)
    shown = list(range(count)) if count <= MOST_ROWS else _most_telling(solution)
    notes = [] if solution.alpha_unique else [say("figure.alpha_not_unique")]
    if len(shown) < count:
        notes.append(say("figure.table_cut", shown=len(shown), count=count))

    heads = [say("figure.point"), "y", "α", "y·f(x)", "ξ", say("figure.role")]
    counts = [f"{SYMBOLS[role]} {text}" for role, text in role_counts(solution.roles).items()]
    rows = _cells(solution, classifier.margins, shown)
    return table_html(summary(classifier), counts, heads, rows, notes)


def table_html(
    facts: list[str],
    more_facts: list[str],
    heads: list[str],
    rows: list[list[str]],
    notes: list[str],
) -> str:
    return fill(
        "solution",
        summary=_spaced(facts),
        counts=_spaced(more_facts),
        head=_row("th", heads),
        rows=[_row("td", cells) for cells in rows],
        notes=[fill("note", text=note) for note in notes],
    )


def class_cell(problem: Problem, sign: int) -> str:
    return SIGNS[sign] if tuple(problem.classes) == (-1, 1) else class_name(problem, sign)


def _most_telling(solution: Solution) -> list[int]:
    """Choose margin SVs, then noise SVs, then the rest; of each, those of least y·f(x) first."""
    rank = {Role.MARGIN_SV: 0, Role.NOISE_SV: 1, Role.NON_SV: 2}
    ranks = np.array([rank[role] for role in solution.roles])
    margins = np.where(ranks == 0, 1, solution.margins.astype(float))
    chosen = np.lexsort((margins, ranks))[:ROWS_WHEN_CUT]
    return sorted(map(int, chosen), key=lambda i: (ranks[i], i))


def _cells(solution: Solution, margins: Array, shown: list[int]) -> list[list[str]]:
    """Return the rows. A column is all fractions or all decimals."""
    columns = [(c, writer(c[shown])) for c in (solution.alpha, margins, solution.slack)]
    rows = []
    for i in shown:
        y, role = class_cell(solution.problem, int(solution.y[i])), solution.roles[i]
        numbers = [write(column[i]) for column, write in columns]
        rows.append([str(i + 1), y, *numbers, f"{SYMBOLS[role]} {say(f'core.{role.value}')}"])
    return rows


def _row(tag: str, cells: list[str]) -> str:
    numbers = [fill("number", tag=tag, text=cell) for cell in cells[:-1]]
    return fill("row", tag=tag, numbers=numbers, role=cells[-1])


def _spaced(parts: list[str]) -> Markup:
    return Markup(" ".join(fill("fact", text=part) for part in parts))

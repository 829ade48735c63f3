"""The table that an evaluation shows in Jupyter."""

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.teach.evaluation import Evaluation
from svmlib.teach.explain.given_alpha import TICKS, kkt_sentences
from svmlib.teach.maths.given_alpha import Conditions, GivenAlpha
from svmlib.text import say
from svmlib.text.numbers.writing import show
from svmlib.view.classifier import of_evaluation
from svmlib.view.jupyter.table import MOST_ROWS, ROWS_WHEN_CUT, class_cell, table_html
from svmlib.view.summary import costs, line_summary, summary

NEEDS = {NON_SV: "y·f(x) ≥ 1", MARGIN_SV: "y·f(x) = 1", NOISE_SV: "y·f(x) ≤ 1"}


def evaluation_html(found: Evaluation) -> str:
    """Return a summary and a table of what the classifier does to each point, numbered from 1."""
    line, problem, (shown, notes) = of_evaluation(found), found.problem, _rows_to_show(found)
    write = found.notation.column([*line.margins[shown], *line.slack[shown]])
    distances = ["–" if line.flat else show(found.distances[i]) for i in shown]
    columns = {say("figure.point"): [str(i + 1) for i in shown]}
    if found.margins is None:
        columns |= {"f(x)": list(map(write, found.scores[shown])), "f(x)/‖w‖": distances}
    else:
        columns["y"] = [class_cell(problem, int(problem.y[i])) for i in shown]
        if found.multipliers:
            alpha = found.multipliers.alpha[shown]
            columns["α"] = list(map(found.notation.column(list(alpha)), alpha))
        columns |= {"y·f(x)": list(map(write, line.margins[shown])), "y·f(x)/‖w‖": distances}
        columns["ξ"] = list(map(write, line.slack[shown]))
    predicted = line.predicted_signs[shown].tolist()
    columns[say("evaluate.predicted")] = [class_cell(problem, sign) for sign in predicted]
    if line.flat:
        notes.append(say("evaluate.no_distances"))
    if found.multipliers and found.conditions:
        conditions = [_condition(found.multipliers, found.conditions, i) for i in shown]
        columns[say("evaluate.condition")] = conditions
        notes.append(say("explain.space").join(kkt_sentences(found.multipliers, found.conditions)))
    facts = line_summary(line) if found.margins is None else summary(line)
    rows = [list(row) for row in zip(*columns.values(), strict=True)]
    return table_html(facts, costs(found), list(columns), rows, notes)


def _rows_to_show(found: Evaluation) -> tuple[Array, list[str]]:
    """Return the points, and a note if they are not all."""
    count = len(found.scores)
    if count <= MOST_ROWS:
        return np.arange(count), []
    counts = {"shown": ROWS_WHEN_CUT, "count": count}
    if found.margins is None:
        return np.arange(ROWS_WHEN_CUT), [say("evaluate.scores_cut", **counts)]
    least = np.argsort(found.margins, kind="stable")[:ROWS_WHEN_CUT]
    return least, [say("evaluate.table_cut", **counts)]


def _condition(given: GivenAlpha, kkt: Conditions, i: int) -> str:
    if not kkt.in_box[i]:
        return f"{TICKS[False]} {say('evaluate.outside_box')}"
    return f"{TICKS[bool(kkt.placed[i])]} {NEEDS[given.roles[i]]}"

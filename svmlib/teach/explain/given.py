"""The working for a classifier that a paper gives, as a line or as an α."""

import math

from svmlib.core.arithmetic import Array, Number
from svmlib.teach.evaluation import Evaluation
from svmlib.teach.explain.given_alpha import alpha_steps, conditions_step
from svmlib.teach.explain.latex import (
    beside_one,
    chain,
    display,
    equals,
    factor,
    paragraphs,
    root_of,
    stated,
    sub,
    table,
    terms,
    tex,
    times,
    to_the_square,
    vector,
)
from svmlib.teach.explain.problem import label_sentence
from svmlib.teach.explain.step import NORM, XI, Step, margin_of, sentences
from svmlib.teach.maths.candidate import MOST_BY_HAND, MOST_COORDINATES
from svmlib.teach.sketch import sketch
from svmlib.text import say


def given_steps(found: Evaluation) -> list[Step]:
    shown = range(min(len(found.scores), MOST_BY_HAND))
    steps = [_given(found, shown)]
    if found.multipliers:
        steps += alpha_steps(found, found.multipliers)
    steps += [_scores(found, shown), _distances(found, shown)]
    if found.margins is not None and found.slack is not None:
        steps += [_slack(found, found.margins, found.slack, shown), _objective(found, found.slack)]
    if found.multipliers and found.conditions:
        steps.append(conditions_step(found, found.multipliers, found.conditions, shown))
    return steps


def _given(found: Evaluation, shown: range) -> Step:
    problem, kernel = found.problem, found.problem.kernel
    columns = {"x_i": [vector(problem.X[i], stated) for i in shown]}
    if kernel.explicit and not kernel.straight:
        columns[r"\phi(x_i)"] = [vector(problem.features[i], stated) for i in shown]
    if found.margins is not None:
        columns["y_i"] = [f"{int(problem.y[i]):+d}" for i in shown]
    if found.multipliers:
        columns[r"\alpha_i"] = [stated(found.multipliers.alpha[i]) for i in shown]
    rows = ([str(i + 1), *(f"${cells[i]}$" for cells in columns.values())] for i in shown)

    facts = [] if found.multipliers or found.w is None else [f"w = {vector(found.w, stated)}"]
    if found.b_is_given:
        facts.append(f"b = {stated(found.b)}")
    if found.margins is not None:
        facts.append(f"C = {stated(found.C)}")
    opening = [say("explain.given", facts=say("explain.comma").join(f"${fact}$" for fact in facts))]
    opening += label_sentence(problem)
    if len(shown) < len(problem.y):
        opening.append(say("explain.given_cut", shown=len(shown), count=len(problem.y)))
    body = paragraphs(sentences(*opening), table(["$i$", *(f"${head}$" for head in columns)], rows))
    line = found.w if kernel.straight and found.norm_squared else None
    picture = sketch(problem.X[shown], problem.y[shown], w=line, b=found.b)
    return Step(say("explain.given_title"), body, picture)


def _scores(found: Evaluation, shown: range) -> Step:
    problem, rows = found.problem, []
    for i in shown:
        if found.w is None:
            assert found.multipliers
            left, right = found.multipliers.alpha_y, found.multipliers.K[i]
        else:
            left, right = found.w, problem.features[i]
        sides = []
        if len(left) <= (MOST_BY_HAND if found.w is None else MOST_COORDINATES):
            products = [*zip(left, map(times, right), strict=True), (found.b, "")]
            sides.append([equals(left, right, found.b), *terms(products)])
        sides.append([equals(left, right, found.b, found.scores[i]), tex(found.scores[i])])
        rows.append(chain(f"f({sub('x', i)})", *sides))
    x = "x" if problem.kernel.straight else r"\phi(x)"
    f = r"\sum_i \alpha_i y_i K(x_i, x) + b" if found.w is None else rf"w \cdot {x} + b"
    body = paragraphs(say("explain.put_into_f", f=f), display(*rows))
    return Step(say("explain.scores_title"), body)


def _distances(found: Evaluation, shown: range) -> Step:
    squared, is_labelled = found.norm_squared, found.margins is not None
    columns = {
        "$f(x_i)$": [tex(found.scores[i]) for i in shown],
        say("evaluate.predicted"): ["+1" if found.scores[i] >= 0 else "-1" for i in shown],
    }
    parts = [say("explain.class_is_sign")]
    if squared:
        top = "y_i f(x_i)" if is_labelled else "f(x_i)"
        columns[f"${top} / {NORM}$"] = [_distance(found, i) for i in shown]
        key = "explain.distance_labelled" if is_labelled else "explain.distance_signed"
        parts += [say(key), display(_norm(found))]
    else:
        parts.append(say("evaluate.no_distances"))
    rows = ([str(i + 1), *(f"${cells[i]}$" for cells in columns.values())] for i in shown)
    body = paragraphs(sentences(*parts[:2]), *parts[2:], table(["$i$", *columns], rows))
    return Step(say("explain.distances_title"), body)


def _norm(found: Evaluation) -> str:
    w, squared = found.w, found.norm_squared
    sides = [["=", r"\sqrt{\sum_j \alpha_j y_j \big( f(x_j) - b \big)}"]] if w is None else []
    if w is not None and len(w) <= MOST_COORDINATES:
        squares = " + ".join(to_the_square(tex(entry)) for entry in w)
        sides.append([equals(w), rf"\sqrt{{{squares}}}"])
    sides.append([equals([] if w is None else w, squared), rf"\sqrt{{{tex(squared)}}}"])
    norm, exact = math.sqrt(squared), root_of(squared)
    sides.append([sides[-1][0], exact] if exact else [equals(squared, norm), tex(norm)])
    return chain(NORM, *sides)


def _distance(found: Evaluation, i: int) -> str:
    size = root_of(found.scores[i] ** 2 / found.norm_squared)
    if size is None:
        return tex(found.distances[i])
    exact = f"-{size}" if found.distances[i] < 0 else size
    return rf"{exact} \approx {found.distances[i]:.4g}" if "sqrt" in size else exact


def _slack(found: Evaluation, margins: Array, slack: Array, shown: range) -> Step:
    rows = []
    for i in shown:
        row = f"{margin_of(i)} &{equals(margins[i])} {beside_one(margins[i])}"
        if found.C < math.inf:
            lack = rf"\max\left(0, 1 - {factor(tex(margins[i]))}\right)"
            sign = equals(margins[i], slack[i])
            row += rf", & {sub(XI, i)} &{equals(margins[i])} {lack} {sign} {tex(slack[i])}"
        rows.append(row)
    if found.C == math.inf:
        return Step(
            say("explain.margins_title"), paragraphs(say("explain.hard_needs"), display(*rows))
        )
    return Step(say("explain.slack_title"), paragraphs(say("explain.slack_lacks"), display(*rows)))


def _objective(found: Evaluation, slack: Array) -> Step:
    title, half, squared = say("explain.objective_title"), r"\frac{1}{2}", found.norm_squared
    if found.C == math.inf and slack.any():
        is_rounding = found.conditions is not None and found.conditions.hold
        return Step(
            title, say("explain.short_by_rounding" if is_rounding else "explain.infeasible")
        )
    formula, cost = f"{half} {NORM}^2", [rf"{half} \cdot {tex(squared)}"]
    numbers: list[Number] = [squared]
    rows = []
    if found.C < math.inf:
        total = slack.sum()
        each = terms((xi, "") for xi in slack) if len(slack) <= MOST_BY_HAND else [tex(total)]
        rows.append(
            chain(
                rf"\sum_i {XI}_i", [equals(slack, total), *each], [equals(slack, total), tex(total)]
            )
        )
        formula += rf" + C \sum_i {XI}_i"
        cost.append(rf"+ {tex(found.C)} \cdot {tex(total)}")
        numbers += [found.C, total]
    last = [equals(*numbers, found.objective), tex(found.objective)]
    rows.append(chain(formula, [equals(*numbers), *cost], last))
    return Step(title, paragraphs(display(*rows), _against_the_optimum(found)))


def _against_the_optimum(found: Evaluation) -> str:
    if found.excess is None:
        return ""
    if not found.excess:
        return say("explain.no_excess")
    return say("explain.excess", least=tex(found.least), excess=tex(found.excess))

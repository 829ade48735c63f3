"""The first steps of a worked solution: the primal, the inner products and the dual."""

from itertools import combinations

import numpy as np

from svmlib.core.arithmetic import Number, as_type_of
from svmlib.core.inputs.by_hand import by_hand
from svmlib.core.problem import Problem
from svmlib.core.solver import solve
from svmlib.teach.explain.latex import (
    display,
    equals,
    escape,
    linear,
    paragraphs,
    stated,
    sub,
    table,
    terms,
    tex,
    vector,
    wrap,
)
from svmlib.teach.explain.step import (
    ALPHA,
    NORM,
    XI,
    Step,
    inner,
    mapped,
    points,
    sentences,
    w_names,
)
from svmlib.teach.maths.candidate import (
    Result,
    gram_matrix,
)
from svmlib.teach.notation import notation_of
from svmlib.text import say
from svmlib.text.numbers.notation import current_notation


def primal(result: Result, *, constraints: bool = True) -> Step:
    """State the problem. A method that uses each point's constraint has them written out."""
    (count, features), hard = result.X.shape, result.is_hard
    x = mapped(result, "x_i")
    cost, rule = [rf"\frac{{1}}{{2}} {NORM}^2"], rf"y_i (w \cdot {x} + b) \ge 1"
    if not hard:
        cost.append("+ " + linear([(result.C, rf"\sum_i {XI}_i")], stated))
        rule += rf" - {XI}_i, \quad {XI}_i \ge 0"
    unknowns = "w, b" if hard else f"w, b, {XI}"
    sign = "=" if current_notation().states_exactly(result.C) else r"\approx"
    size = {"count": count, "features": features, "C": f"C {sign} {stated(result.C)}"}
    opening = [say("explain.hard" if hard else "explain.soft", **size)]
    opening += label_sentence(result.problem)
    if result.is_mapped:
        opening.append(say("explain.given_map"))
    elif not result.problem.kernel.straight:
        opening.append(say("explain.feature_map"))
    body = paragraphs(
        sentences(*opening),
        display(rf"\min_{{{unknowns}}} \quad & {' '.join(cost)}", rf"\text{{s.t.}} \quad & {rule}"),
        points_table(result, constraints=constraints)
        if result.is_small
        else say("explain.summary"),
        _precision(result),
    )
    return Step(say("explain.primal_title"), body)


def label_sentence(problem: Problem) -> list[str]:
    """Say which label is which sign, unless they are the signs."""
    negative, positive = problem.classes
    if (negative, positive) == (-1, 1):
        return []
    return [say("explain.labels", positive=escape(positive), negative=escape(negative))]


def points_table(result: Result, *, constraints: bool = False) -> str:
    columns = {"$x_i$": [vector(x, stated) for x in result.X]}
    if result.is_mapped:
        columns[r"$\phi(x_i)$"] = [vector(z, stated) for z in result.problem.features]
    columns["$y_i$"] = [f"{y:+d}" for y in result.y]
    if constraints and result.short_features is not None:
        columns[say("explain.constraint")] = [_constraint(result, i) for i in range(len(result.y))]
    rows = enumerate(zip(*columns.values(), strict=True), start=1)
    return table(["$i$", *columns], ([str(k), *(f"${cell}$" for cell in row)] for k, row in rows))


def _constraint(result: Result, i: int) -> str:
    z, y = result.problem.features[i], result.y[i]
    left = linear([*zip(y * z, w_names(len(z)), strict=True), (y, "b")], stated)
    return rf"{left} \ge 1" if result.is_hard else rf"{left} \ge 1 - {sub(XI, i)}"


def _precision(result: Result) -> str:
    problem, notation = result.problem, current_notation()
    numbers = [*result.X.flat, *result.alpha, *result.margins, result.solution.objective]
    if problem.exact and not any(map(notation.is_rounded, numbers)):
        return ""
    parts = [say("explain.decimals", digits=notation.digits)]
    if result.is_small and not problem.exact and _would_be_in_fractions(result):
        parts.append(say("explain.offer_fractions"))
    return sentences(*parts)


def _would_be_in_fractions(result: Result) -> bool:
    problem = by_hand(result.problem, result.C)
    if not problem.exact:
        return False
    exact = solve(problem.X, problem.y, result.C, kernel=problem.kernel.argument, exact=True)
    return notation_of(exact).fractions


def products(result: Result) -> Step:
    """The Gram matrix. A summary names the kernel and leaves the matrix out."""
    kernel, everyone = result.problem.kernel, np.arange(len(result.y))
    parts = [say("explain.products")]
    if result.is_mapped:
        parts = [say("explain.mapped_products")]
    elif not kernel.straight:
        parts = [say("explain.kernel_products"), display(kernel_formula(result.problem))]
    if result.is_small:
        K = gram_matrix(result.problem)
        names = [points([i]) for i in range(len(everyone))]
        corner = r"$x_i \cdot x_j$" if kernel.straight else "$K(x_i, x_j)$"
        rows = [[name, *(f"${tex(k)}$" for k in row)] for name, row in zip(names, K, strict=True)]
        parts.append(table([corner, *names], rows))
    else:
        parts.append(say("explain.products_omitted", count=len(everyone)))
    title = say("explain.products_title" if kernel.straight else "explain.kernel_title")
    return Step(title, paragraphs(*parts))


def kernel_formula(problem: Problem) -> str:
    written: list[Number] = []

    def parameter(value: Number) -> str:
        written.append(as_type_of(problem.X, value))
        return stated(written[-1])

    formula = problem.kernel.formula(parameter)
    sign = "=" if all(map(current_notation().states_exactly, written)) else r"\approx"
    return f"K(x, z) {sign} {formula}"


def dual(result: Result, *, expanded: bool = True) -> Step:
    """State the dual. A method that works on its objective has that multiplied out."""
    y, everyone, hard = result.y, np.arange(len(result.y)), result.is_hard
    K_ij = inner(result, "x_i", "x_j")
    cost = rf"\frac{{1}}{{2}} \sum_i \sum_j {ALPHA}_i {ALPHA}_j y_i y_j {K_ij} - \sum_i {ALPHA}_i"
    rows = [rf"\min_{ALPHA} \quad & {cost}"]
    balance = [rf"\sum_i {ALPHA}_i y_i"]
    if result.is_small and expanded:
        Q = np.outer(y, y) * gram_matrix(result.problem)
        alpha = [sub(ALPHA, i) for i in range(len(y))]
        squares = [(Q[i, i], f"{alpha[i]}^2") for i in everyone]
        mixed = [(2 * Q[i, j], f"{alpha[i]} {alpha[j]}") for i, j in combinations(everyone, 2)]
        quadratic = terms(squares + mixed)
        quadratic[0] = rf"& {equals(Q, 2 * Q)} \frac{{1}}{{2}} \big( {quadratic[0]}"
        quadratic[-1] += r" \big)"
        rows.append(wrap([*quadratic, " ".join(f"- {a}" for a in alpha)]))
    if result.is_small:
        balance = terms((y[i], sub(ALPHA, i)) for i in range(len(y)))
    box = rf"{ALPHA}_i \ge 0" if hard else rf"0 \le {ALPHA}_i \le {stated(result.C)}"
    rows += [rf"\text{{s.t.}} \quad & {' '.join(balance)} = 0", f"& {box}"]
    body = paragraphs(_lagrangian(result), say("explain.substituting"), display(*rows))
    return Step(say("explain.dual_title"), body)


def _lagrangian(result: Result) -> str:
    x, half = mapped(result, "x_i"), rf"\frac{{1}}{{2}} {NORM}^2"
    constraint = rf"y_i (w \cdot {x} + b) - 1"
    zeros = {
        r"\nabla_w L": rf"w = \sum_i {ALPHA}_i y_i {x}",
        r"\partial L / \partial b": rf"\sum_i {ALPHA}_i y_i = 0",
    }
    if result.is_hard:
        rows = [rf"L = {half} - \sum_i {ALPHA}_i \big[ {constraint} \big]"]
    else:
        rows = [
            rf"L = {{}} & {half} + C \sum_i {XI}_i - \sum_i \beta_i {XI}_i",
            rf"& - \sum_i {ALPHA}_i \big[ {constraint} + {XI}_i \big]",
        ]
        zeros[rf"\partial L / \partial {XI}_i"] = rf"{ALPHA}_i + \beta_i = C"
    return paragraphs(
        say("explain.hard_lagrangian" if result.is_hard else "explain.soft_lagrangian"),
        display(*rows),
        say("explain.derivatives"),
        display(*(rf"{slope} = 0: \quad & {gives}" for slope, gives in zeros.items())),
    )

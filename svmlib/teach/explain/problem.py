"""The first steps of a worked solution: the primal, the inner products and the dual."""

from itertools import combinations

import numpy as np

from svmlib.core.arithmetic import Number
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import (
    ALPHA,
    NORM,
    XI,
    Step,
    inner,
    inner_products,
    is_hard,
    is_mapped,
    is_small,
    points,
    short_features,
)
from svmlib.teach.explain.latex import (
    display,
    equals,
    escape,
    is_rounded,
    linear,
    paragraphs,
    sub,
    table,
    terms,
    tex,
    value,
    vector,
    wrap,
)
from svmlib.text import say


def primal(solution: Solution, *, constraints: bool = True) -> Step:
    """State the problem. A method that uses each point's constraint has them written out."""
    (count, features), hard = solution.X.shape, is_hard(solution)
    x = "x_i" if solution.problem.kernel.straight else r"\phi(x_i)"
    cost, rule = [rf"\frac{{1}}{{2}} {NORM}^2"], rf"y_i (w \cdot {x} + b) \ge 1"
    if not hard:
        cost.append("+ " + linear([(solution.C, rf"\sum_i {XI}_i")]))
        rule += rf" - {XI}_i, \quad {XI}_i \ge 0"
    unknowns = "w, b" if hard else f"w, b, {XI}"
    negative, positive = solution.classes
    size = {"count": count, "features": features, "C": value("C", solution.C)}
    opening = [say("explain.hard" if hard else "explain.soft", **size)]
    if (negative, positive) != (-1, 1):
        opening.append(say("explain.labels", positive=escape(positive), negative=escape(negative)))
    if is_mapped(solution):
        opening.append(say("explain.given_map"))
    elif not solution.problem.kernel.straight:
        opening.append(say("explain.feature_map"))
    body = paragraphs(
        say("explain.space").join(opening),
        display(rf"\min_{{{unknowns}}} \quad & {' '.join(cost)}", rf"\text{{s.t.}} \quad & {rule}"),
        _points_table(solution, constraints) if is_small(solution) else say("explain.summary"),
        _precision(solution),
    )
    return Step(say("explain.primal_title"), body)


def _points_table(solution: Solution, constraints: bool) -> str:
    mapped, constraints = is_mapped(solution), constraints and short_features(solution) is not None
    heads = ["$i$", "$x_i$", *[r"$\phi(x_i)$"] * mapped, "$y_i$"]
    heads += [say("explain.constraint")] * constraints
    X, rows = solution.problem.features if mapped else solution.X, []
    for i, (x, y) in enumerate(zip(X, solution.y, strict=True)):
        cells = [vector(solution.X[i]), *[vector(x)] * mapped, f"{y:+d}"]
        rows.append([str(i + 1), *(f"${cell}$" for cell in cells)])
        if constraints:
            weights = ["w"] if len(x) == 1 else [sub("w", k) for k in range(len(x))]
            left = linear([*zip(y * x, weights, strict=True), (y, "b")])
            slack = "" if is_hard(solution) else f" - {sub(XI, i)}"
            rows[-1].append(rf"${left} \ge 1{slack}$")
    return table(heads, rows)


def _precision(solution: Solution) -> str:
    if solution.X.dtype == object:
        long = any(map(is_rounded, [*solution.X.flat, *solution.alpha, solution.objective]))
        return say("explain.decimals") if long else ""
    offer = is_small(solution) and solution.problem.kernel.exact and not is_mapped(solution)
    return say("explain.decimals_or_fractions" if offer else "explain.decimals")


def products(solution: Solution) -> Step:
    """The Gram matrix. A summary names the kernel and leaves the matrix out."""
    kernel, everyone = solution.problem.kernel, np.arange(len(solution.y))
    parts = [say("explain.products")]
    if is_mapped(solution):
        parts = [say("explain.mapped_products")]
    elif not kernel.straight:
        parts = [say("explain.kernel_products"), display(_kernel_formula(solution))]
    if is_small(solution):
        K = inner_products(solution, everyone, everyone)
        names = [points([i]) for i in range(len(everyone))]
        corner = r"$x_i \cdot x_j$" if kernel.straight else "$K(x_i, x_j)$"
        rows = [[name, *(f"${tex(k)}$" for k in row)] for name, row in zip(names, K, strict=True)]
        parts.append(table([corner, *names], rows))
    else:
        parts.append(say("explain.products_omitted", count=len(everyone)))
    title = say("explain.products_title" if kernel.straight else "explain.kernel_title")
    return Step(title, paragraphs(*parts))


def _kernel_formula(solution: Solution) -> str:
    written: list[Number] = []

    def parameter(value: Number) -> str:
        written.append(type(solution.b)(value))
        return linear([(written[-1], "")])

    formula = solution.problem.kernel.formula(parameter)
    return f"K(x, z) {equals(*written)} {formula}"


def dual(solution: Solution, *, expanded: bool = True) -> Step:
    """State the dual. A method that works on its objective has that multiplied out."""
    y, everyone, hard = solution.y, np.arange(len(solution.y)), is_hard(solution)
    K_ij = inner(solution, "x_i", "x_j")
    cost = rf"\frac{{1}}{{2}} \sum_i \sum_j {ALPHA}_i {ALPHA}_j y_i y_j {K_ij} - \sum_i {ALPHA}_i"
    rows = [rf"\min_{ALPHA} \quad & {cost}"]
    balance = [rf"\sum_i {ALPHA}_i y_i"]
    if is_small(solution) and expanded:
        Q = np.outer(y, y) * inner_products(solution, everyone, everyone)
        alpha = [sub(ALPHA, i) for i in range(len(y))]
        squares = [(Q[i, i], f"{alpha[i]}^2") for i in everyone]
        mixed = [(2 * Q[i, j], f"{alpha[i]} {alpha[j]}") for i, j in combinations(everyone, 2)]
        quadratic = terms(squares + mixed)
        quadratic[0] = rf"& {equals(Q, 2 * Q)} \frac{{1}}{{2}} \big( {quadratic[0]}"
        quadratic[-1] += r" \big)"
        rows.append(wrap([*quadratic, " ".join(f"- {a}" for a in alpha)]))
    if is_small(solution):
        balance = terms((y[i], sub(ALPHA, i)) for i in range(len(y)))
    box = rf"{ALPHA}_i \ge 0" if hard else rf"0 \le {ALPHA}_i \le {tex(solution.C)}"
    rows += [rf"\text{{s.t.}} \quad & {' '.join(balance)} = 0", f"& {box}"]
    x = "x_i" if solution.problem.kernel.straight else r"\phi(x_i)"
    lead = say("explain.hard_dual" if hard else "explain.soft_dual", x=x)
    return Step(say("explain.dual_title"), paragraphs(lead, display(*rows)))

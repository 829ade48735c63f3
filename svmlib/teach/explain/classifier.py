"""From α to the classifier: w, b, the hyperplane and the decision function."""

from collections import Counter
from itertools import islice

import numpy as np

from svmlib.core.engine.arithmetic import Number
from svmlib.core.formulas import bounds_on_b
from svmlib.core.solution import Solution, details, kernel_of
from svmlib.teach.explain.board import (
    ALPHA,
    NORM,
    Step,
    by_role,
    has_short_w,
    inner,
    inner_products,
    is_flat,
    is_hard,
    is_small,
    norm_squared,
    score,
)
from svmlib.teach.explain.latex import (
    MOST_COORDINATES,
    chain,
    display,
    equals,
    escape,
    factor,
    linear,
    paragraphs,
    sub,
    table,
    terms,
    tex,
    total,
    value,
    vector,
)
from svmlib.text import say

MOST_MONOMIALS = 10


def normal(solution: Solution) -> Step:
    X, w, support = solution.X, solution.w, solution.support
    u, squared = (solution.alpha * solution.y)[support], norm_squared(solution)
    sides = [["=", rf"\sum_i {ALPHA}_i y_i " + (r"\phi(x_i)" if w is None else "x_i")]]
    if is_small(solution) and has_short_w(solution):
        dot = X.shape[1] == 1
        vectors = [rf"\cdot {factor(tex(x[0]))}" if dot else vector(x) for x in X[support]]
        sides.append([equals(u, X[support]), *terms(zip(u, vectors, strict=True))])
    elif is_small(solution):
        names = [rf"\phi({sub('x', i)})" if w is None else sub("x", i) for i in support]
        sides.append([equals(u), *terms(zip(u, names, strict=True))])
    if w is None:
        formula = rf"\sum_i \sum_j {ALPHA}_i {ALPHA}_j y_i y_j K(x_i, x_j)"
        length = chain(f"{NORM}^2", ["=", formula], [equals(squared), tex(squared)])
    else:
        sides.append([equals(w[:MOST_COORDINATES], u if is_small(solution) else []), vector(w)])
        length = chain(f"{NORM}^2", [equals(squared), tex(squared)])
    lead = say("explain.kernel_normal" if w is None else "explain.normal")
    return Step(say("explain.w_title"), paragraphs(lead, display(chain("w", *sides), length)))


def intercept(solution: Solution) -> Step:
    _, margin, _ = by_role(solution)
    body = _from_margin_sv(solution, margin[0]) if len(margin) else _from_inequalities(solution)
    return Step(say("explain.b_title"), body)


def _from_margin_sv(solution: Solution, j: int) -> str:
    x, y, support, b = sub("x", j), solution.y[j], solution.support, solution.b
    sides = [["=", rf"{sub('y', j)} - \sum_i {ALPHA}_i y_i {inner(solution, 'x_i', x)}"]]
    if is_small(solution):
        u = (solution.alpha * solution.y)[support]
        K = inner_products(solution, np.array([j]), support)[0]
        products = [(-a, rf"\cdot {factor(tex(k))}") for a, k in zip(u, K, strict=True)]
        sign = equals(u, K, b)
        sides.append([equals(u, K), *terms([(y, ""), *products])])
    else:
        sign = equals(g := score(solution, j), b)
        sides.append([equals(g), f"{y} - {factor(tex(g))}"])
    bounds = f"{sub(ALPHA, j)} > 0" if is_hard(solution) else f"0 < {sub(ALPHA, j)} < C"
    lead = say("explain.b_from_margin", x=x, bounds=bounds)
    return paragraphs(lead, display(chain("b", *sides, [sign, tex(b)])))


def _from_inequalities(solution: Solution) -> str:
    y, (low, high), at_C = solution.y, solution.b_interval, solution.alpha > 0
    floors, _ = bounds_on_b(y, solution.alpha, solution.C)
    shown = list(range(len(y)))
    if not is_small(solution):  # only the tightest bound on each side
        edges = y * (1 - details(solution).margins)
        below, above = np.flatnonzero(floors), np.flatnonzero(~floors)
        shown = [below[edges[below].argmax()], above[edges[above].argmin()]]
    rows = []
    for i in shown:
        g = score(solution, i)
        left = linear([(y[i] * g, ""), (y[i], "b")])
        condition, bound = r"\le" if at_C[i] else r"\ge", r"\ge" if floors[i] else r"\le"
        edge = total(np.array([int(y[i]), -g], dtype=solution.X.dtype))
        cells = ["C" if at_C[i] else "0", f"{left} {condition} 1", f"b {bound} {tex(edge)}"]
        rows.append([str(i + 1), *(f"${cell}$" for cell in cells)])
    heads = ["$i$", f"${ALPHA}_i$", say("explain.condition"), say("explain.bound")]
    if low < high:
        interval = rf"{tex(low)} \le b \le {tex(high)}"
        end = say("explain.b_interval", interval=interval, b=value("b", solution.b))
    else:
        end = say("explain.b_pinned", b=value("b", solution.b))
    cut = "" if is_small(solution) else say("explain.tightest")
    return paragraphs(say("explain.no_margin_sv"), cut, table(heads, rows), end)


def classifier(solution: Solution) -> Step:
    b, straight = solution.b, kernel_of(solution).straight
    title = say("explain.hyperplane_title" if straight else "explain.boundary_title")
    if is_flat(solution):
        parts = [say("explain.flat", b=value("f(x) = b", b), sign="+1" if b >= 0 else "-1")]
        parts += [say("explain.flat_tie")] * bool(b == 0)
        return Step(title, say("explain.space").join(parts))
    general = r"w \cdot x + b" if straight else rf"\sum_i {ALPHA}_i y_i K(x_i, x) + b"
    forms = _forms_of_f(solution)
    sides = [[equals(b, *(c for c, _ in form)), *terms(form)] for form in forms]
    parts = [display(chain("f(x)", ["=", general], *sides))]
    plane = f"{linear(forms[0])} {sides[-1][0]} 0" if has_short_w(solution) else "f(x) = 0"
    parts.append(say("explain.hyperplane", plane=plane) if straight else say("explain.boundary"))
    if any("x^{(" in symbol for form in forms for _, symbol in form):
        parts[-1] += say("explain.space") + _coordinates_note(solution)
    squared, width = norm_squared(solution), solution.margin_width
    root = rf"\frac{{2}}{{{NORM}}} {equals(squared)} \frac{{2}}{{\sqrt{{{tex(squared)}}}}}"
    parts += [
        say("explain.width" if straight else "explain.kernel_width"),
        display(f"{root} {equals(squared, width)} {tex(width)}"),
    ]
    return Step(title, paragraphs(*parts))


def _forms_of_f(solution: Solution) -> list[list[tuple[Number, str]]]:
    """Return the ways of writing f(x) out that are short enough, each as its terms."""
    features, support = solution.X.shape[1], solution.support
    constant = (solution.b, "")
    if solution.w is not None:
        if not has_short_w(solution):
            return []
        return [[*((w, _monomial([k], features)) for k, w in enumerate(solution.w)), constant]]
    u, forms = (solution.alpha * solution.y)[support], []
    if is_small(solution):
        names = [f"K({sub('x', i)}, x)" for i in support]
        forms.append([*zip(u, names, strict=True), constant])
    # Multiply Σuᵢ K(xᵢ, x) out, if that is short. Σuᵢ = 0 leaves no constant term.
    terms = list(islice(kernel_of(solution).monomials(features), MOST_MONOMIALS))
    if 0 < len(terms) < MOST_MONOMIALS:
        X, number = solution.X[support], type(solution.b)
        pairs = [
            (number(scale) * total(u * X[:, axes].prod(axis=1)), _monomial(axes, features))
            for scale, axes in terms
        ]
        forms.append([*pairs, constant])
    return forms


def _monomial(axes: list[int], features: int) -> str:
    factors = []
    for axis, power in Counter(axes).items():
        x = "x" if features == 1 else f"x^{{({axis + 1})}}"
        base = x if features == 1 else f"({x})"
        factors.append(x if power == 1 else f"{base}^{power}")
    return " ".join(factors)


def _coordinates_note(solution: Solution) -> str:
    if (given := details(solution).problem.feature_names) is None:
        return say("explain.coordinates")
    names = (
        say("explain.feature", x=f"x^{{({k + 1})}}", name=escape(name))
        for k, name in enumerate(given)
    )
    return say("explain.features", names=say("explain.comma").join(names))

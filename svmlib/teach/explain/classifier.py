"""From α to the classifier: w, b, the hyperplane and the decision function."""

from collections import Counter
from fractions import Fraction
from itertools import islice

import numpy as np

from svmlib.core.arithmetic import Number
from svmlib.core.formulas import bounds_on_b
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import (
    ALPHA,
    NORM,
    Step,
    by_role,
    inner,
    inner_products,
    is_flat,
    is_hard,
    is_mapped,
    is_small,
    norm_squared,
    score,
    short_features,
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
from svmlib.text.numbers.roots import as_fraction

MOST_MONOMIALS = 10


def normal(solution: Solution) -> Step:
    support, squared = solution.support, norm_squared(solution)
    sides = [[equals(squared), tex(squared)]]
    if solution.w is None:
        inner_sum = rf"\Big( \sum_i {ALPHA}_i y_i K(x_i, x_j) \Big)"
        if is_small(solution):
            u, g = (solution.alpha * solution.y)[support], [score(solution, j) for j in support]
            products = [(a, rf"\cdot {factor(tex(k))}") for a, k in zip(u, g, strict=True)]
            sides = [[equals(u, *g), *terms(products)], [equals(u, *g, squared), tex(squared)]]
        sides.insert(0, ["=", rf"\sum_j {ALPHA}_j y_j {inner_sum}"])
    lead = say("explain.kernel_normal" if solution.w is None else "explain.normal")
    rows = display(w_from_alpha(solution), chain(f"{NORM}^2", *sides))
    return Step(say("explain.w_title"), paragraphs(lead, rows))


def w_from_alpha(solution: Solution) -> str:
    X, w, support = short_features(solution), solution.w, solution.support
    u, point = (solution.alpha * solution.y)[support], "{}"
    if not solution.problem.kernel.straight:
        point = r"\phi({})"
    sides = [["=", rf"\sum_i {ALPHA}_i y_i {point.format('x_i')}"]]
    if is_small(solution) and X is not None:
        dot = X.shape[1] == 1
        vectors = [rf"\cdot {factor(tex(x[0]))}" if dot else vector(x) for x in X[support]]
        sides.append([equals(u, X[support]), *terms(zip(u, vectors, strict=True))])
    elif is_small(solution):
        names = [point.format(sub("x", i)) for i in support]
        sides.append([equals(u), *terms(zip(u, names, strict=True))])
    if w is not None:
        sides.append([equals(w[:MOST_COORDINATES], u if is_small(solution) else []), vector(w)])
    return chain("w", *sides)


def intercept(solution: Solution, *, known: bool = False) -> Step:
    """Find b, or check it if the margin equations have made it `known`."""
    _, margin, _ = by_role(solution)
    if not len(margin):
        return Step(say("explain.b_title"), _from_inequalities(solution))
    title = say("explain.b_check_title" if known else "explain.b_title")
    return Step(title, _from_margin_sv(solution, margin[0]))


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


def bounds_table(solution: Solution) -> str:
    """Where every α is 0 or C, turn each point's condition into a bound on b."""
    y, at_C = solution.y, solution.alpha > 0
    floors, _ = bounds_on_b(y, solution.alpha, solution.C)
    shown = list(range(len(y)))
    if not is_small(solution):  # only the tightest bound on each side
        edges = y * (1 - solution.margins)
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
    return table(heads, rows)


def _from_inequalities(solution: Solution) -> str:
    low, high = solution.b_interval
    if low < high:
        interval = rf"{tex(low)} \le b \le {tex(high)}"
        end = say("explain.b_interval", interval=interval, b=value("b", solution.b))
    else:
        end = say("explain.b_pinned", b=value("b", solution.b))
    cut = "" if is_small(solution) else say("explain.tightest")
    return paragraphs(say("explain.no_margin_sv"), cut, bounds_table(solution), end)


def classifier(solution: Solution) -> Step:
    b, straight = solution.b, solution.problem.kernel.straight
    title = say("explain.hyperplane_title" if straight else "explain.boundary_title")
    if is_flat(solution):
        parts = [say("explain.flat", b=value("f(x) = b", b), sign="+1" if b >= 0 else "-1")]
        parts += [say("explain.flat_tie")] * bool(b == 0)
        return Step(title, say("explain.space").join(parts))
    parts, forms = [display(f_written_out(solution))], _forms_of_f(solution)
    plane = "f(x) = 0"
    if short_features(solution) is not None:
        plane = f"{linear(forms[0])} {equals(*(c for c, _ in forms[0]))} 0"
    key = "explain.mapped_hyperplane" if is_mapped(solution) else "explain.hyperplane"
    parts.append(say("explain.boundary") if solution.w is None else say(key, plane=plane))
    if any("x^{(" in symbol for form in forms for _, symbol in form):
        parts[-1] += say("explain.space") + _coordinates_note(solution)
    if any("z" in symbol for form in forms for _, symbol in form):
        parts[-1] += say("explain.space") + say("explain.mapped_coordinates")
    parts += [say("explain.width" if straight else "explain.kernel_width"), _margins(solution)]
    return Step(title, paragraphs(*parts))


def _margins(solution: Solution) -> str:
    squared, rows = norm_squared(solution), []
    for top in (1, 2):
        size: Number = top * solution.margin_width / 2
        if isinstance(squared, Fraction) and (near := as_fraction(size)):
            size = near if near**2 * squared == top**2 else size
        root = [equals(squared), rf"\frac{{{top}}}{{\sqrt{{{tex(squared)}}}}}"]
        sides = [root, [equals(squared, size), tex(size)]]
        if "sqrt" in tex(size):  # a paper may ask for either
            sides.append([r"\approx", f"{float(size):.4g}"])
        rows.append(chain(rf"\frac{{{top}}}{{{NORM}}}", *sides))
    return display(*rows)


def f_written_out(solution: Solution, *, most_forms: int = 2) -> str:
    general = rf"\sum_i {ALPHA}_i y_i K(x_i, x) + b"
    if solution.w is not None:
        general = r"w \cdot \phi(x) + b" if is_mapped(solution) else r"w \cdot x + b"
    forms = _forms_of_f(solution)[:most_forms]
    sides, shown = [], []
    for form in forms:  # a form that follows a rounded one is only near it
        shown += [coefficient for coefficient, _ in form]
        sides.append([equals(*shown), *terms(form)])
    return chain("f(x)", ["=", general], *sides)


def _forms_of_f(solution: Solution) -> list[list[tuple[Number, str]]]:
    """Return the ways of writing f(x) out that are short enough, each as its terms."""
    features, support = solution.X.shape[1], solution.support
    constant = (solution.b, "")
    if solution.w is not None and short_features(solution) is not None:
        names = [_monomial([k], len(solution.w)) for k in range(len(solution.w))]
        names = [name.replace("x", "z") for name in names] if is_mapped(solution) else names
        return [[*zip(solution.w, names, strict=True), constant]]
    if solution.problem.kernel.straight:
        return []
    u, forms = (solution.alpha * solution.y)[support], []
    if is_small(solution):
        names = [f"K({sub('x', i)}, x)" for i in support]
        forms.append([*zip(u, names, strict=True), constant])
    # Multiply Σuᵢ K(xᵢ, x) out, if that is short. Σuᵢ = 0 leaves no constant term.
    terms = list(islice(solution.problem.kernel.monomials(features), MOST_MONOMIALS))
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
    if (given := solution.problem.feature_names) is None:
        return say("explain.coordinates")
    names = (
        say("explain.feature", x=f"x^{{({k + 1})}}", name=escape(name))
        for k, name in enumerate(given)
    )
    return say("explain.features", names=say("explain.comma").join(names))

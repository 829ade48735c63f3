"""From α to the classifier: w, b, the hyperplane and the decision function."""

import math
from collections import Counter

from svmlib.core.arithmetic import Number
from svmlib.core.roles import MARGIN_SV
from svmlib.teach.explain.latex import (
    chain,
    display,
    equals,
    escape,
    factor,
    linear,
    paragraphs,
    root_of,
    sub,
    table,
    terms,
    tex,
    times,
    times_point,
    value,
    vector,
)
from svmlib.teach.explain.step import (
    ALPHA,
    NORM,
    Step,
    inner,
    mapped,
    sentences,
)
from svmlib.teach.maths.candidate import (
    MOST_COORDINATES,
    Candidate,
    Result,
)
from svmlib.text import say


def normal(result: Result) -> Step:
    support, squared = result.support, result.norm_squared
    sides = [[equals(squared), tex(squared)]]
    if result.w is None:
        inner_sum = rf"\Big( \sum_i {ALPHA}_i y_i K(x_i, x_j) \Big)"
        if result.is_small:
            u, g = result.alpha_y, [result.score(j) for j in support]
            products = [(a, times(k)) for a, k in zip(u, g, strict=True)]
            sides = [[equals(u, *g), *terms(products)], [equals(u, *g, squared), tex(squared)]]
        sides.insert(0, ["=", rf"\sum_j {ALPHA}_j y_j {inner_sum}"])
    lead = say("explain.kernel_normal" if result.w is None else "explain.normal")
    rows = display(w_from_alpha(result), chain(f"{NORM}^2", *sides))
    return Step(say("explain.w_title"), paragraphs(lead, rows))


def w_from_alpha(found: Candidate) -> str:
    Z, u, support = found.short_features, found.alpha_y, found.support
    sides = [["=", rf"\sum_i {ALPHA}_i y_i {mapped(found, 'x_i')}"]]
    if found.is_small and Z is not None:
        vectors = map(times_point, Z[support])
        sides.append([equals(u, Z[support]), *terms(zip(u, vectors, strict=True))])
    elif found.is_small:
        names = [mapped(found, sub("x", i)) for i in support]
        sides.append([equals(u), *terms(zip(u, names, strict=True))])
    if found.w is not None:
        sign = equals(found.w[:MOST_COORDINATES], u if found.is_small else [])
        sides.append([sign, vector(found.w)])
    return chain("w", *sides)


def intercept(result: Result, *, known: bool = False) -> Step:
    """Find b, or check it if the margin equations have made it `known`."""
    margin = result.having(MARGIN_SV)
    if not len(margin):
        return Step(say("explain.b_title"), _from_inequalities(result))
    title = say("explain.b_check_title" if known else "explain.b_title")
    return Step(title, _from_margin_sv(result, margin[0]))


def _from_margin_sv(result: Result, j: int) -> str:
    x, y, b = sub("x", j), result.y[j], result.b
    sides = [["=", rf"{sub('y', j)} - \sum_i {ALPHA}_i y_i {inner(result, 'x_i', x)}"]]
    if result.is_small:
        u, K = result.alpha_y, result.products_with(j)
        products = [(-a, times(k)) for a, k in zip(u, K, strict=True)]
        sign = equals(u, K, b)
        sides.append([equals(u, K), *terms([(y, ""), *products])])
    else:
        sign = equals(g := result.score(j), b)
        sides.append([equals(g), f"{y} - {factor(tex(g))}"])
    bounds = f"{sub(ALPHA, j)} > 0" if result.is_hard else f"0 < {sub(ALPHA, j)} < C"
    lead = say("explain.b_from_margin", x=x, bounds=bounds)
    return paragraphs(lead, display(chain("b", *sides, [sign, tex(b)])))


def bounds_table(found: Candidate) -> str:
    """Where every α is 0 or C, turn each point's condition into a bound on b."""
    rows = []
    for i, at_c, is_floor, score, edge in found.bounds():
        left = linear([(found.y[i] * score, ""), (found.y[i], "b")])
        condition, bound = r"\le" if at_c else r"\ge", r"\ge" if is_floor else r"\le"
        cells = ["C" if at_c else "0", f"{left} {condition} 1", f"b {bound} {tex(edge)}"]
        rows.append([str(i + 1), *(f"${cell}$" for cell in cells)])
    heads = ["$i$", f"${ALPHA}_i$", say("explain.condition"), say("explain.bound")]
    return table(heads, rows)


def _from_inequalities(result: Result) -> str:
    cut = "" if result.is_small else say("explain.tightest")
    return paragraphs(say("explain.no_margin_sv"), cut, bounds_table(result), b_range(result))


def b_range(result: Result) -> str:
    low, high = result.solution.b_interval
    if low < high:
        interval = rf"{tex(low)} \le b \le {tex(high)}"
        return say("explain.b_interval", interval=interval, b=value("b", result.b))
    return say("explain.b_pinned", b=value("b", result.b))


def classifier(result: Result) -> Step:
    straight = result.problem.kernel.straight
    title = say("explain.hyperplane_title" if straight else "explain.boundary_title")
    if result.is_flat:
        return Step(title, no_hyperplane(result.b))
    widths = display(*(over_norm(top, result.norm_squared) for top in (1, 2)))
    lead = say("explain.width" if straight else "explain.kernel_width")
    return Step(title, paragraphs(display(f_written_out(result)), boundary(result), lead, widths))


def no_hyperplane(b: Number) -> str:
    parts = [say("explain.flat", b=value("f(x) = b", b), sign="+1" if b >= 0 else "-1")]
    if b == 0:
        parts.append(say("explain.flat_tie"))
    return sentences(*parts)


def boundary(result: Result) -> str:
    """Give the hyperplane's equation, and say what its letters are."""
    parts, forms = [], _forms_of_f(result)
    plane = "f(x) = 0"
    if result.short_features is not None:
        plane = f"{linear(forms[0])} {equals(*(c for c, _ in forms[0]))} 0"
    key = "explain.mapped_hyperplane" if result.is_mapped else "explain.hyperplane"
    parts.append(say("explain.boundary") if result.w is None else say(key, plane=plane))
    if any("x^{(" in symbol for form in forms for _, symbol in form):
        parts.append(_coordinates_note(result))
    if any("z" in symbol for form in forms for _, symbol in form):
        parts.append(say("explain.mapped_coordinates"))
    return sentences(*parts)


def over_norm(top: int, squared: Number) -> str:
    """Work out 1/‖w‖ or 2/‖w‖ from ‖w‖², as the rows of a `chain`."""
    sides = [[equals(squared), rf"\frac{{{top}}}{{\sqrt{{{tex(squared)}}}}}"]]
    exact = root_of(top**2 / squared)
    if exact is None:
        size = top / math.sqrt(squared)
        sides.append([equals(squared, size), tex(size)])
    else:
        sides.append([equals(squared), exact])
        if "sqrt" in exact:  # a paper may ask for either
            sides.append([r"\approx", f"{top / math.sqrt(squared):.4g}"])
    return chain(rf"\frac{{{top}}}{{{NORM}}}", *sides)


def f_written_out(found: Candidate, *, most_forms: int = 2) -> str:
    general = rf"\sum_i {ALPHA}_i y_i K(x_i, x) + b"
    if found.w is not None:
        general = r"w \cdot \phi(x) + b" if found.is_mapped else r"w \cdot x + b"
    forms = _forms_of_f(found)[:most_forms]
    sides, shown = [], []
    for form in forms:  # a form that follows a rounded one is only near it
        shown += [coefficient for coefficient, _ in form]
        sides.append([equals(*shown), *terms(form)])
    return chain("f(x)", ["=", general], *sides)


def _forms_of_f(found: Candidate) -> list[list[tuple[Number, str]]]:
    """Return the ways of writing f(x) out that are short enough, each as its terms."""
    features, support = found.X.shape[1], found.support
    constant = (found.b, "")
    if found.w is not None and found.short_features is not None:
        names = [_monomial([k], len(found.w)) for k in range(len(found.w))]
        names = [name.replace("x", "z") for name in names] if found.is_mapped else names
        return [[*zip(found.w, names, strict=True), constant]]
    if found.problem.kernel.straight:
        return []
    u, forms = found.alpha_y, []
    if found.is_small:
        names = [f"K({sub('x', i)}, x)" for i in support]
        forms.append([*zip(u, names, strict=True), constant])
    if monomials := found.multiplied_out():
        forms.append([*((size, _monomial(axes, features)) for size, axes in monomials), constant])
    return forms


def _monomial(axes: list[int], features: int) -> str:
    factors = []
    for axis, power in Counter(axes).items():
        x = "x" if features == 1 else f"x^{{({axis + 1})}}"
        base = x if features == 1 else f"({x})"
        factors.append(x if power == 1 else f"{base}^{power}")
    return " ".join(factors)


def _coordinates_note(result: Result) -> str:
    if (given := result.problem.feature_names) is None:
        return say("explain.coordinates")
    names = (
        say("explain.feature", x=f"x^{{({k + 1})}}", name=escape(name))
        for k, name in enumerate(given)
    )
    return say("explain.features", names=say("explain.comma").join(names))

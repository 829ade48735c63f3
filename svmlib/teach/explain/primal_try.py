"""One try of the primal method, in words."""

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.roles import MARGIN_SV
from svmlib.teach.explain.classifier import bounds_table
from svmlib.teach.explain.elimination import elimination
from svmlib.teach.explain.latex import (
    bracketed,
    chain,
    display,
    equals,
    linear,
    paragraphs,
    sub,
    terms,
    tex,
    times_point,
    value,
    vector,
)
from svmlib.teach.explain.step import ALPHA, in_text, mapped, margin_of, points, w_names
from svmlib.teach.maths.primal import (
    Needed,
    SumForW,
    alpha_from_w,
    line_from_margins,
    margins_fix_the_line,
    sum_for_w,
    w_in_alpha,
)
from svmlib.teach.maths.rounding import tidy
from svmlib.teach.maths.tries import Try
from svmlib.text import say


def working(found: Try) -> str:
    """Find w and b, and then whatever decides whether the guess holds."""
    w_sum = sum_for_w(found)
    if not found.equations.free:
        return _with_no_margin_sv(found, w_sum)
    alpha_decides = found.fault is None or found.fault.is_in_alpha
    if margins_fix_the_line(found):
        parts = [_from_margins(found, w_sum)]
        if alpha_decides:
            parts.append(_recover_alpha(found, w_sum))
    else:
        parts = [_from_multipliers(found, w_sum, alpha_decides)]
    if not alpha_decides:
        parts.append(_other_points(found))
    elif found.fault is None:
        parts += [say("explain.geo_alpha_holds"), display(in_full(ALPHA, w_sum.alpha))]
    return paragraphs(*parts)


def _with_no_margin_sv(found: Try, w_sum: SumForW) -> str:
    side = written_sum(found, w_sum, w_sum.w)
    parts = [say("explain.geo_no_margin"), display(chain("w", side, [side[0], vector(w_sum.w)]))]
    if found.fault:
        parts += [say("explain.geo_bounds"), bounds_table(found)]
    return paragraphs(*parts)


def _from_margins(found: Try, w_sum: SumForW) -> str:
    return paragraphs(
        say("explain.geo_enough", x=mapped(found, "x_j")),
        _solved(line_from_margins(found), [*w_names(len(w_sum.w)), "b"], found.equations.points),
        _line(found, w_sum),
    )


def _recover_alpha(found: Try, w_sum: SumForW) -> str:
    rows = [chain(vector(w_sum.w), written_sum(found, w_sum, w_sum.w))]
    if w_sum.balance.any():  # otherwise the symmetry ensures it
        rows.append(f"0 &{equals(w_sum.balance)} {affine(w_sum.balance, alpha_names(w_sum))}")
    return paragraphs(
        say("explain.geo_recover", x=mapped(found, "x_i")),
        choice(w_sum),
        display(*rows),
        say("explain.geo_by_coordinate"),
        _solved(alpha_from_w(w_sum), alpha_names(w_sum), []),
    )


def _from_multipliers(found: Try, w_sum: SumForW, alpha_decides: bool) -> str:
    """Too few margin SVs fix the hyperplane, so first write w in terms of their α."""
    removed, slopes, forms, equations = w_in_alpha(found, w_sum)
    names, margin = alpha_names(w_sum), found.equations.points
    kept = [name for k, name in enumerate(names) if k != removed]
    sum_row = chain("w", written_sum(found, w_sum))
    w_row = f"w &{equals(forms)} {bracketed([affine(form, kept) for form in forms.T])}"

    parts = [say("explain.geo_too_few", x=mapped(found, "x_i")), choice(w_sum)]
    if removed is None:
        parts.append(display(sum_row, w_row))
    else:
        equation = f"{names[removed]} {equals(slopes)} {affine(slopes, kept)}"
        parts += [display(sum_row), say("explain.geo_remove", equation=equation), display(w_row)]
    if found.problem.kernel.straight and not w_sum.known and sorted(found.y[margin]) == [-1, 1]:
        parts.append(say("explain.geo_pair", one=points(margin[:1]), other=points(margin[1:])))
    parts += [
        say("explain.geo_put_in", x=mapped(found, "x_j")),
        _solved(equations, [*kept, "b"], margin),
        _line(found, w_sum),
    ]
    if removed is not None and kept and alpha_decides:
        alpha = value(names[removed], w_sum.alpha[w_sum.free[removed][0]])
        parts.append(say("explain.geo_restored", alpha=alpha))
    return paragraphs(*parts)


def alpha_names(w_sum: SumForW) -> list[str]:
    return [sub(ALPHA, group[0]) for group in w_sum.free]


def written_sum(found: Try, w_sum: SumForW, *beside: Array) -> list[str]:
    """Write Σαᵢyᵢxᵢ with the points' coordinates, as a side of a `chain` that shows `beside`."""
    Z, y = found.problem.features, found.y
    unknown = {i: sub(ALPHA, group[0]) for group in w_sum.free for i in group}
    pairs = {i: (y[i], f"{name} {times_point(Z[i])}") for i, name in unknown.items()}
    pairs |= {i: (y[i] * w_sum.alpha[i], times_point(Z[i])) for i in w_sum.known}
    used = sorted(pairs)
    return [equals(Z[used], w_sum.alpha[w_sum.known], *beside), *terms(pairs[i] for i in used)]


def choice(w_sum: SumForW) -> str:
    values = r", \quad ".join(value(sub(ALPHA, i), w_sum.alpha[i]) for i in w_sum.chosen)
    return say("explain.geo_choice", values=values) if values else ""


def _line(found: Try, w_sum: SumForW) -> str:
    b = tidy(np.array([found.b]), 1)[0]
    return say("explain.geo_line", w=in_full("w", w_sum.w), b=value("b", b))


def _other_points(found: Try) -> str:
    others = np.flatnonzero(found.roles != MARGIN_SV).tolist()
    values = in_text(value(margin_of(i), found.margins[i]) for i in others)
    return say("explain.geo_others", values=values)


def _solved(system: Needed, unknowns: list[str], of_points: list[int]) -> str:
    if system.elimination is None:
        return say("explain.geo_too_close")
    labels = [sub("x", of_points[k]) for k in system.used] if of_points else []
    spare = say("explain.geo_spare") if system.has_spare else ""
    return paragraphs(elimination(system.elimination, unknowns, labels), spare)


def affine(coefficients: Array, names: list[str]) -> str:
    """Write a constant, which is the last coefficient, plus multiples of the unknowns."""
    return linear([(coefficients[-1], ""), *zip(coefficients[:-1], names, strict=True)])


def in_full(symbol: str, numbers: Array) -> str:
    """`vector` would cut a long α short."""
    return f"{symbol} {equals(numbers)} {bracketed([tex(number) for number in numbers])}"

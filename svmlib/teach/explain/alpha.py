"""The way to α by hand: guess the roles, then solve the equations that they imply."""

import numpy as np

from svmlib.core.engine.arithmetic import Array
from svmlib.core.engine.gram import GramSpace
from svmlib.core.engine.linear import LinearSpace
from svmlib.core.solution import Solution, kernel_of
from svmlib.teach.explain.board import (
    ALPHA,
    MOST_LISTED,
    Step,
    by_role,
    has_short_w,
    inner,
    inner_products,
    is_flat,
    is_hard,
    is_small,
    points,
)
from svmlib.teach.explain.latex import (
    NOISE,
    chain,
    display,
    equals,
    linear,
    paragraphs,
    sub,
    terms,
    tex,
    total,
    value,
    wrap,
)
from svmlib.text import say


def guess(solution: Solution) -> Step:
    non, margin, noise = by_role(solution)
    if not is_small(solution):
        lead = "explain.guess_large"
    elif is_flat(solution):
        lead = "explain.guess_flat"
    elif not kernel_of(solution).straight or solution.X.shape[1] > 2:
        lead = "explain.guess_blind"
    else:
        lead = "explain.guess_hard" if is_hard(solution) else "explain.guess_soft"
    kinds = [
        ("explain.guess_hard_margin" if is_hard(solution) else "explain.guess_margin", margin),
        ("explain.guess_noise", noise),
        ("explain.guess_non", non),
    ]
    name = points if is_small(solution) else len
    lines = ["- " + say(key, points=name(group)) for key, group in kinds if len(group)]
    if not is_small(solution):
        return Step(say("explain.roles_title"), paragraphs(say(lead), "\n".join(lines)))
    body = paragraphs(say(lead), "\n".join(lines), say("explain.guess_checked"))
    return Step(say("explain.guess_title"), body)


def multipliers(solution: Solution) -> Step:
    non, margin, noise = by_role(solution)
    if not len(margin):
        parts = _all_on_bounds(solution, noise)
    elif is_small(solution):
        known = [_fixed(non, "0"), _fixed(noise, value("C", solution.C))]
        given = say("explain.comma").join(filter(None, known))
        parts = [
            _margin_rule(solution),
            say("explain.substitute", known=given) if given else say("explain.numbers"),
            _margin_equations(solution, margin, noise),
            say("explain.constants") if len(noise) else "",
            *_solved(solution, margin),
        ]
    else:
        listed = [value(sub(ALPHA, i), solution.alpha[i]) for i in margin[:MOST_LISTED]]
        parts = [
            _margin_rule(solution),
            say("explain.large_system", count=len(margin) + 1),
            display(r", \quad ".join(listed + [r"\dots"] * (len(margin) > MOST_LISTED))),
            "" if solution.alpha_unique else say("explain.not_unique"),
        ]
    if is_small(solution):
        entries = [f"{tex(a)}," for a in solution.alpha]
        size = r"\Big" if r"\frac" in "".join(entries) else ""
        entries[0], entries[-1] = f"{size}( {entries[0]}", f"{entries[-1][:-1]} {size})"
        parts.append(display(chain(ALPHA, [equals(solution.alpha), *entries])))
    return Step(say("explain.alpha_title"), paragraphs(*parts))


def _fixed(indices: Array, bound: str) -> str:
    return f"${' = '.join(sub(ALPHA, i) for i in indices)} = {bound}$" if len(indices) else ""


def _margin_rule(solution: Solution) -> str:
    return say("explain.margin_rule", inner=inner(solution, "x_i", "x_j"))


def _all_on_bounds(solution: Solution, noise: Array) -> list[str]:
    parts, balance = [say("explain.no_equations")], rf"\sum_i {ALPHA}_i y_i"
    if not is_small(solution):
        return [*parts, display(rf"{balance} = {len(noise) // 2} C - {len(noise) // 2} C = 0")]
    summands = terms((solution.C * solution.y[i], "") for i in noise)
    return [*parts, display(chain(balance, [equals(solution.C), *summands], ["=", "0"]))]


def _margin_equations(solution: Solution, margin: Array, noise: Array) -> str:
    """Write f(xⱼ) = yⱼ for each margin SV, and Σαᵢyᵢ = 0. The noise SVs add up to a constant."""
    y, unknowns = solution.y, [sub(ALPHA, i) for i in margin]
    K = inner_products(solution, margin, np.arange(len(y)))
    fixed = solution.alpha[noise] * y[noise]
    rows = []
    for j, products in zip(margin, K, strict=True):
        coefficients, constant = y[margin] * products[margin], total(fixed * products[noise])
        left = terms([*zip(coefficients, unknowns, strict=True), (constant, ""), (1, "b")])
        right = f"{equals(coefficients, constant)} {y[j]}"
        rows.append(rf"{sub('x', j)}: \quad & {wrap([*left, right])}")
    left = terms([*zip(y[margin], unknowns, strict=True), (total(fixed), "")])
    rows.append(rf"\textstyle\sum_i {ALPHA}_i y_i: \quad & {wrap(left)} {equals(total(fixed))} 0")
    return display(*rows)


def _solved(solution: Solution, margin: Array) -> list[str]:
    bounds = rf"{ALPHA}_i > 0" if is_hard(solution) else rf"0 < {ALPHA}_i < C"
    b = f"${value('b', solution.b)}$"
    if solution.alpha_unique:
        found = [f"${value(sub(ALPHA, i), solution.alpha[i])}$" for i in margin]
        return [say("explain.solved", values=say("explain.comma").join([*found, b]), bounds=bounds)]
    free, family = _family(solution, margin)
    box = rf"{ALPHA}_i \ge 0" if is_hard(solution) else rf"0 \le {ALPHA}_i \le C"
    names = say("explain.comma").join(f"${sub(ALPHA, i)}$" for i in free)
    choice = say("explain.comma").join(f"${value(sub(ALPHA, i), solution.alpha[i])}$" for i in free)
    return [
        say("explain.dependent", b=b, free=names),
        display(*family),
        say("explain.choose", box=box, choice=choice),
    ]


def _family(solution: Solution, margin: Array) -> tuple[Array, list[str]]:
    """Return the multipliers that may be chosen freely, and the others in terms of them."""
    X, y, alpha = solution.X, solution.y, solution.alpha
    space = LinearSpace(X, X[0]) if has_short_w(solution) else GramSpace(X, kernel_of(solution))
    members = sorted(space.span(margin, []))
    free = np.setdiff1d(margin, members)
    # Each free point is an affine combination of the members, so it can take over their weight.
    shares, _ = space.basis(members).express(free)
    if X.dtype != object:
        shares = np.where(np.abs(shares) > NOISE, shares, 0)
    rows = []
    for m, share in zip(members, shares.T, strict=True):
        slopes = -y[m] * y[free] * share
        constant = total(np.append(-slopes * alpha[free], alpha[m]))
        right = linear([(constant, ""), *zip(slopes, (sub(ALPHA, i) for i in free), strict=True)])
        rows.append(f"{sub(ALPHA, m)} &{equals(constant, slopes)} {right}")
    return free, rows

"""From roles to α: the margin equations, and the steps for roles that come from the solver."""

from collections.abc import Sequence

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.engine.gram import GramSpace
from svmlib.core.engine.linear import LinearSpace
from svmlib.core.roles import MARGIN_SV, NOISE_SV, role_codes
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import (
    ALPHA,
    MOST_LISTED,
    Step,
    by_role,
    inner,
    inner_products,
    is_hard,
    is_small,
    points,
    short_features,
    sketch_of,
)
from svmlib.teach.explain.elimination import elimination, numbered
from svmlib.teach.explain.latex import (
    NOISE,
    chain,
    display,
    equals,
    linear,
    paragraphs,
    sub,
    tex,
    total,
    value,
)
from svmlib.teach.explain.search import NOISE as SEARCH_NOISE
from svmlib.teach.explain.search import Group, agree, only_solution
from svmlib.text import say

MOST_UNKNOWNS = 6  # in an elimination that is written out


def guess(solution: Solution) -> Step:
    non, margin, noise = by_role(solution)
    lead = "explain.from_solver" if is_small(solution) else "explain.guess_large"
    kinds = [
        ("explain.guess_hard_margin" if is_hard(solution) else "explain.guess_margin", margin),
        ("explain.guess_noise", noise),
        ("explain.guess_non", non),
    ]
    name = points if is_small(solution) else len
    lines = ["- " + say(key, points=name(group)) for key, group in kinds if len(group)]
    picture = None
    if is_small(solution):
        picture = sketch_of(solution, roles=role_codes(solution.alpha, solution.C))
    return Step(say("explain.roles_title"), paragraphs(say(lead), "\n".join(lines)), picture)


def multipliers(solution: Solution) -> Step:
    _, margin, _ = by_role(solution)
    if not len(margin):
        parts = [all_on_bounds(solution)]
    elif is_small(solution):
        roles, singles = role_codes(solution.alpha, solution.C), [(int(i),) for i in margin]
        parts = [margin_rule(solution), solving(solution, roles, singles)]
        if not solution.alpha_unique:
            parts += _choice(solution, margin)
    else:
        listed = [value(sub(ALPHA, i), solution.alpha[i]) for i in margin[:MOST_LISTED]]
        parts = [
            margin_rule(solution),
            say("explain.large_system", count=len(margin) + 1),
            display(r", \quad ".join(listed + [r"\dots"] * (len(margin) > MOST_LISTED))),
            "" if solution.alpha_unique else say("explain.not_unique"),
        ]
    if is_small(solution):
        parts += [say("explain.altogether"), alpha_vector(solution)]
    return Step(say("explain.alpha_title"), paragraphs(*parts))


def alpha_vector(solution: Solution) -> str:
    entries = [f"{tex(a)}," for a in solution.alpha]
    size = r"\Big" if r"\frac" in "".join(entries) else ""
    entries[0], entries[-1] = f"{size}( {entries[0]}", f"{entries[-1][:-1]} {size})"
    return display(chain(ALPHA, [equals(solution.alpha), *entries]))


def margin_rule(solution: Solution) -> str:
    return say("explain.margin_rule", inner=inner(solution, "x_i", "x_j"))


def all_on_bounds(solution: Solution) -> str:
    noise, balance = solution.support, rf"\sum_i {ALPHA}_i y_i"
    row = rf"{balance} = {len(noise) // 2} C - {len(noise) // 2} C = 0"
    return paragraphs(say("explain.no_equations"), display(row.replace(" 1 C", " C")))


def solving(solution: Solution, roles: Array, groups: Sequence[Group]) -> str:
    """Write f(xⱼ) = yⱼ for the points on the margin lines and Σαᵢyᵢ = 0, and solve them.

    The points of a group share the α of its first. `solution` holds the α and b that come out.
    """
    y, noise = solution.y, np.flatnonzero(roles == NOISE_SV)
    free = [list(group) for group in groups if roles[group[0]] == MARGIN_SV]
    # Alike points of one class have the same f, so one of them stands for all.
    chosen = sorted({next(i for i in g if y[i] == y[j]) for g in free for j in g})
    K = inner_products(solution, np.array(chosen), np.arange(len(y)))
    one, fixed = type(solution.b)(1), solution.alpha[noise] * y[noise]

    def row(products: Array, b: int, right: int) -> list[Number]:
        known = total(np.append(-fixed * products[noise], right * one))
        return [one * n for n in (*(total(y[g] * products[g]) for g in free), b, known)]

    rows = [row(products, 1, int(y[j])) for j, products in zip(chosen, K, strict=True)]
    labels = [sub("x", j) for j in chosen]
    parts = [say("explain.equations", inner=inner(solution, "x_i", "x_j"))]
    parts += [say("explain.one_of_each")] * (len(free) < sum(map(len, free)))
    if any(balance := row(np.full(len(y), one), 0, 0)):
        rows.append(balance)
        labels.append(rf"\textstyle\sum_i {ALPHA}_i y_i")
    else:
        parts.append(say("explain.balanced"))
    parts += [say("explain.constants", C=value("C", solution.C))] * bool(len(noise))
    lead = say("explain.space").join(parts)
    system: Array = np.array(rows)
    unknowns = [*(sub(ALPHA, g[0]) for g in free), "b"]
    values = [*(solution.alpha[g[0]] for g in free), solution.b]
    # Elimination is left out where it is long, has no single answer or loses the floats' digits.
    found = only_solution(system.copy(), 0 if system.dtype == object else SEARCH_NOISE)
    if found is not None and len(unknowns) <= MOST_UNKNOWNS and agree(found, np.array(values)):
        return paragraphs(lead, elimination(system, unknowns, labels))
    listed = say("explain.comma").join(f"${v}$" for v in map(value, unknowns, values))
    end = say("explain.solved", values=listed) if found is not None or solution.alpha_unique else ""
    return paragraphs(lead, numbered(system, unknowns, labels), end)


def other_optima(solution: Solution) -> str:
    """Give every optimal α, where there is more than one."""
    _, margin, _ = by_role(solution)
    free, family = _family(solution, margin)
    names = say("explain.comma").join(f"${sub(ALPHA, i)}$" for i in free)
    lead = say("explain.other_alphas", points=points(margin), free=names)
    return paragraphs(lead, display(*family), say("explain.any_choice", box=_box(solution)))


def _box(solution: Solution) -> str:
    return rf"{ALPHA}_i \ge 0" if is_hard(solution) else rf"0 \le {ALPHA}_i \le C"


def _choice(solution: Solution, margin: Array) -> list[str]:
    b = f"${value('b', solution.b)}$"
    free, family = _family(solution, margin)
    names = say("explain.comma").join(f"${sub(ALPHA, i)}$" for i in free)
    choice = say("explain.comma").join(f"${value(sub(ALPHA, i), solution.alpha[i])}$" for i in free)
    return [
        say("explain.dependent", b=b, free=names),
        display(*family),
        say("explain.any_choice", box=_box(solution)),
        say("explain.choose", choice=choice),
    ]


def _family(solution: Solution, margin: Array) -> tuple[Array, list[str]]:
    """Return the multipliers that may be chosen freely, and the others in terms of them."""
    X, y, alpha = solution.X, solution.y, solution.alpha
    Z = short_features(solution)
    space = GramSpace(X, solution.problem.kernel) if Z is None else LinearSpace(Z, Z[0])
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

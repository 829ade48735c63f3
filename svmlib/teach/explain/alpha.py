"""From roles to α: the margin equations, and the steps for roles that come from the solver."""

from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.teach.explain.elimination import elimination, numbered
from svmlib.teach.explain.latex import chain, display, equals, linear, paragraphs, sub, tex, value
from svmlib.teach.explain.step import (
    ALPHA,
    MOST_LISTED,
    Step,
    in_text,
    inner,
    points,
    sentences,
    sketch_of,
)
from svmlib.teach.maths.candidate import Candidate, Result
from svmlib.teach.maths.dual import Family, dual_working, family_of
from svmlib.teach.maths.tries import Try, solvers_try
from svmlib.text import say


def solvers_roles(result: Result) -> Step:
    keys = {
        MARGIN_SV: "explain.guess_hard_margin" if result.is_hard else "explain.guess_margin",
        NOISE_SV: "explain.guess_noise",
        NON_SV: "explain.guess_non",
    }
    name = points if result.is_small else len
    lines = [
        "- " + say(key, points=name(result.having(role)))
        for role, key in keys.items()
        if role in result.roles
    ]
    lead = say("explain.from_solver" if result.is_small else "explain.guess_large")
    picture = sketch_of(result, roles=result.roles) if result.is_small else None
    return Step(say("explain.roles_title"), paragraphs(lead, "\n".join(lines)), picture)


def multipliers(result: Result) -> Step:
    margin, is_unique = result.having(MARGIN_SV), result.solution.alpha_unique
    if not len(margin):
        parts = [all_on_bounds(result)]
    elif result.is_small:
        parts = [margin_rule(result), solving(solvers_try(result), may_be_many=not is_unique)]
        if not is_unique:
            parts += _choice(result)
    else:
        values = [value(sub(ALPHA, i), result.alpha[i]) for i in margin[:MOST_LISTED]]
        if len(margin) > MOST_LISTED:
            values.append(r"\dots")
        parts = [
            margin_rule(result),
            say("explain.large_system", count=len(margin) + 1),
            display(r", \quad ".join(values)),
        ]
        if not is_unique:
            parts.append(say("explain.not_unique"))
    if result.is_small:
        parts += [say("explain.altogether"), alpha_vector(result)]
    return Step(say("explain.alpha_title"), paragraphs(*parts))


def alpha_vector(result: Result) -> str:
    entries = [f"{tex(a)}," for a in result.alpha]
    size = r"\Big" if r"\frac" in "".join(entries) else ""
    entries[0], entries[-1] = f"{size}( {entries[0]}", f"{entries[-1][:-1]} {size})"
    return display(chain(ALPHA, [equals(result.alpha), *entries]))


def margin_rule(result: Result) -> str:
    return say("explain.margin_rule", inner=inner(result, "x_i", "x_j"))


def all_on_bounds(found: Candidate) -> str:
    each_class = linear([(len(found.support) // 2, "C")])
    row = rf"\sum_i {ALPHA}_i y_i = {each_class} - {each_class} = 0"
    return paragraphs(say("explain.no_equations"), display(row))


def solving(found: Try, *, may_be_many: bool = False) -> str:
    """Write the margin equations and solve them. If they have many solutions, say none."""
    work = dual_working(found)
    unknowns = [*(sub(ALPHA, i) for i in work.unknowns), "b"]
    labels = [sub("x", j) for j in work.points]
    lead = [say("explain.equations", inner=inner(found, "x_i", "x_j"))]
    if len(work.unknowns) < len(found.equations.points):
        lead.append(say("explain.one_of_each"))
    if len(work.rows) > len(work.points):
        labels.append(rf"\textstyle\sum_i {ALPHA}_i y_i")
    else:
        lead.append(say("explain.balanced"))
    if NOISE_SV in found.roles:
        lead.append(say("explain.constants", C=value("C", found.C)))

    if work.elimination:
        return paragraphs(sentences(*lead), elimination(work.elimination, unknowns, labels))
    parts = [sentences(*lead), numbered(work.rows, unknowns, labels)]
    if work.is_single or not may_be_many:
        parts.append(say("explain.solved", values=in_text(map(value, unknowns, work.values))))
    return paragraphs(*parts)


def other_optima(result: Result) -> str:
    """Give every optimal α, where there is more than one."""
    family = family_of(result)
    free = in_text(sub(ALPHA, i) for i in family.free)
    lead = say("explain.other_alphas", points=points(result.having(MARGIN_SV)), free=free)
    return paragraphs(lead, _family(result, family))


def _choice(result: Result) -> list[str]:
    family = family_of(result)
    names = [sub(ALPHA, i) for i in family.free]
    return [
        say("explain.dependent", b=f"${value('b', result.b)}$", free=in_text(names)),
        _family(result, family),
        say("explain.choose", choice=in_text(map(value, names, result.alpha[family.free]))),
    ]


def _family(result: Result, family: Family) -> str:
    names, rows = [sub(ALPHA, i) for i in family.free], []
    for i, (constant, slopes) in family.others.items():
        right = linear([(constant, ""), *zip(slopes, names, strict=True)])
        rows.append(f"{sub(ALPHA, i)} &{equals(constant, slopes)} {right}")
    box = rf"{ALPHA}_i \ge 0" if result.is_hard else rf"0 \le {ALPHA}_i \le C"
    return paragraphs(display(*rows), say("explain.any_choice", box=box))

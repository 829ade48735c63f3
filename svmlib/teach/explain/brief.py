"""The answer as a good student hands it in: the roles, their equations, the check and the result.

It has no failed guess, and leaves out the steps of each elimination.
"""

from collections.abc import Callable

from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.core.solution import Solution
from svmlib.teach.explain.alpha import multipliers, solvers_roles
from svmlib.teach.explain.checks import kkt, written_margin
from svmlib.teach.explain.classifier import (
    b_range,
    boundary,
    f_written_out,
    intercept,
    no_hyperplane,
    over_norm,
    w_from_alpha,
)
from svmlib.teach.explain.elimination import numbered
from svmlib.teach.explain.latex import (
    bracketed,
    chain,
    display,
    equals,
    paragraphs,
    stated,
    sub,
    tex,
    value,
    vector,
)
from svmlib.teach.explain.primal_try import affine, alpha_names, choice, in_full, written_sum
from svmlib.teach.explain.problem import label_sentence
from svmlib.teach.explain.step import (
    ALPHA,
    XI,
    Step,
    in_text,
    inner,
    mapped,
    margin_of,
    points,
    sentences,
    sketch_of,
    w_names,
)
from svmlib.teach.explain.substitution import finding_alpha
from svmlib.teach.maths.candidate import Result
from svmlib.teach.maths.dual import dual_working
from svmlib.teach.maths.equations import margin_rows
from svmlib.teach.maths.primal import margins_fix_the_line, sum_for_w, w_in_alpha
from svmlib.teach.maths.search import worked_result
from svmlib.teach.maths.tries import Try, solvers_try
from svmlib.text import say


def brief_dual(solution: Solution) -> list[Step]:
    result = worked_result(solution)
    if not result.is_small:
        return [solvers_roles(result), multipliers(result), kkt(result), _result(result)]
    return _by_hand(result, _by_the_dual)


def brief_primal(solution: Solution) -> list[Step]:
    return _by_hand(worked_result(solution), _by_the_primal)


def brief_substitution(solution: Solution) -> list[Step]:
    result = worked_result(solution)
    normal = Step(say("explain.w_title"), display(w_from_alpha(result)))
    return [*finding_alpha(result), normal, intercept(result), _result(result)]


def _by_hand(result: Result, solve: Callable[[Try], list[str]]) -> list[Step]:
    parts = solve(solvers_try(result)) if MARGIN_SV in result.roles else _from_bounds(result)
    return [
        _roles(result),
        Step(say("explain.brief_solve_title"), paragraphs(*parts)),
        _check(result),
        _result(result),
    ]


def _roles(result: Result) -> Step:
    """Name the support vectors with their coordinates and labels, which the equations use."""

    def described(i: int) -> str:
        x = vector(result.problem.coordinates[i], stated)
        name = mapped(result, sub("x", i)) if result.is_mapped else sub("x", i)
        return say("explain.brief_point", x=f"{name} = {x}", y=f"{sub('y', i)} = {result.y[i]:+d}")

    keys = {MARGIN_SV: "explain.brief_margin", NOISE_SV: "explain.brief_noise"}
    parts = label_sentence(result.problem)
    for role, key in keys.items():
        if role in result.roles:
            named = say("explain.comma").join(map(described, result.having(role)))
            parts.append(say(key, points=named, C=stated(result.C)))
    if NON_SV in result.roles:
        parts.append(say("explain.brief_non"))
    picture = sketch_of(result, line=True, roles=result.roles)
    return Step(say("explain.roles_title"), sentences(*parts), picture)


def _by_the_dual(found: Try) -> list[str]:
    work = dual_working(found)
    unknowns = [*(sub(ALPHA, i) for i in work.unknowns), "b"]
    labels = [*(sub("x", j) for j in work.points), rf"\textstyle\sum_i {ALPHA}_i y_i"]
    key = "explain.solved" if work.is_single else "explain.brief_one_solution"
    parts = [
        say("explain.brief_dual", inner=inner(found, "x_i", "x_j")),
        numbered(work.rows, unknowns, labels),
        say(key, values=in_text(map(value, unknowns, work.values))),
    ]
    return parts if found.w is None else [*parts, display(w_from_alpha(found))]


def _by_the_primal(found: Try) -> list[str]:
    w_sum, margin = sum_for_w(found), found.equations.points
    x_i, x_j, labels = mapped(found, "x_i"), mapped(found, "x_j"), [sub("x", j) for j in margin]
    names = alpha_names(w_sum)
    alphas = in_text(map(value, names, (w_sum.alpha[group[0]] for group in w_sum.free)))
    line = in_text([in_full("w", w_sum.w), value("b", found.b)])
    if margins_fix_the_line(found):
        y = found.equations.y
        rows = margin_rows(y, found.problem.features[margin], 0 * y)
        return [
            say("explain.brief_primal", x=x_j),
            numbered(rows, [*w_names(len(w_sum.w)), "b"], labels),
            sentences(say("explain.solved", values=line), say("explain.brief_recover", x=x_i)),
            display(chain(vector(w_sum.w), written_sum(found, w_sum, w_sum.w))),
            sentences(*filter(None, [choice(w_sum), say("explain.brief_gives", values=alphas)])),
        ]
    removed, slopes, forms, equations = w_in_alpha(found, w_sum)
    kept = [name for k, name in enumerate(names) if k != removed]
    assert removed is not None  # each margin SV has its own α here
    balance = f"{names[removed]} {equals(slopes)} {affine(slopes, kept)}"
    w = [equals(forms), bracketed([affine(form, kept) for form in forms.T])]
    lead = say("explain.brief_sum", balance=balance, x=x_i)
    return [
        sentences(*filter(None, [choice(w_sum), lead])),
        display(chain("w", written_sum(found, w_sum), w)),
        say("explain.brief_primal", x=x_j),
        numbered(equations.rows, [*kept, "b"], labels),
        say("explain.brief_gives", values=say("explain.comma").join([alphas, line])),
    ]


def _from_bounds(result: Result) -> list[str]:
    bounds = [
        say(
            "explain.brief_bound",
            point=points([i]),
            bound=rf"b \{'ge' if is_floor else 'le'} {tex(edge)}",
        )
        for i, _, is_floor, _, edge in result.bounds()
    ]
    parts = [] if result.w is None else [display(w_from_alpha(result))]
    return [
        *parts,
        say("explain.brief_bounds", bounds=say("explain.semicolon").join(bounds)),
        b_range(result),
    ]


def _check(result: Result) -> Step:
    lines = []
    if MARGIN_SV in result.roles:
        box = rf"{ALPHA}_i > 0" if result.is_hard else rf"0 < {ALPHA}_i < C"
        lines.append(say("explain.brief_check_margin", box=box))
    for role, key in {
        NOISE_SV: "explain.brief_check_noise",
        NON_SV: "explain.brief_check_non",
    }.items():
        if role in result.roles:
            values = (
                f"{margin_of(i)} {equals(result.margin(i))} {written_margin(result, i)}"
                for i in result.having(role)
            )
            lines.append(say(key, values=in_text(values)))
    body = paragraphs("\n".join(f"- {line} ✓" for line in lines), say("explain.brief_optimal"))
    return Step(say("explain.brief_check_title"), body)


def _result(result: Result) -> Step:
    found = [] if result.w is None else [f"w {equals(result.w)} {vector(result.w)}"]
    found.append(value("b", result.b))
    if result.is_small:
        found.insert(0, in_full(ALPHA, result.alpha))
        if not result.is_hard:
            found.append(in_full(XI, result.solution.slack))
    said = [say("explain.brief_result", values=in_text(found))]
    if not result.solution.alpha_unique:
        said.append(say("explain.one_of_many"))
    if result.is_flat:
        return Step(
            say("explain.brief_result_title"), paragraphs(sentences(*said), no_hyperplane(result.b))
        )
    f = "" if result.short_features is not None else display(f_written_out(result, most_forms=1))
    width = over_norm(2, result.norm_squared).replace("&", "").replace(" \\\\\n", " ")
    closing = sentences(boundary(result), say("explain.brief_width", width=width))
    return Step(say("explain.brief_result_title"), paragraphs(sentences(*said), f, closing))

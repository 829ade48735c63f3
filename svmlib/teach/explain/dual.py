"""The dual method: Li Hang's learning algorithm, with the search for α written out."""

import numpy as np

from svmlib.core.roles import MARGIN_SV, NON_SV, role_codes
from svmlib.core.solution import Solution
from svmlib.teach.explain.alpha import (
    all_on_bounds,
    alpha_vector,
    margin_rule,
    multipliers,
    other_optima,
    solvers_roles,
    solving,
)
from svmlib.teach.explain.checks import duality, kkt, slack_and_roles
from svmlib.teach.explain.classifier import (
    bounds_table,
    classifier,
    f_written_out,
    intercept,
    normal,
    w_from_alpha,
)
from svmlib.teach.explain.latex import display, paragraphs, table, tex
from svmlib.teach.explain.problem import dual, primal, products
from svmlib.teach.explain.step import ALPHA, Step, points, sketch_of
from svmlib.teach.explain.story import (
    fault_and_repair,
    guess_sentence,
    start_sentence,
    symmetry_sentence,
    try_picture,
)
from svmlib.teach.maths.candidate import Result
from svmlib.teach.maths.search import Story, search
from svmlib.teach.maths.tries import Try
from svmlib.text import say


def dual_steps(solution: Solution) -> list[Step]:
    if story := search(solution):
        result = story.result
        tries = [dual_try(story, found, number) for number, found in enumerate(story.tries, 1)]
        finding = [_plan(story), *tries]
    else:
        result = Result.of(solution)
        finding = [solvers_roles(result), multipliers(result)]
    return [
        primal(result, constraints=False),
        products(result),
        dual(result, expanded=False),
        *finding,
        normal(result),
        intercept(result, known=result.is_small),
        classifier(result),
        slack_and_roles(result),
        kkt(result),
        duality(result),
    ]


def _plan(story: Story) -> Step:
    result, Z = story.result, story.result.short_features
    parts = [say("explain.plan_hard" if result.is_hard else "explain.plan_soft")]
    if any(found.equations.free for found in story.tries):
        parts.append(margin_rule(result))
    parts += [symmetry_sentence(story), start_sentence(story)]
    if result.is_mapped and Z is not None and Z.shape[1] <= 2:
        parts.append(say("explain.mapped_pictures"))
    picture = sketch_of(result, marked=story.tries[0].having(MARGIN_SV))
    return Step(say("explain.plan_title"), paragraphs(*parts), picture)


def dual_try(story: Story, found: Try, number: int) -> Step:
    parts = [guess_sentence(found), all_on_bounds(found) if found.b_bounds else solving(found)]
    if found.fault is None:
        parts += _success(found, story.result)
    elif not found.fault.is_in_alpha:
        parts += _test_of_the_rest(found)
    title = say("explain.try_title" if found.fault else "explain.last_try_title", number=number)
    return Step(title, paragraphs(*parts, *fault_and_repair(found)), try_picture(found))


def _test_of_the_rest(found: Try) -> list[str]:
    """Test the points that the guess did not put on the margin lines."""
    rows = [] if found.short_features is None else [w_from_alpha(found)]
    if found.b_bounds:
        return [say("explain.test_b"), display(*rows) if rows else "", bounds_table(found)]
    cells = []
    for i in np.flatnonzero(found.roles != MARGIN_SV):
        margin, idle = found.margins[i], found.roles[i] == NON_SV
        holds = margin >= 1 if idle else margin <= 1
        row = ["0" if idle else "C", tex(margin), r"\ge 1" if idle else r"\le 1"]
        cells.append([str(i + 1), *(f"${cell}$" for cell in row), "✓" if holds else "✗"])
    heads = ["$i$", f"${ALPHA}_i$", "$y_i f(x_i)$", say("explain.must_be"), say("explain.holds")]
    rows.append(f_written_out(found, most_forms=1))
    note = say("explain.mapped_coordinates") if " z" in rows[-1] else ""
    return [say("explain.test_the_rest"), display(*rows), note, table(heads, cells)]


def _success(last: Try, result: Result) -> list[str]:
    parts = [say("explain.guess_works"), alpha_vector(result)]
    on_bound = np.flatnonzero(last.roles != role_codes(last.alpha, last.C))
    if len(on_bound):
        parts.append(say("explain.on_bound", points=points(on_bound)))
    if not result.solution.alpha_unique:
        parts.append(other_optima(Result.of(result.solution)))
    if not result.has_solvers_alpha:
        solvers = ", ".join(map(tex, result.solution.alpha))
        parts.append(say("explain.another_alpha", alpha=rf"\left({solvers}\right)"))
    return parts

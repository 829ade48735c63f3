"""The dual method: Li Hang's learning algorithm, with the search for α written out."""

import numpy as np

from svmlib.core.roles import MARGIN_SV, NON_SV
from svmlib.core.solution import Solution
from svmlib.teach.explain.alpha import (
    all_on_bounds,
    alpha_vector,
    guess,
    margin_rule,
    multipliers,
    other_optima,
    solving,
)
from svmlib.teach.explain.board import (
    ALPHA,
    Step,
    is_hard,
    is_mapped,
    is_small,
    points,
    short_features,
    sketch_of,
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
from svmlib.teach.explain.search import Story, Try, search
from svmlib.teach.explain.story import (
    as_found,
    as_tried,
    fault_sentence,
    guess_sentence,
    repair_sentence,
    start_sentence,
    symmetry_sentence,
    try_picture,
)
from svmlib.text import say


def dual_steps(solution: Solution) -> list[Step]:
    finding, found = find_alpha(solution)
    return [
        primal(solution, constraints=False),
        products(solution),
        dual(solution, expanded=False),
        *finding,
        normal(found),
        intercept(found, known=is_small(solution)),
        *(step(found) for step in (classifier, slack_and_roles, kkt, duality)),
    ]


def find_alpha(solution: Solution) -> tuple[list[Step], Solution]:
    """Return the steps that find α, and the optimum with that α, for the steps that follow."""
    story = search(solution)
    if story is None:
        return [guess(solution), multipliers(solution)], solution
    tries = [_try(solution, story, k) for k in range(len(story.tries))]
    return [_plan(solution, story), *tries], as_found(solution, story)


def _plan(solution: Solution, story: Story) -> Step:
    solves = any(MARGIN_SV in found.roles for found in story.tries)
    Z = short_features(solution)
    body = paragraphs(
        say("explain.plan_hard" if is_hard(solution) else "explain.plan_soft"),
        margin_rule(solution) if solves else "",
        symmetry_sentence(story),
        start_sentence(solution, story),
        say("explain.mapped_pictures") * (is_mapped(solution) and Z is not None and len(Z.T) <= 2),
    )
    first = np.flatnonzero(story.tries[0].roles == MARGIN_SV)
    return Step(say("explain.plan_title"), body, sketch_of(solution, marked=first))


def _try(solution: Solution, story: Story, k: int) -> Step:
    found = story.tries[k]
    tried, solves = as_tried(solution, found), MARGIN_SV in found.roles
    parts = [guess_sentence(found.roles)]
    parts.append(solving(tried, found.roles, story.groups) if solves else all_on_bounds(tried))
    if found.fault is None:
        title = say("explain.last_try_title", number=k + 1)
        parts += _success(solution, story)
    else:
        title = say("explain.try_title", number=k + 1)
        if found.fault.kind not in ("negative", "above_c"):
            parts += _test_of_the_rest(tried, found)
        parts += [fault_sentence(solution, found), repair_sentence(found, story.tries[k + 1])]
    return Step(title, paragraphs(*parts), try_picture(solution, found))


def _test_of_the_rest(tried: Solution, found: Try) -> list[str]:
    """Test the points that the guess did not put on the margin lines."""
    rows = [] if short_features(tried) is None else [w_from_alpha(tried)]
    if MARGIN_SV not in found.roles:
        return [say("explain.test_b"), display(*rows) if rows else "", bounds_table(tried)]
    cells = []
    for i in np.flatnonzero(found.roles != MARGIN_SV):
        margin, idle = found.margins[i], found.roles[i] == NON_SV
        holds = margin >= 1 if idle else margin <= 1
        row = ["0" if idle else "C", tex(margin), r"\ge 1" if idle else r"\le 1"]
        cells.append([str(i + 1), *(f"${cell}$" for cell in row), "✓" if holds else "✗"])
    heads = ["$i$", f"${ALPHA}_i$", "$y_i f(x_i)$", say("explain.must_be"), say("explain.holds")]
    rows.append(f_written_out(tried, most_forms=1))
    note = say("explain.mapped_coordinates") if " z" in rows[-1] else ""
    return [say("explain.test_the_rest"), display(*rows), note, table(heads, cells)]


def _success(solution: Solution, story: Story) -> list[str]:
    last, found = story.tries[-1], as_found(solution, story)
    parts = [say("explain.guess_works"), alpha_vector(found)]
    on_bound = (last.roles == MARGIN_SV) & ((last.alpha == 0) | (last.alpha == solution.C))
    if on_bound.any():
        parts.append(say("explain.on_bound", points=points(np.flatnonzero(on_bound))))
    if not solution.alpha_unique:
        parts.append(other_optima(solution))
    if found is not solution:
        parts.append(say("explain.another_alpha", alpha=_in_full(solution)))
    return parts


def _in_full(solution: Solution) -> str:
    return rf"\left({', '.join(map(tex, solution.alpha))}\right)"

"""The primal method: guess the margin SVs, and solve their equations for w and b.

It needs no table of inner products. α is recovered only to test a guess.
"""

import numpy as np

from svmlib.core.roles import MARGIN_SV, role_codes
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import MOST_POINTS, Step, is_hard, is_mapped, sketch_of
from svmlib.teach.explain.checks import kkt, slack_and_roles
from svmlib.teach.explain.classifier import classifier, intercept
from svmlib.teach.explain.latex import MOST_COORDINATES, paragraphs
from svmlib.teach.explain.margin_equations import working
from svmlib.teach.explain.problem import primal
from svmlib.teach.explain.search import Story, Try, search
from svmlib.teach.explain.story import (
    as_found,
    fault_sentence,
    guess_sentence,
    repair_sentence,
    start_sentence,
    symmetry_sentence,
    try_picture,
)
from svmlib.text import say


def why_not_primal(solution: Solution) -> str | None:
    if solution.w is None:
        return say("explain.geo_no_coordinates")
    if len(solution.y) > MOST_POINTS:
        return say("explain.geo_too_many", most=MOST_POINTS, count=len(solution.y))
    if len(solution.w) > MOST_COORDINATES:
        return say("explain.geo_too_wide", most=MOST_COORDINATES, count=len(solution.w))
    return None


def primal_steps(solution: Solution) -> list[Step]:
    story = search(solution)
    steps = [primal(solution), _plan(solution, story)]
    if story:
        solution, groups, tries = as_found(solution, story), story.groups, story.tries
    else:
        roles = role_codes(solution.alpha, solution.C)
        groups = [(i,) for i in range(len(roles))]
        tries = [Try(roles, solution.alpha, solution.b, solution.margins)]
    for k, found in enumerate(tries):
        parts = [guess_sentence(found.roles), working(solution, found, groups)]
        if found.fault:
            parts += [fault_sentence(solution, found), repair_sentence(found, tries[k + 1])]
        title = say("explain.geo_try", number=k + 1) if tries[1:] else say("explain.geo_solve")
        steps.append(Step(title, paragraphs(*parts), try_picture(solution, found)))
    low, high = solution.b_interval
    if low < high or MARGIN_SV not in tries[-1].roles:
        steps.append(intercept(solution))
    return [*steps, slack_and_roles(solution), kkt(solution), classifier(solution)]


def _plan(solution: Solution, story: Story | None) -> Step:
    x = "x_i" if solution.problem.kernel.straight else r"\phi(x_i)"
    if is_hard(solution):
        parts = [say("explain.geo_plan_hard", x=x)]
    else:
        parts = [say("explain.geo_plan_soft", x=x)]
    if story:
        if is_mapped(solution) and story.start == "closest":
            parts.append(say("explain.geo_kernel"))
        parts += [start_sentence(solution, story), symmetry_sentence(story)]
    else:
        parts.append(say("explain.geo_from_solver"))
    first = np.flatnonzero(story.tries[0].roles == MARGIN_SV).tolist() if story else []
    picture = sketch_of(solution, marked=first)
    return Step(say("explain.geo_plan_title"), paragraphs(*parts), picture)

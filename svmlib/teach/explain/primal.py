"""The primal method: guess the margin SVs, and solve their equations for w and b.

It needs no table of inner products. α is recovered only to test a guess.
"""

from svmlib.core.roles import MARGIN_SV
from svmlib.core.solution import Solution
from svmlib.teach.explain.checks import kkt, slack_and_roles
from svmlib.teach.explain.classifier import classifier, intercept
from svmlib.teach.explain.latex import paragraphs
from svmlib.teach.explain.primal_try import working
from svmlib.teach.explain.problem import primal
from svmlib.teach.explain.step import Step, mapped, sketch_of
from svmlib.teach.explain.story import (
    fault_and_repair,
    guess_sentence,
    start_sentence,
    symmetry_sentence,
    try_picture,
)
from svmlib.teach.maths.candidate import MOST_BY_HAND, MOST_COORDINATES, Result
from svmlib.teach.maths.search import Story, search
from svmlib.teach.maths.tries import solvers_try
from svmlib.text import say


def why_not_primal(solution: Solution) -> str | None:
    if solution.w is None:
        return say("explain.geo_no_coordinates")
    if len(solution.y) > MOST_BY_HAND:
        return say("explain.geo_too_many", most=MOST_BY_HAND, count=len(solution.y))
    if len(solution.w) > MOST_COORDINATES:
        return say("explain.geo_too_wide", most=MOST_COORDINATES, count=len(solution.w))
    return None


def primal_steps(solution: Solution) -> list[Step]:
    story = search(solution)
    result = story.result if story else Result.of(solution)
    tries = story.tries if story else [solvers_try(result)]
    steps = [primal(result), _plan(result, story)]
    for number, found in enumerate(tries, start=1):
        title = say("explain.geo_try", number=number) if tries[1:] else say("explain.geo_solve")
        body = paragraphs(guess_sentence(found), working(found), *fault_and_repair(found))
        if found.fault is None and not solution.alpha_unique:
            body = paragraphs(body, say("explain.one_of_many"))
        steps.append(Step(title, body, try_picture(found)))
    low, high = solution.b_interval
    if low < high or MARGIN_SV not in tries[-1].roles:
        steps.append(intercept(result))
    return [*steps, slack_and_roles(result), kkt(result), classifier(result)]


def _plan(result: Result, story: Story | None) -> Step:
    key = "explain.geo_plan_hard" if result.is_hard else "explain.geo_plan_soft"
    parts = [say(key, x=mapped(result, "x_i"))]
    if story:
        if result.is_mapped and story.start.kind == "closest":
            parts.append(say("explain.geo_kernel"))
        parts += [start_sentence(story), symmetry_sentence(story)]
    else:
        parts.append(say("explain.geo_from_solver"))
    picture = sketch_of(result, marked=story.tries[0].having(MARGIN_SV) if story else [])
    return Step(say("explain.geo_plan_title"), paragraphs(*parts), picture)

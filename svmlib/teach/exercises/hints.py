"""The search of the worked solution, written as hints in plain text.

They ask for a guess before they name one, and name a broken condition before its repair.
"""

from collections.abc import Iterable
from itertools import pairwise

from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.core.solution import Solution
from svmlib.teach.exercises.words import equation, number, point_names, role_lists, with_commas
from svmlib.teach.maths.candidate import Candidate, Result
from svmlib.teach.maths.search import Story, search
from svmlib.teach.maths.tries import Fault, Move, Repair, Try
from svmlib.text import say
from svmlib.text.names import numbered

MOVES = {
    NON_SV: "exercise.move_non_sv",
    MARGIN_SV: "exercise.move_margin_sv",
    NOISE_SV: "exercise.move_noise_sv",
}
STARTS = {
    "hard": "exercise.hint_hard",
    "misplaced": "exercise.hint_misplaced",
    "all_noise": "exercise.hint_all_noise",
}
BROKEN = {
    "negative": "exercise.fault_negative",
    "above_c": "exercise.fault_above_c",
    "inside": "exercise.fault_inside",
    "beyond": "exercise.fault_beyond",
}


def towards_the_optimum(solution: Solution) -> list[str]:
    """Lead from the points to α, w and b."""
    story = search(solution)
    result = story.result if story else Result.of(solution)
    hints = _how_to_start(result, story)
    if story:
        hints += hints_of_tries(story)
    else:
        hints.append(say("exercise.hint_repairs"))
        hints.append(say("exercise.hint_from_solver", roles=role_lists(solution)))
    return hints + _how_to_finish(result)


def _how_to_start(result: Result, story: Story | None) -> list[str]:
    straight = result.problem.kernel.straight
    if story and story.start.kind in STARTS:
        hints = [say(STARTS[story.start.kind])]
    else:
        hints = [say("exercise.hint_closest" if straight else "exercise.hint_closest_mapped")]
    if story and (shared := [group for group in story.groups if len(group) > 1]):
        hints.append(say("exercise.hint_symmetry", equal=with_commas(map(_equal_alphas, shared))))
    f = say("exercise.f_straight" if straight else "exercise.f_kernel")
    test = say("exercise.test_hard" if result.is_hard else "exercise.test_soft")
    return [*hints, say("exercise.hint_equations", f=f, test=test)]


def hints_of_tries(story: Story) -> list[str]:
    hints = []
    if story.start.points:
        first = point_names(story.tries[0].having(MARGIN_SV))
        hints.append(say("exercise.hint_first", points=first))
    for found, following in pairwise(story.tries):
        assert found.fault
        assert found.repair
        hints += [fault_hint(found, found.fault), repair_hint(found.repair, following)]
    return hints


def fault_hint(found: Try, fault: Fault) -> str:
    """Give the try's numbers and the condition that they break, but not the repair."""
    if found.b_bounds:
        floor, low, ceiling, high = found.b_bounds
        names = {"first": point_names([floor]), "second": point_names([ceiling])}
        return say("exercise.fault_no_b", low=number(low), high=number(high), **names)
    i = fault.points[0]
    broken = say(
        BROKEN[fault.kind],
        point=point_names([i]),
        alpha=_equal_alphas(fault.points),
        margin=equation("y·f(x)", found.margins[i]),
    )
    alpha = _alphas(found, found.having(MARGIN_SV))
    return say("exercise.hint_fault", alpha=alpha, b=equation("b", found.b), broken=broken)


def repair_hint(repair: Repair, following: Try) -> str:
    moves = _move(repair.move)
    if repair.leaves:
        moves = say("exercise.move_both", joins=moves, leaves=_move(repair.leaves))
    margin_svs, noise = point_names(following.having(MARGIN_SV)), ""
    if NOISE_SV in following.roles:
        noise = say("exercise.and_noise", points=point_names(following.having(NOISE_SV)))
    return say("exercise.hint_repair", repair=moves, margin_svs=margin_svs, noise=noise)


def _how_to_finish(result: Result) -> list[str]:
    margin_svs, hints = result.having(MARGIN_SV), []
    if len(margin_svs):
        key = "exercise.hint_works" if result.solution.alpha_unique else "exercise.hint_works_too"
        hints.append(say(key, alpha=_alphas(result, margin_svs[:1])))
    if result.w is not None:
        hints.append(say("exercise.hint_w_mapped" if result.is_mapped else "exercise.hint_w"))
    if not len(margin_svs):
        if not result.solution.alpha_unique:
            hints.append(say("exercise.hint_other_alpha"))
        hints += [say("exercise.hint_no_anchor"), say("exercise.hint_inequalities")]
    return hints


def _move(move: Move) -> str:
    return say(MOVES[move.role], points=point_names(sorted(move.points)))


def _alphas(found: Candidate, points: Iterable[int]) -> str:
    return with_commas(equation(numbered("α", i), found.alpha[i]) for i in points)


def _equal_alphas(points: Iterable[int]) -> str:
    return " = ".join(numbered("α", i) for i in points)

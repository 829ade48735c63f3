"""Hints, as plain text. Each goes one step further, and none gives the whole answer.

Where the roles must be found, the hints follow the search of the worked solution. They ask for a
guess before they name one, and name a broken condition before its repair.
"""

import math
from collections.abc import Iterator
from itertools import pairwise

from svmlib.core.arithmetic import Array, Number, snap
from svmlib.core.roles import MARGIN_SV, NOISE_SV, Role
from svmlib.core.solution import Solution
from svmlib.teach.exercises.problems import Drawn
from svmlib.teach.exercises.questions import facts, having, listed, number, particulars
from svmlib.teach.explain.roots import roots_as_in
from svmlib.teach.explain.search import NOISE, Story, Try, search
from svmlib.text import say
from svmlib.text.names import numbered

FIXED = {
    "from_alpha": ["exercise.hint_w", "exercise.hint_anchor", "exercise.hint_b"],
    "from_line": ["exercise.hint_margins", "exercise.hint_slack_from", "exercise.hint_role_rule"],
    "intercept": ["exercise.hint_w", "exercise.hint_no_anchor", "exercise.hint_inequalities"],
    "given_line": ["exercise.hint_margins", "exercise.hint_slack_from", "exercise.hint_objective"],
}
MOVES = ("exercise.move_non_sv", "exercise.move_margin_sv", "exercise.move_noise_sv")  # by code


def hints(topic: str, drawn: Drawn) -> list[str]:
    with roots_as_in(drawn.solution.problem):
        texts = list(unnumbered(topic, drawn))
    return [
        say("exercise.hint", number=k, count=len(texts), hint=text)
        for k, text in enumerate(texts, start=1)
    ]


def unnumbered(topic: str, drawn: Drawn) -> Iterator[str]:
    solution, values = drawn.solution, facts(drawn.earlier or drawn.solution) | particulars(drawn)
    if topic in FIXED:
        yield from (say(key, **values) for key in FIXED[topic])
    elif drawn.event:
        _, _, before, after = drawn.event
        change = after if before is Role.MARGIN_SV else "reaches"
        yield say("exercise.hint_keep_c", **values)
        yield say(f"exercise.hint_event_{change}", **values)
    elif drawn.earlier:
        yield say("exercise.hint_removed", **values)
        if drawn.earlier.roles[-1] is Role.NON_SV:
            yield say("exercise.hint_unneeded")
        else:
            yield say("exercise.hint_needed", **values)
            yield from solving(solution)
    else:
        yield from solving(solution)
        if solution.C < math.inf:
            yield say("exercise.hint_slack")


def solving(solution: Solution) -> Iterator[str]:
    """Lead from the points to α, w and b."""
    kernel, story = solution.problem.kernel, search(solution)
    if story and story.start == "all_noise":
        yield say("exercise.hint_all_noise")
    else:
        yield say("exercise.hint_closest" if kernel.straight else "exercise.hint_closest_mapped")
    if story and (shared := symmetric(story)):
        yield say("exercise.hint_symmetry", equal=shared)
    f = say("exercise.f_straight" if kernel.straight else "exercise.f_kernel")
    test = say("exercise.test_hard" if solution.C == math.inf else "exercise.test_soft")
    yield say("exercise.hint_equations", f=f, test=test)
    if story:
        yield from tries(solution, story)
    else:
        yield say("exercise.hint_repairs")
        yield say("exercise.hint_from_solver", **facts(solution))

    alpha = cleaned(story.tries[-1].alpha) if story else solution.alpha
    free = [i for i, value in enumerate(alpha) if 0 < value < solution.C * (1 - noise(alpha))]
    if free:
        key = "exercise.hint_works" if solution.alpha_unique else "exercise.hint_works_too"
        yield say(key, alpha=alphas(alpha, free[:1]))
    if solution.w is not None:
        yield say("exercise.hint_w" if kernel.straight else "exercise.hint_w_mapped")
    if not free:
        yield say("exercise.hint_no_anchor")
        yield say("exercise.hint_inequalities")


def symmetric(story: Story) -> str:
    groups = (group for group in story.groups if len(group) > 1)
    return say("exercise.comma").join(" = ".join(numbered("α", i) for i in g) for g in groups)


def tries(solution: Solution, story: Story) -> Iterator[str]:
    if story.start == "closest":
        yield say("exercise.hint_first", points=listed(having(story.tries[0].roles, MARGIN_SV)))
    for found, following in pairwise(story.tries):
        assert found.fault
        yield fault(solution, found)
        moves = [
            say(MOVES[following.roles[points[0]]], points=listed(sorted(points)))
            for points in (found.fault.points, found.replaced)
            if points
        ]
        repair = say("exercise.move_both", joins=moves[0], leaves=moves[-1])
        yield say(
            "exercise.hint_repair",
            repair=repair if found.replaced else moves[0],
            margin_svs=listed(having(following.roles, MARGIN_SV)),
            noise=noise_svs(following.roles),
        )


def noise_svs(roles: Array) -> str:
    points = having(roles, NOISE_SV)
    return say("exercise.and_noise", points=listed(points)) if points else ""


def fault(solution: Solution, found: Try) -> str:
    """Give the try's numbers and the condition that they break, but not the repair."""
    assert found.fault
    kind, (i, *others) = found.fault
    if kind == "no_b":
        low, high = (found.b + int(solution.y[k]) * (1 - found.margins[k]) for k in (i, others[0]))
        names = {"first": listed([i]), "second": listed(others[:1])}
        return say("exercise.fault_no_b", low=written(low), high=written(high), **names)
    key = {
        "negative": "exercise.fault_negative",
        "above_c": "exercise.fault_above_c",
        "inside": "exercise.fault_inside",
        "beyond": "exercise.fault_beyond",
    }[kind]
    values = alphas(cleaned(found.alpha), having(found.roles, MARGIN_SV))
    alike = " = ".join(numbered("α", k) for k in found.fault.points)
    broken = say(key, point=listed([i]), alpha=alike, margin=written(found.margins[i]))
    return say("exercise.hint_fault", alpha=values, b=written(found.b), broken=broken)


def alphas(alpha: Array, indices: list[int]) -> str:
    return say("exercise.comma").join(f"{numbered('α', i)} = {number(alpha[i])}" for i in indices)


def noise(alpha: Array) -> float:
    return 0 if alpha.dtype == object else NOISE


def cleaned(alpha: Array) -> Array:
    return snap(alpha, noise(alpha) * abs(alpha).max())


def written(value: Number) -> str:
    """Write a value of f, or b, without its rounding error."""
    return number(snap(value, NOISE) if isinstance(value, float) else value)

"""Find the roles as a student would: guess, solve, see which condition breaks, and repair it.

A breadth-first search over the repairs finds the shortest such story.
"""

import math
from collections import deque
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.core.solution import Solution
from svmlib.teach.maths.candidate import MOST_BY_HAND, Result
from svmlib.teach.maths.equations import Group, singles
from svmlib.teach.maths.rounding import agree
from svmlib.teach.maths.starts import Start, rounds_of_starts
from svmlib.teach.maths.tries import Dual, Move, Repair, Try, attempt, faults_of, moves_for

MOST_TRIES = 6  # in a story
MOST_GUESSES = 400  # in the search


class Story(NamedTuple):
    start: Start
    groups: list[Group]  # single points, if no symmetry is used
    tries: list[Try]  # the last one works
    result: Result


def search(solution: Solution) -> Story | None:
    """Return the shortest story, or None if there is no short one."""
    return _search(solution) if len(solution.y) <= MOST_BY_HAND else None


def worked_result(solution: Solution) -> Result:
    """The optimum that every method, the hints, the key and the picture share."""
    story = None if solution.alpha_unique else search(solution)
    return story.result if story else Result.of(solution)


@lru_cache(maxsize=8)  # each method, the hints and the key ask for the same story
def _search(solution: Solution) -> Story | None:
    dual, alone = Dual.of(solution.problem, solution.C), singles(len(solution.y))
    distances = squared_distances(dual.K)
    symmetric = symmetric_groups(distances, solution.y)
    for starts in rounds_of_starts(solution, distances):
        for groups in [alone] if symmetric == alone else [symmetric, alone]:
            guesses = [start.roles(groups) for start in starts]
            if tries := _tries_from(guesses, groups, dual, solution):
                first = next(
                    k for k, roles in enumerate(guesses) if (roles == tries[0].roles).all()
                )
                return Story(starts[first], groups, tries, _result(solution, tries[-1]))
    return None


def squared_distances(K: Array) -> Array:
    """Floats are scaled and rounded, so that equal distances compare equal."""
    distances = K.diagonal()[:, None] + K.diagonal() - 2 * K
    return distances if K.dtype == object else (distances / (distances.max() or 1)).round(9)


def symmetric_groups(distances: Array, y: Array) -> list[Group]:
    """Group the points that see the same distances to alike points of each class."""
    everyone, colours = range(len(y)), [0] * len(y)
    for _ in everyone:
        views = [
            sorted((distances[i, j], y[i] * y[j], colours[j]) for j in everyone) for i in everyone
        ]
        colours = [views.index(view) for view in views]
    return [tuple(i for i in everyone if colours[i] == c) for c in sorted(set(colours))]


def _tries_from(
    guesses: list[Array], groups: list[Group], dual: Dual, solution: Solution
) -> list[Try]:
    """Search in floats, as Fractions are slow, and work what is found again in the real numbers."""
    with np.errstate(all="ignore"):  # a guess may overflow, and is then refused below
        rough_tries = _shortest(guesses, groups, dual.in_floats())
    tries = []
    for rough in rough_tries:
        found = attempt(dual, rough.roles, groups)
        if not isinstance(found, Try):
            return []
        faults = faults_of(found, groups)
        is_confirmed = rough.fault in faults if rough.fault else not faults
        if not is_confirmed:  # rounding misled the search
            return []
        tries.append(replace(found, fault=rough.fault, repair=rough.repair))
    if tries and not solution.problem.exact:
        scores = solution.y * tries[-1].margins - tries[-1].b
        if not np.allclose(scores, solution.scores, 1e-7, 1e-7):
            return []
    return tries


def _shortest(guesses: list[Array], groups: list[Group], dual: Dual) -> list[Try]:
    solvable: dict[bytes, bool] = {}
    queue: deque[list[Try]] = deque()
    bounds = (NON_SV, NOISE_SV) if dual.C < math.inf else (NON_SV,)

    def visit(before: list[Try], roles: Array) -> bool:
        """Queue a guess if it is new, and say whether it can be solved."""
        if roles.tobytes() not in solvable:
            found = attempt(dual, roles, groups)
            solvable[roles.tobytes()] = isinstance(found, Try)
            if isinstance(found, Try):
                queue.append([*before, found])
        return solvable[roles.tobytes()]

    for roles in guesses:
        visit([], roles)
    while queue:
        *before, last = story = queue.popleft()
        faults = faults_of(last, groups)
        if not faults:
            return story
        if len(story) >= MOST_TRIES or len(solvable) >= MOST_GUESSES:
            continue
        for fault, move in moves_for(faults, is_hard=dual.C == math.inf):
            roles = move.made_on(last.roles)
            failed = replace(last, fault=fault, repair=Repair(move))
            if visit([*before, failed], roles) or move.role != MARGIN_SV:
                continue
            # The margin has too many points now, so one of the others must leave it.
            for leaves in (Move(group, role) for group in last.equations.free for role in bounds):
                failed = replace(failed, repair=Repair(move, leaves))
                visit([*before, failed], leaves.made_on(roles))
    return []


def _result(solution: Solution, last: Try) -> Result:
    return Result.of(solution, None if agree(last.alpha, solution.alpha) else last.alpha)

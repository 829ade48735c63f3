"""Find the roles as a student would: guess, solve, see which condition breaks, and repair it.

A breadth-first search over the repairs finds the shortest such story.
"""

import math
from collections import deque
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.core.solution import Solution
from svmlib.teach.maths.candidate import MOST_BY_HAND, Result
from svmlib.teach.maths.equations import Group, singles
from svmlib.teach.maths.rounding import agree
from svmlib.teach.maths.tries import Dual, Move, Repair, Try, attempt, faults_of, move_for

MOST_TRIES = 6  # in a story
MOST_GUESSES = 250  # in the search


class ClosestPair(NamedTuple):
    """The two points of opposite classes that a story starts from."""

    points: Group
    skips_coincident: bool  # some opposite points coincide, and were not counted


class Story(NamedTuple):
    closest: ClosestPair | None  # None if the story starts from α = C at every point
    groups: list[Group]  # single points, if no symmetry is used
    tries: list[Try]  # the last one works
    result: Result


def search(solution: Solution) -> Story | None:
    """Return the shortest story, or None if there is no short one."""
    if len(solution.y) > MOST_BY_HAND:
        return None
    dual, alone = Dual.of(solution.problem, solution.C), singles(len(solution.y))
    distances = squared_distances(dual.K)
    symmetric = symmetric_groups(distances, solution.y)
    groupings = [alone] if symmetric == alone else [symmetric, alone]

    opposite = np.outer(solution.y > 0, solution.y < 0)
    apart = opposite & (distances > 0)
    pairs = np.argwhere(apart & (distances == min(distances[apart], default=0))).tolist()
    for groups in groupings:
        guesses = [_on_margin(pair, groups, len(alone)) for pair in pairs]
        if tries := _tries_from(guesses, groups, dual, solution):
            pair = next(pair for pair in pairs if (tries[0].roles[pair] == MARGIN_SV).all())
            closest = ClosestPair(tuple(sorted(pair)), bool((opposite & ~apart).any()))
            return Story(closest, groups, tries, _result(solution, tries[-1]))
    if solution.C < math.inf:
        for groups in groupings:
            if tries := _tries_from([np.full(len(alone), NOISE_SV)], groups, dual, solution):
                return Story(None, groups, tries, _result(solution, tries[-1]))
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


def _on_margin(pair: list[int], groups: list[Group], count: int) -> Array:
    alike = tuple(i for group in groups if set(group) & set(pair) for i in group)
    return Move(alike, MARGIN_SV).made_on(np.full(count, NON_SV))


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
        for fault in faults:
            move = move_for(fault)
            roles, failed = (
                move.made_on(last.roles),
                replace(last, fault=fault, repair=Repair(move)),
            )
            if visit([*before, failed], roles) or move.role != MARGIN_SV:
                continue
            # The margin has too many points now, so one of the others must leave it.
            for leaves in (Move(group, role) for group in last.equations.free for role in bounds):
                failed = replace(failed, repair=Repair(move, leaves))
                visit([*before, failed], leaves.made_on(roles))
    return []


def _result(solution: Solution, last: Try) -> Result:
    return Result.of(solution, None if agree(last.alpha, solution.alpha) else last.alpha)

"""Find the roles as a student would: guess, solve, see which condition breaks, and repair it.

A breadth-first search over the repairs finds the shortest such story. Points that a symmetry of the
problem exchanges form a group, which shares one α and changes role together.
"""

import math
from collections import deque
from collections.abc import Iterator
from copy import copy
from typing import Literal, NamedTuple

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import inner_products, is_small

MOST_TRIES = 6  # in a story
MOST_GUESSES = 250  # in the search
NOISE = 1e-9  # a float this small, beside its kind, is zero

Group = tuple[int, ...]


class Fault(NamedTuple):
    """A broken condition. Its repair gives `points` a new role."""

    # α < 0; α > C; a non-SV with y·f < 1; a noise SV with y·f > 1; with no margin SV, the first
    # point needs a b above the one that the second allows
    kind: Literal["negative", "above_c", "inside", "beyond", "no_b"]
    points: Group


REPAIRS = {"negative": NON_SV, "above_c": NOISE_SV}  # every other fault makes a margin SV


class Try(NamedTuple):
    roles: Array  # the guess, as codes. A guessed margin SV may turn out to have α = 0 or α = C
    alpha: Array
    b: Number  # with no margin SV, half way between the bounds on b
    margins: Array  # each y·f(x)
    fault: Fault | None = None  # the one that the next try repairs; None in the try that works
    replaced: Group = ()  # who then leaves the margin, as the equations would be dependent


class Story(NamedTuple):
    start: Literal["closest", "all_noise"]  # the closest opposite points on the margin; all α = C
    groups: list[Group]  # single points, if there is no symmetry
    tries: list[Try]  # the last is an optimum; where α is not unique, not always the solver's


def search(solution: Solution) -> Story | None:
    """Return the shortest story, or None if there is no short one."""
    if not is_small(solution):
        return None
    board = Board(solution)
    quick = board.in_floats()  # Fractions are slow, so only the story that is found gets them
    singles: list[Group] = [(i,) for i in range(len(solution.y))]
    symmetric = board.symmetric_groups()
    for start in ("closest", "all_noise"):
        for groups in [symmetric, singles] if symmetric != singles else [singles]:
            guesses = board.first_guesses(start, groups)
            with np.errstate(all="ignore"):  # a guess may overflow, and `retell` then refuses it
                rough = quick.shortest(guesses, groups)
            if tries := board.retell(rough, groups):
                return Story(start, groups, tries)
    return None


class Board:
    def __init__(self, solution: Solution) -> None:
        everyone, self.solution = np.arange(len(solution.y)), solution
        self.C, self.y = solution.C, solution.problem.y
        self.K = inner_products(solution, everyone, everyone) + zero_like(self.y)
        self.noise = 0 if self.y.dtype == object else NOISE
        self.distances = self.K.diagonal()[:, None] + self.K.diagonal() - 2 * self.K  # squared
        if self.noise:  # so that equal distances compare equal
            self.distances = (self.distances / (self.distances.max() or 1)).round(9)

    def in_floats(self) -> "Board":
        board = copy(self)
        board.C, board.y, board.K = float(self.C), self.y.astype(float), self.K.astype(float)
        board.noise = NOISE
        return board

    def retell(self, tries: list[Try], groups: list[Group]) -> list[Try]:
        """Work each try again in the problem's own numbers. Rounding must not have misled it."""
        told = []
        for rough in tries:
            found = self.solve(rough.roles, groups)
            faults = self.faults(found, groups) if found else []
            if not found or (rough.fault not in faults if rough.fault else faults):
                return []
            told.append(found._replace(fault=rough.fault, replaced=rough.replaced))
        if told and self.noise:
            scores = self.y * self.solution.margins - self.solution.b
            if not np.allclose(self.y * told[-1].margins - told[-1].b, scores, 1e-7, 1e-7):
                return []
        return told

    def symmetric_groups(self) -> list[Group]:
        """Group the points that see the same distances to alike points of each class."""
        everyone, colours = range(len(self.y)), [0] * len(self.y)
        for _ in everyone:
            views = [
                sorted((self.distances[i, j], self.y[i] * self.y[j], colours[j]) for j in everyone)
                for i in everyone
            ]
            colours = [views.index(view) for view in views]
        return [tuple(i for i in everyone if colours[i] == c) for c in sorted(set(colours))]

    def closest_pairs(self) -> list[list[int]]:
        opposite = np.outer(self.y > 0, self.y < 0) & (self.distances > 0)
        closest = opposite & (self.distances == min(self.distances[opposite], default=0))
        return [[int(i), int(j)] for i, j in np.argwhere(closest)]

    def first_guesses(self, start: str, groups: list[Group]) -> Iterator[Array]:
        if start == "all_noise":
            yield from [np.full(len(self.y), NOISE_SV)] * (self.C < math.inf)
            return
        for pair in self.closest_pairs():
            chosen = [i for group in groups if set(group) & set(pair) for i in group]
            yield changed(np.full(len(self.y), NON_SV), tuple(chosen), MARGIN_SV)

    def shortest(self, guesses: Iterator[Array], groups: list[Group]) -> list[Try]:
        tried: dict[bytes, Try | None] = {}
        queue: deque[list[Try]] = deque()

        def visit(before: list[Try], roles: Array) -> bool:
            """Queue a new guess, and say whether its equations have one solution."""
            if roles.tobytes() not in tried:
                found = tried[roles.tobytes()] = self.solve(roles, groups)
                queue.extend([[*before, found]] if found else [])
            return tried[roles.tobytes()] is not None

        for roles in guesses:
            visit([], roles)
        while queue:
            *before, last = queue.popleft()
            faults = self.faults(last, groups)
            if not faults:
                return [*before, last]
            for fault in (
                faults if len(before) + 1 < MOST_TRIES and len(tried) < MOST_GUESSES else []
            ):
                role = REPAIRS.get(fault.kind, MARGIN_SV)
                roles, story = changed(last.roles, fault.points, role), last._replace(fault=fault)
                if visit([*before, story], roles) or role != MARGIN_SV:
                    continue
                for group in (group for group in groups if last.roles[group[0]] == MARGIN_SV):
                    for bound in (NON_SV, NOISE_SV) if self.C < math.inf else (NON_SV,):
                        visit(
                            [*before, story._replace(replaced=group)], changed(roles, group, bound)
                        )
        return []

    def solve(self, roles: Array, groups: list[Group]) -> Try | None:
        """Solve the margin equations and Σαᵢyᵢ = 0, if they have exactly one solution."""
        y, alpha = self.y, zero_like(self.K[0])
        alpha[roles == NOISE_SV] = self.C
        free, margin = [list(g) for g in groups if roles[g[0]] == MARGIN_SV], roles == MARGIN_SV
        edge = y - self.K @ (alpha * y)
        if free:
            columns = [np.append(self.K[margin][:, g] @ y[g], y[g].sum()) for g in free]
            columns += [
                np.append(abs(y[margin]), zero_like(y[0])),
                np.append(edge[margin], -(alpha @ y)),
            ]
            values = only_solution(np.column_stack(columns), self.noise)
            if values is None:
                return None
            for group, value in zip(free, values, strict=False):
                alpha[group] = value
            b, edge = values[-1], y - self.K @ (alpha * y)
        elif y[roles == NOISE_SV].sum() == 0 and alpha.any():
            b = sum(formulas.intercept_interval(edge, y, alpha, self.C)) / 2
        else:
            return None
        margins = 1 + y * (b - edge)
        if self.noise:  # put what rounding has moved back on its bound
            for bound in (0, self.C):
                alpha[abs(alpha - bound) <= NOISE * abs(alpha).max()] = bound
            for bound in (0, 1):
                margins[abs(margins - bound) <= NOISE] = bound
            b = float(b) if abs(b) > NOISE else 0.0
        return Try(roles, alpha, b, margins)

    def faults(self, found: Try, groups: list[Group]) -> list[Fault]:
        """List the broken conditions, the worst first. A bad α makes f meaningless."""
        roles, alpha, margins = found.roles, found.alpha, found.margins
        excesses: list[dict[str, Array]] = [
            {"negative": -alpha / (abs(alpha).max() or 1), "above_c": alpha / self.C - 1},
            {
                "inside": (1 - margins) * (roles == NON_SV),
                "beyond": (margins - 1) * (roles == NOISE_SV),
            },
        ]
        for stage in excesses:
            broken = [
                (excess[group[0]], Fault(kind, group))  # type: ignore[arg-type]
                for kind, excess in stage.items()
                for group in groups
                if excess[group[0]] > self.noise
            ]
            faults = [fault for _, fault in sorted(broken, key=lambda pair: -round(pair[0], 9))]
            if faults and MARGIN_SV not in roles:
                edge = found.b + self.y * (1 - margins)
                floors, ceilings = formulas.bounds_on_b(self.y, alpha, self.C)
                edge = edge.astype(float).round(9)  # of tied points take the first
                i = int(np.flatnonzero(floors)[edge[floors].argmax()])
                j = int(np.flatnonzero(ceilings)[edge[ceilings].argmin()])
                alike = [k for group in groups if {i, j} & set(group) for k in group]
                return [Fault("no_b", tuple(dict.fromkeys([i, j, *alike])))]
            if faults:
                # A lone pair passes C together, and is capped together.
                pair = tuple(np.flatnonzero(roles == MARGIN_SV).tolist())
                over = [fault for fault in faults if fault.kind == "above_c"]
                return [Fault("above_c", pair)] if len(pair) == len(over) == 2 else faults
        return []


def agree(one: Array, other: Array) -> bool:
    return bool(abs(one - other).max() <= (0 if one.dtype == object else NOISE) * abs(other).max())


def changed(roles: Array, points: Group, role: int) -> Array:
    roles = roles.copy()
    roles[list(points)] = role
    return roles


def only_solution(rows: Array, noise: float) -> Array | None:
    """Solve equations whose last column is the right-hand side, by Gauss-Jordan elimination."""
    unknowns, small = rows.shape[1] - 1, noise * abs(rows).max()
    for k in range(unknowns):
        pivot = k + int(abs(rows[k:, k]).argmax())
        if abs(rows[pivot, k]) <= small:
            return None
        rows[[k, pivot]] = rows[[pivot, k]]
        unit = rows[k] / rows[k, k]
        rows = rows - np.outer(rows[:, k], unit)
        rows[k] = unit
    return None if (abs(rows[unknowns:, -1]) > small).any() else rows[:unknowns, -1]

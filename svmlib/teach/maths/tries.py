"""One guess of the roles: solve its equations, and see which KKT condition it breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.problem import Problem
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.teach.maths.candidate import Candidate, Result, gram_matrix
from svmlib.teach.maths.equations import Equations, Group, margin_equations, singles
from svmlib.teach.maths.rounding import SOLVING_ERROR, negligible, tidy
from svmlib.teach.maths.systems import only_solution

FaultKind = Literal[
    "negative",  # α < 0
    "above_c",  # α > C
    "inside",  # a non-SV has y·f(x) < 1
    "beyond",  # a noise SV has y·f(x) > 1
    "no_b",  # there is no margin SV, and the bounds on b cross
]


class Dual(NamedTuple):
    """The numbers in which guesses are worked: the problem's own, or floats for speed."""

    problem: Problem
    C: Number
    y: Array
    K: Array

    @classmethod
    def of(cls, problem: Problem, C: Number) -> "Dual":
        return cls(problem, C, problem.y, gram_matrix(problem) + zero_like(problem.y))

    def in_floats(self) -> "Dual":
        return Dual(self.problem, float(self.C), self.y.astype(float), self.K.astype(float))


class Fault(NamedTuple):
    kind: FaultKind
    points: Group

    @property
    def is_in_alpha(self) -> bool:
        return self.kind in ("negative", "above_c")


class Move(NamedTuple):
    points: Group
    role: int

    def made_on(self, roles: Array) -> Array:
        roles = roles.copy()
        roles[list(self.points)] = self.role
        return roles


class Repair(NamedTuple):
    move: Move  # of the points at fault
    leaves: Move | None = None  # of margin SVs, where that alone leaves no single solution


class BoundsOnB(NamedTuple):
    """With no margin SV, point `floor` needs b ≥ low and point `ceiling` needs b ≤ high."""

    floor: int
    low: Number
    ceiling: int
    high: Number


class NoSolution(Enum):
    """Why a guess gives no α and b."""

    NOT_SINGLE = auto()  # its equations contradict each other, or leave an unknown free
    UNBALANCED = auto()  # with no margin SV, both classes need noise SVs, and equally many


@dataclass(frozen=True, eq=False)
class Try(Candidate):
    """A guess, solved. Its `roles` are as guessed, so a margin SV may turn out to have any α."""

    equations: Equations
    b_bounds: BoundsOnB | None = None  # with no margin SV. Then b is half way between them
    fault: Fault | None = None  # None in the try that works
    repair: Repair | None = None  # what makes the next guess of this one


def attempt(dual: Dual, roles: Array, groups: Sequence[Group]) -> Try | NoSolution:
    problem, C, y, K = dual
    equations, alpha = margin_equations(K, y, roles, groups), zero_like(y)
    alpha[roles == NOISE_SV] = C
    if equations.free:
        values = only_solution(equations.at(C))
        if values is None:
            return NoSolution.NOT_SINGLE
        for group, value in zip(equations.free, values[:-1], strict=True):
            alpha[list(group)] = value
        b = values[-1]
    elif y[roles == NOISE_SV].sum() != 0 or not alpha.any():
        return NoSolution.UNBALANCED

    scores, bounds = K @ (alpha * y), None
    if not equations.free:
        bounds = _bounds_on_b(formulas.edges(y, scores), y, alpha, C)
        b = (bounds.low + bounds.high) / 2
    margins = y * (scores + b)
    if negligible(y):  # put what rounding has moved back on its bound
        for bound in (0, C):
            alpha[abs(alpha - bound) <= SOLVING_ERROR * abs(alpha).max()] = bound
        for bound in (0, 1):
            margins[abs(margins - bound) <= SOLVING_ERROR] = bound
        b = float(b) if abs(b) > SOLVING_ERROR else 0.0
    return Try(problem, C, roles, alpha, b, margins, equations, bounds)


def solvers_try(result: Result) -> Try:
    """Return the solver's roles as a guess that works. Its equations may have other solutions."""
    problem, C, y, K = Dual.of(result.problem, result.C)
    equations = margin_equations(K, y, result.roles, singles(len(y)))
    return Try(problem, C, result.roles, result.alpha, result.b, result.margins, equations)


def _bounds_on_b(edge: Array, y: Array, alpha: Array, C: Number) -> BoundsOnB:
    floors, ceilings = map(np.flatnonzero, formulas.bounds_on_b(y, alpha, C))
    edge = tidy(edge, 1)
    rough = edge if edge.dtype == object else edge.round(9)  # of tied points take the first
    i, j = int(floors[rough[floors].argmax()]), int(ceilings[rough[ceilings].argmin()])
    return BoundsOnB(i, edge[i], j, edge[j])


def faults_of(found: Try, groups: Sequence[Group]) -> list[Fault]:
    """List the broken conditions, the worst first. A bad α makes f meaningless."""
    roles, alpha, margins = found.roles, found.alpha, found.margins
    in_alpha = _worst_first(
        groups, {"negative": -alpha / (abs(alpha).max() or 1), "above_c": alpha / found.C - 1}
    )
    if in_alpha:
        margin_svs = tuple(found.equations.points)
        over = [fault for fault in in_alpha if fault.kind == "above_c"]
        # A lone pair passes C together, and is capped together.
        if len(margin_svs) == len(over) == 2:
            return [Fault("above_c", margin_svs)]
        together = Fault("above_c", tuple(i for fault in over for i in fault.points))
        return [*in_alpha, together] if len(over) > 1 else in_alpha
    inside = np.where(roles == NON_SV, 1 - margins, 0)
    beyond = np.where(roles == NOISE_SV, margins - 1, 0)
    in_f = _worst_first(groups, {"inside": inside, "beyond": beyond})
    if in_f and found.b_bounds:
        pair = [found.b_bounds.floor, found.b_bounds.ceiling]
        alike = [i for group in groups if set(pair) & set(group) for i in group]
        return [Fault("no_b", tuple(dict.fromkeys([*pair, *alike])))]
    return in_f


def _worst_first(groups: Sequence[Group], excesses: dict[FaultKind, Array]) -> list[Fault]:
    broken = {
        Fault(kind, group): round(excess[group[0]], 9)
        for kind, excess in excesses.items()
        for group in groups
        if excess[group[0]] > negligible(excess)
    }
    return sorted(broken, key=lambda fault: -broken[fault])


def moves_for(faults: list[Fault], is_hard: bool) -> Iterator[tuple[Fault, Move]]:
    """An α that passes a bound stays on it. A point on the wrong side of its margin goes on it.

    In a soft margin, a point that is inside the margin may instead stay there, with α = C.
    """
    for fault in faults:
        role = {"negative": NON_SV, "above_c": NOISE_SV}.get(fault.kind, MARGIN_SV)
        yield fault, Move(fault.points, role)
        if fault.kind == "inside" and not is_hard:
            yield fault, Move(fault.points, NOISE_SV)

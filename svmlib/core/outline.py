"""A path as the few optima from which all of it can be drawn."""

from typing import NamedTuple

from svmlib.core.arithmetic import Array, Number
from svmlib.core.roles import MARGIN_SV, role_codes
from svmlib.core.solution import Solution


class Stop(NamedTuple):
    """The optimum at a knot, or inside a stretch. Between stops, α and w are linear in C."""

    C: Number
    roles: Array  # as codes
    # These two are left out inside a stretch where a line between its knots shows its roles.
    alpha: Array | None = None  # of the margin SVs
    w: Array | None = None  # but not with a kernel or a wide table, where α stands for it
    unique: bool = True


class Outline(NamedTuple):
    """All that is needed to draw a path."""

    stops: list[Stop]  # a stretch, a knot, a stretch, and so on; a finite C_max is the last knot
    slope: Array  # how the α of the last stop's margin SVs grow with C; empty if they do not
    inseparable: list[int]  # a few points that already rule out a hard margin, if any do

    @property
    def endless(self) -> bool:
        return len(self.stops) % 2 == 1


def stop_at(solution: Solution) -> Stop:
    roles = role_codes(solution.alpha, solution.C)
    alpha = solution.alpha[roles == MARGIN_SV]
    return Stop(solution.C, roles, alpha, solution.w, solution.alpha_unique)

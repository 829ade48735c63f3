"""The solution at every C at once."""

import math
from bisect import bisect_left
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.errors import PrecisionError, within_float64
from svmlib.core.homotopy import amended, stretches
from svmlib.core.inputs import Problem, read_c, read_problem
from svmlib.core.kernels import Kernel
from svmlib.core.solution import MARGIN_SV, NOISE_SV, NON_SV, ROLES, Role, Solution, role_codes
from svmlib.core.solver import Dual, Optimum
from svmlib.text import say
from svmlib.text.numbers import show


class Event(NamedTuple):
    """A change of role: point `index` is `before` just below C, and `after` just above it."""

    C: Number
    index: int  # type: ignore[assignment]
    before: Role
    after: Role


class Piece(NamedTuple):
    """What is kept of a `Stretch`: little, since few points are in the basis."""

    start: Number
    end: Number
    changes: int  # how many entries of the status log lead up to it
    along: dict[int, int] | None
    at_end: dict[int, int] | None
    alpha: Array  # of the members, at its end
    w: Array | None  # at its end, with the linear kernel

    @property
    def inside(self) -> Number:
        """Some C strictly between its ends."""
        if self.end < math.inf:
            return (self.start + self.end) / 2
        return 2 * self.start or (1e-30 if isinstance(self.start, float) else self.start + 1)


def solve_path(
    X: Any, y: Any, *, kernel: Kernel | None = None, exact: bool = False
) -> "SolutionPath":
    """Solve the SVM for every C > 0 at once. The arguments are those of `solve`."""
    return SolutionPath(read_problem("solve_path", X, y, kernel, exact))


class SolutionPath:
    """The optimum as a function of C."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._pieces: list[Piece] = []
        self._log: list[tuple[int, int]] = []  # (index, status), starting from all NON_SV
        self._events: list[Event] = []
        try:
            with within_float64():
                self._dual = Dual(problem)
                self._trace()
        except PrecisionError:
            if not self._pieces:  # otherwise the path ends where float64 gave out
                raise

    def _trace(self) -> None:
        y = self._dual.y
        status, start = np.zeros(len(y), np.int8), 0 * y.item(0)
        roles: Array | None = None
        for stretch in stretches(self._dual):
            changed, status = (stretch.status != status).nonzero()[0], stretch.status
            self._log += zip(changed.tolist(), status[changed].tolist(), strict=True)
            end = stretch.end if self._problem.exact else float(stretch.end)
            piece = Piece(start, end, len(self._log), *stretch[2:6])
            before = roles
            if piece.along is None:  # roles are constant along a stretch, so look inside it
                roles = role_codes(np.abs(self._polish(piece.inside, status).fit.u), piece.inside)
            else:
                roles = amended(status, piece.along)
            if before is not None:
                for i in (roles != before).nonzero()[0].tolist():
                    self._events.append(Event(start, i, ROLES[before[i]], ROLES[roles[i]]))
            self._pieces.append(piece)
            self._last_slope, start = stretch.slope, end

    @property
    def C_max(self) -> Number:
        """Infinity, unless float64 gives out first."""
        return self._pieces[-1].end

    @property
    def events(self) -> list[Event]:
        """Every change of role, sorted by C and then by index."""
        return list(self._events)

    @property
    def hard_margin_from(self) -> Number | None:
        """The least C that gives the hard margin's w and b, if there is one."""
        if self.C_max < math.inf or self._last_slope.any():  # some α grows without end
            return None
        return max(event.C for event in self._events if event.before is Role.NOISE_SV)

    def at(self, C: Number) -> Solution:
        """Return the solution at C. `at(math.inf)` is the hard margin."""
        C = read_c(C, self._problem.exact)
        if C > self.C_max:
            raise ValueError(say("core.beyond_c_max", limit=show(self.C_max), value=show(C)))
        with within_float64():
            return self._dual.solution(C, self._optimum(C))

    def _optimum(self, C: Number) -> Optimum:
        y, last = self._dual.y, self._pieces[-1]
        if C == math.inf and self._last_slope.any():
            return self._dual.optimum(C, 0 * y, [0])  # finds the points to blame
        if last.end < math.inf or C <= last.inside or not self._last_slope.any():
            piece = self._pieces[bisect_left(self._pieces, C, key=lambda piece: piece.end)]
            return self._polish(C, self._status(piece))
        # Past the last knot w stands still and only α grows, so a huge C costs no accuracy.
        (fit, unique), slope = self._tail
        alpha = np.abs(fit.u) + (C - last.inside) * slope
        if not self._problem.exact:
            alpha = np.minimum(alpha, np.nextafter(C, 0))
        alpha[np.abs(fit.u) == last.inside] = C
        fit = fit._replace(u=alpha * y)
        if not self._dual.satisfies_kkt(fit, *self._dual.bounds(C)):
            raise PrecisionError
        return Optimum(fit, unique)

    @cached_property
    def _tail(self) -> tuple[Optimum, Array]:
        """An optimum inside the last stretch, and how its α grows with C from there."""
        last = self._pieces[-1]
        optimum = self._polish(last.inside, self._status(last))
        alpha = np.abs(optimum.fit.u)
        if last.start == 0:
            return optimum, alpha / last.inside
        slope = self._last_slope
        return optimum, slope * ((slope > self._dual.space.precision * slope.sum()) & (alpha > 0))

    def _status(self, piece: Piece) -> Array:
        status = np.full(len(self._dual.y), NON_SV, np.int8)
        latest = dict(self._log[: piece.changes])
        status[list(latest)] = list(latest.values())
        return status

    def _polish(self, C: Number, status: Array) -> Optimum:
        """Solve the margin equations of a known basis, then break ties and certify."""
        dual = self._dual
        u = np.where(status == NOISE_SV, C * dual.y, 0 * dual.y)
        members = (status == MARGIN_SV).nonzero()[0].tolist()
        u = np.clip(dual.space.basis(members).fit(u, dual.y).u, *dual.bounds(C))
        return dual.optimum(C, u, members)

    def __repr__(self) -> str:
        return (
            f"<SolutionPath: {len(self._events)} events, "
            f"hard_margin_from={self.hard_margin_from}, C_max={self.C_max}>"
        )

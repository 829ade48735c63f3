"""The solution at every C at once.

While no point changes role, the margin equations yⱼf(xⱼ) = 1 and Σαᵢyᵢ = 0 are a linear system
in which C appears only on the right, through the noise SVs' α = C. So α and w are piecewise linear
in C. The engine follows them from C = 0, and this file reads the changes of role from its work.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.arithmetic import Number
from svmlib.core.engine.doubt import certified, meant_on_path, settled, settled_trace
from svmlib.core.engine.rounding import within_float64
from svmlib.core.floats import in_floats
from svmlib.core.inputs.data import read_c, read_problem
from svmlib.core.kernels import Kernel
from svmlib.core.outline import Outline
from svmlib.core.problem import Problem
from svmlib.core.roles import ROLES, Role
from svmlib.core.solution import Solution
from svmlib.core.solver import solution_from, solve_problem
from svmlib.text import say
from svmlib.text.numbers.writing import show


class Event(NamedTuple):
    """A change of role: point `index` is `before` just below C, and `after` just above it."""

    C: Number
    index: int  # type: ignore[assignment]
    before: Role
    after: Role


def solve_path(
    X: Any, y: Any, *, kernel: Kernel | None = None, exact: bool = False
) -> "SolutionPath":
    """Solve the SVM for every C > 0 at once. The arguments are those of `solve`."""
    return SolutionPath(read_problem("solve_path", X, y, kernel, exact))


class SolutionPath:
    """The optimum as a function of C."""

    def __init__(self, problem: Problem) -> None:
        # Where floats would leave a role in doubt, the trace is of the same problem in fractions.
        self.problem, self.trace = problem, settled_trace(problem)
        # Each C at which α may bend. Every event is at one.
        self.knots = [C if problem.exact else float(C) for C in self.trace.knots()]
        roles = self.trace.roles()
        self._events = [
            Event(self.knots[k], i, ROLES[roles[k, i]], ROLES[roles[k + 1, i]])
            for k, i in np.argwhere(roles[1:] != roles[:-1]).tolist()
        ]

    @property
    def C_max(self) -> Number:
        """Infinity, unless float64 gives out first."""
        return self.trace.stretches[-1].end

    @property
    def events(self) -> list[Event]:
        """Every change of role, sorted by C and then by index."""
        return list(self._events)

    @property
    def hard_margin_from(self) -> Number | None:
        """The least C that gives the hard margin's w and b, if there is one."""
        # Once no α is at C, the bound α ≤ C has no effect, and the dual is the hard margin's.
        if self.C_max < math.inf or Role.NOISE_SV in ROLES[self.trace.stretches[-1].roles]:
            return None
        return max(event.C for event in self._events if event.before is Role.NOISE_SV)

    def at(self, C: Number) -> Solution:
        """Return the solution at C. `at(math.inf)` is the hard margin."""
        C = read_c(C, self.problem.exact)
        if C > self.C_max:
            raise ValueError(say("core.beyond_c_max", limit=show(self.C_max), value=show(C)))
        if self.trace.problem is self.problem:
            return settled(self.problem, C, self._on_trace, afresh=solve_problem)
        exact = self._on_trace(self.trace.problem, meant_on_path(C, self.trace))
        return certified(in_floats(exact, self.problem, C))

    def outline(self) -> Outline:
        """Return what pictures of the path are drawn from. It is not public."""
        return self.trace.outline()

    def _on_trace(self, problem: Problem, C: Number) -> Solution:
        with within_float64():
            return solution_from(problem, C, self.trace.optimum(C))

    def __repr__(self) -> str:
        hard = self.hard_margin_from and show(self.hard_margin_from, 12)
        ends = f"hard_margin_from={hard}, C_max={show(self.C_max, 12)}"
        return f"<SolutionPath: {len(self._events)} events, {ends}>".replace("−", "-")

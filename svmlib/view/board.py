"""One set of points in the explorer, solved for every C."""

import math
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Number
from svmlib.core.errors import NotSeparableError
from svmlib.core.inputs import Problem
from svmlib.core.kernels import RBF
from svmlib.core.path import SolutionPath
from svmlib.core.solution import Solution
from svmlib.core.solver import solve
from svmlib.text import say
from svmlib.view.scene import describe_path, describe_points, describe_solution, short_fractions

SAME_C = 1e-12  # js/path.js also takes a C this close to a knot for the knot


class Board:
    """The points, and either their path or the `error` that says why there is none."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.path: SolutionPath | None = None
        self.error: ValueError | None = None
        self.C_max = math.inf
        described = None
        try:
            if len(set(problem.y)) < 2:
                raise ValueError(say("explorer.one_class"))
            exact = None if isinstance(problem.kernel, RBF) else short_fractions(problem.X)
            if exact is not None:
                problem = replace(problem, X=exact, y=np.array([Fraction(s) for s in problem.y]))
            path = SolutionPath(problem)
            described = describe_path(path)
            self.path, self.C_max = path, described["cMax"] or math.inf
        except ValueError as error:
            self.error = error
        self.scene: dict[str, Any] = {
            "points": describe_points(self.problem),
            "path": described,
            "error": self.error and str(self.error),
        }

    def solution(self, C: float) -> Solution | None:
        if self.path is None:
            return None
        knots = (piece.end for piece in self.path._pieces if piece.end < math.inf)
        # The float nearest 1/3 stands for the event at 1/3.
        at = next((knot for knot in knots if abs(knot - C) <= SAME_C * knot), C)
        try:
            return in_floats(self.path.at(at))
        except NotSeparableError:
            return None

    def nearest_solution(self, C: float) -> Solution | None:
        """As `solution`, but an impossible hard margin gives way to a C past every event."""
        return self.solution(C) or self.solution(self.path._pieces[-1].inside if self.path else C)


def preview(problem: Problem, C: float, ghost: bool) -> dict[str, Any]:
    """Solve for one C, and for the ghost: all that there is time for during a drag."""
    answer: dict[str, Any] = {}
    for key, at in ({"path": C, "hard": math.inf} if ghost else {"path": C}).items():
        try:
            answer[key] = describe_solution(solve(problem.X, problem.y, at, kernel=problem.kernel))
        except NotSeparableError as error:
            answer["blame"] = list(error.points)
        except ValueError:  # the answer to the drop will say what is wrong
            break
    return answer


def in_floats(solution: Solution) -> Solution:
    """Give the same types whether or not the explorer chose to work in fractions."""

    def convert(value: Number) -> Number:
        if isinstance(value, np.ndarray) and value.dtype == object:
            return value.astype(float)
        return float(value) if isinstance(value, Fraction) else value

    fields = {name: convert(value) for name, value in vars(solution).items()}
    fields["b_interval"] = tuple(map(float, solution.b_interval))
    fields["_tolerance"] = solution._tolerance or 1e-14 * abs(float(solution.b))
    return Solution(**fields)

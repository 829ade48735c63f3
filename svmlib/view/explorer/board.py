"""One set of points in the explorer, solved for every C."""

import math
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Array
from svmlib.core.engine.rounding import SAME_C
from svmlib.core.path import SolutionPath
from svmlib.core.problem import NotSeparableError, Problem
from svmlib.core.solution import Solution
from svmlib.text import say
from svmlib.view.explorer.scene import describe_path, describe_points


class Board:
    """The points, and either their path or the `error` that says why there is none."""

    def __init__(self, problem: Problem) -> None:
        problem.kernel.describe()  # refuse at once a kernel that the browser cannot have
        self.problem = problem
        self.path: SolutionPath | None = None
        self.error: ValueError | None = None
        self.C_max = math.inf
        described = None
        try:
            if len(set(problem.y)) < 2:
                raise ValueError(say("explorer.one_class"))
            exact = short_fractions(problem.X) if problem.kernel.exact else None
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
        # The float nearest 1/3 stands for the event at 1/3.
        at = next((knot for knot in self.path.knots if abs(knot - C) <= SAME_C * knot), C)
        try:
            return in_floats(self.path.at(at), self.problem)
        except NotSeparableError:
            return None

    def nearest_solution(self, C: float) -> Solution | None:
        """As `solution`, but an impossible hard margin gives way to a C past every event."""
        last = max(self.path.knots, default=1) if self.path else C
        return self.solution(C) or self.solution(2 * last)


def short_fractions(X: Array) -> Array | None:
    """Return X in fractions if it is small and plain enough to be worked by hand."""
    if len(X) > 20 or X.size > 100:
        return None
    exact = np.array([[Fraction(x).limit_denominator(1000) for x in row] for row in X.tolist()])
    short = all(abs(x.numerator) < 10**6 for x in exact.flat)
    return exact if short and (exact.astype(float) == X).all() else None


def in_floats(solution: Solution, problem: Problem) -> Solution:
    """Give the same types whether or not the explorer chose to work in fractions."""

    low, high = solution.b_interval
    return replace(
        solution,
        X=solution.X.astype(float),
        C=float(solution.C),
        alpha=solution.alpha.astype(float),
        w=None if solution.w is None else solution.w.astype(float),
        b_interval=(float(low), float(high)),
        b=float(solution.b),
        slack=solution.slack.astype(float),
        objective=float(solution.objective),
        duality_gap=float(solution.duality_gap),
        problem=problem,
        margins=solution.margins.astype(float),
        weights=solution.weights.astype(float),
        tolerance=solution.tolerance or 2 * ROUNDING * abs(float(solution.b)),
    )

"""One set of points in the explorer, solved for every C."""

import math
from typing import Any

from svmlib.core.arithmetic import SAME_C
from svmlib.core.floats import in_floats
from svmlib.core.inputs.by_hand import by_hand
from svmlib.core.path import SolutionPath
from svmlib.core.problem import NotSeparableError, Problem
from svmlib.core.solution import Solution
from svmlib.text import say
from svmlib.view.explorer.scene import describe_path, describe_points

# Each edit waits for a whole path. Past these limits, fractions would make that wait felt.
MOST_IN_FRACTIONS, LARGEST_DENOMINATOR = 20, 1000


class SolvedPoints:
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
            path = SolutionPath(by_hand_if_quick(problem))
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
            found = self.path.at(at)
        except NotSeparableError:
            return None
        return in_floats(found, self.problem, float(found.C)) if found.problem.exact else found

    def nearest_solution(self, C: float) -> Solution | None:
        """As `solution`, but an impossible hard margin gives way to a C past every event."""
        last = max(self.path.knots, default=1) if self.path else C
        return self.solution(C) or self.solution(2 * last)


def by_hand_if_quick(problem: Problem) -> Problem:
    if len(problem.X) > MOST_IN_FRACTIONS:
        return problem
    chosen = by_hand(problem)
    if chosen.exact and max(x.denominator for x in chosen.X.flat) > LARGEST_DENOMINATOR:
        return problem
    return chosen

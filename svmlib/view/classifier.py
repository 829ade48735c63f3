"""What a figure or a table shows: points, and an f(x) = w·x + b that need not be optimal."""

import math
from dataclasses import dataclass

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import Array, Number, snap
from svmlib.core.problem import Problem
from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.teach.evaluation import Evaluation


@dataclass(frozen=True, eq=False)
class Classifier:
    """The fields mean what they do in a Solution. Points with no classifier are a Problem."""

    problem: Problem
    C: Number
    w: Array | None
    b: Number
    b_interval: tuple[Number, Number]
    margin_width: float
    margins: Array  # exactly 0 where f(x) is only rounding error
    slack: Array
    roles: tuple[Role, ...] | None  # only an optimum has them
    weights: Array
    support: Array  # none, for a line that was given

    @property
    def flat(self) -> bool:
        """Whether w = 0."""
        return self.margin_width == math.inf

    @property
    def predicted_signs(self) -> Array:
        """Each sign(f(xᵢ)); f(x) = 0 gives +1."""
        return np.where(self.problem.y * self.margins >= 0, 1, -1)


def of_solution(solution: Solution) -> Classifier:
    return Classifier(
        problem=solution.problem,
        C=solution.C,
        w=solution.w,
        b=snap(solution.b, solution.tolerance),
        b_interval=solution.b_interval,
        margin_width=solution.margin_width,
        margins=snap(solution.margins, solution.tolerance),
        slack=solution.slack,
        roles=solution.roles,
        weights=solution.weights,
        support=solution.support,
    )


def of_evaluation(evaluation: Evaluation) -> Classifier:
    """Points with no labels are of the class that f gives them, and have no slack."""
    y, w, given = evaluation.problem.y, evaluation.w, evaluation.multipliers
    return Classifier(
        problem=evaluation.problem,
        C=evaluation.C,
        w=w,
        b=evaluation.b,
        b_interval=(evaluation.b, evaluation.b),
        margin_width=formulas.margin_width(evaluation.norm_squared),
        margins=y * evaluation.scores if evaluation.margins is None else evaluation.margins,
        slack=0 * abs(y) if evaluation.slack is None else evaluation.slack,
        roles=None,
        weights=given.alpha * y if given and w is None else np.asarray(w),
        support=given.support if given else np.arange(0),
    )

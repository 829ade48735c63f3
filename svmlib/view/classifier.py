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
        b=solution.b,
        b_interval=solution.b_interval,
        margin_width=solution.margin_width,
        margins=snap(solution.margins, solution.tolerance),
        slack=solution.slack,
        roles=solution.roles,
    )


def of_evaluation(evaluation: Evaluation) -> Classifier:
    return Classifier(
        problem=evaluation.problem,
        C=evaluation.C,
        w=evaluation.w,
        b=evaluation.b,
        b_interval=(evaluation.b, evaluation.b),
        margin_width=formulas.margin_width(evaluation.w @ evaluation.w),
        margins=evaluation.margins,
        slack=evaluation.slack,
        roles=None,
    )

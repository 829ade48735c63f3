"""Points and a given line in the form of a Solution, for the tables and figures that take one."""

import math

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.problem import Problem
from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.teach.evaluation import Evaluation

PLAIN = Role.NOISE_SV  # where there are no roles, every point gets this one's solid mark


def stand_in(problem: Problem, w: Array, b: Number, C: Number, margins: Array) -> Solution:
    """It is no optimum: its α, roles and objective mean nothing, and must not be shown."""
    return Solution(
        problem=problem,
        margins=margins,
        weights=w,
        tolerance=0,
        X=problem.X,
        y=problem.y.astype(int),
        C=C,
        kernel=None,
        classes=problem.classes,
        alpha=zero_like(margins),
        alpha_unique=True,
        w=w,
        b_interval=(b, b),
        b=b,
        slack=formulas.slack_of(margins),
        roles=(PLAIN,) * len(margins),
        support=np.arange(0),
        margin_width=formulas.margin_width(w @ w),
        objective=math.nan,
        duality_gap=math.nan,
    )


def line_of(evaluation: Evaluation) -> Solution:
    e = evaluation
    return stand_in(e.problem, e.w, e.b, e.C, e.margins)

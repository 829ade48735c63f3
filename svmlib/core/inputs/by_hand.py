"""When svmlib works in fractions without being asked: where a person could work by hand."""

import math
from dataclasses import replace

import numpy as np

from svmlib.core.arithmetic import Number
from svmlib.core.inputs.data import stays_exact
from svmlib.core.problem import Problem
from svmlib.text.numbers.reading import fraction, is_recognisable

HAND_SIZE = 100  # coordinates, of all the points together


def by_hand(problem: Problem, C: Number = math.inf) -> Problem:
    """Return a problem of floats in fractions if it is small and they stand for simple ones.

    A float such as 2**0.5 only approximates what was meant, so its exact optimum would mislead.
    That holds for C too, if the problem is to be solved at just one.
    """
    if problem.exact or not problem.kernel.exact or problem.X.size > HAND_SIZE:
        return problem
    if C < math.inf and not is_recognisable(fraction(C)):
        return problem
    X = np.array([[fraction(value) for value in x] for x in problem.X.tolist()])
    if not (all(map(is_recognisable, X.flat)) and stays_exact(X, problem.kernel)):
        return problem
    return replace(problem, X=X, y=np.array([fraction(sign) for sign in problem.y.tolist()]))

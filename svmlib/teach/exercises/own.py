"""An exercise from one's own points."""

import math
from typing import Any

from svmlib.core.inputs.by_hand import HAND_SIZE
from svmlib.core.inputs.data import read_problem
from svmlib.core.kernels import Kernel
from svmlib.core.solution import Solution
from svmlib.teach.exercises.topic import Topic
from svmlib.teach.exercises.topics.hard import Hard
from svmlib.teach.exercises.topics.kernel import WithKernel
from svmlib.teach.exercises.topics.soft import Soft
from svmlib.teach.explain.explanation import require_float_range
from svmlib.teach.marking.reference import reference
from svmlib.text import say


def own_problem(X: Any, y: Any, C: Any, kernel: Kernel | None) -> Solution:
    missing = [name for name, value in {"X": X, "y": y, "C": C}.items() if value is None]
    if missing:
        raise ValueError(say("exercise.own_missing", names=", ".join(missing)))
    size = read_problem("solve", X, y, kernel).X.size
    if size > HAND_SIZE:
        raise ValueError(say("exercise.own_too_large", size=size, limit=HAND_SIZE))
    solution = reference(X, y, C, kernel)
    require_float_range(solution.problem)
    return solution


def as_exercise(solution: Solution) -> Topic:
    if not solution.problem.kernel.straight:
        return WithKernel(solution)
    return Hard(solution) if solution.C == math.inf else Soft(solution)

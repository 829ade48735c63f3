"""The solution that answers are marked against."""

from typing import Any

from svmlib.core.arithmetic import Number
from svmlib.core.inputs.by_hand import by_hand
from svmlib.core.inputs.data import EXACT_LIMIT, read_c, read_problem
from svmlib.core.kernels import Kernel
from svmlib.core.problem import PrecisionError
from svmlib.core.solution import Solution
from svmlib.core.solver import solve


def reference(X: Any, y: Any, C: Number, kernel: Kernel | None) -> Solution:
    """Solve in fractions a problem that could be done by hand, and any other in floats."""
    problem = read_problem("solve", X, y, kernel)
    try:
        return solve(X, y, C, kernel=kernel, exact=by_hand(problem, read_c(C)).exact)
    except PrecisionError:
        if not problem.kernel.exact or len(problem.X) > EXACT_LIMIT:
            raise
        return solve(X, y, C, kernel=kernel, exact=True)

"""The dual as a textbook writes it, handed to a general solver."""

import math
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.engine.scaling import solve_scaled
from svmlib.core.inputs.data import read_c, read_problem
from svmlib.core.kernels import Kernel
from svmlib.core.solver import solve
from svmlib.text import say


def solve_dual(X: Array, y: Array, C: float) -> Array:
    import cvxpy as cp

    alpha = cp.Variable(len(y))
    # minimise ½ΣΣ αᵢαⱼyᵢyⱼ xᵢ·xⱼ − Σαᵢ, where the double sum is ‖Σαᵢyᵢxᵢ‖²
    objective = cp.sum_squares((X.T * y) @ alpha) / 2 - cp.sum(alpha)
    # subject to Σαᵢyᵢ = 0 and 0 ≤ αᵢ ≤ C
    constraints = [y @ alpha == 0, alpha >= 0]
    if C < math.inf:
        constraints.append(alpha <= C)  # all that the soft margin adds
    dual = cp.Problem(cp.Minimize(objective), constraints)
    try:
        dual.solve(solver=cp.CLARABEL)
    except cp.SolverError:
        raise ValueError(say("core.cvxpy_failed", status=cp.SOLVER_ERROR)) from None
    if dual.status != cp.OPTIMAL:
        raise ValueError(say("core.cvxpy_failed", status=dual.status))
    return np.clip(np.array(alpha.value), 0, C)


def cvxpy_dual(X: Any, y: Any, C: Number = 1.0, *, kernel: Kernel | None = None) -> Array:
    """Return α from cvxpy. It is approximate, so read roles from `solve`, not from this."""
    problem, C = read_problem("cvxpy_dual", X, y, kernel), read_c(C)
    if C == math.inf:  # cvxpy would say only "unbounded"; this names the points to blame
        solve(problem.X, problem.y, C, kernel=kernel)
    return solve_scaled(solve_dual, problem, C)

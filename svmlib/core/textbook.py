"""The dual exactly as a textbook writes it, handed to a general solver."""

import math
from typing import Any

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.inputs import read_c, read_problem
from svmlib.core.kernels import Kernel, gram
from svmlib.core.solver import solve
from svmlib.text import say


def cvxpy_dual(X: Any, y: Any, C: Number = 1.0, *, kernel: Kernel | None = None) -> Array:
    """Return α from cvxpy. It is approximate, so read roles from `solve`, not from this."""
    problem, C = read_problem("cvxpy_dual", X, y, kernel), read_c(C)
    if C == math.inf:  # cvxpy would say only "unbounded"; this names the points to blame
        solve(problem.X, problem.y, C, kernel=kernel)
    if kernel is None:
        features = problem.X - problem.X.mean(axis=0)
    else:  # any F with FFᵀ = K will do as features
        values, vectors = np.linalg.eigh(gram(kernel, problem.X, problem.X))
        kept = values >= 1e-15 * values.max()
        features = vectors[:, kept] * np.sqrt(values[kept])
    # X/s with Cs² is the same problem with αs² for α; cvxpy's tolerances suit sizes near 1.
    sizes = np.abs(features).max(axis=0)
    scale = (min if kernel is None else max)(sizes[sizes > 1e-6 * sizes.max()], default=1.0)
    X, C = features / scale, C * scale**2
    # A ceiling far above every α throws cvxpy off, so see first whether a lower one is reached.
    if 1e6 < C < math.inf and (alpha := textbook_dual(X, problem.y, 1e6)).max() < 1e5:
        return alpha / scale**2
    return textbook_dual(X, problem.y, C) / scale**2


def textbook_dual(X: Array, y: Array, C: float) -> Array:
    import cvxpy as cp

    alpha = cp.Variable(len(y))
    # ΣΣ αᵢαⱼyᵢyⱼ xᵢ·xⱼ, written as ‖Σαᵢyᵢxᵢ‖² so that a singular Gram matrix does no harm
    objective = cp.sum_squares((X.T * y) @ alpha) / 2 - cp.sum(alpha)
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

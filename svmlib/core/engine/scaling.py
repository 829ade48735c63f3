"""Put a problem in the form in which a general solver, such as cvxpy's, does best."""

import math
from collections.abc import Callable

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.engine.rounding import HIGH_CEILING, LEAST_EIGENVALUE, LEAST_FEATURE
from svmlib.core.problem import Problem


def solve_scaled(
    solver: Callable[[Array, Array, float], Array], problem: Problem, C: float
) -> Array:
    """Return the α that `solver(X, y, C)` finds for the problem's features."""
    if problem.kernel.explicit:
        features, typical = problem.features - problem.features.mean(axis=0), min
    else:  # any F with FFᵀ = K will do as features
        values, vectors = np.linalg.eigh(problem.kernel.gram(problem.X, problem.X))
        kept = values >= LEAST_EIGENVALUE * values.max()
        features, typical = vectors[:, kept] * np.sqrt(values[kept]), max
    # X/s with Cs² is the same problem with αs² for α; a solver's tolerances suit sizes near 1.
    sizes = np.abs(features).max(axis=0)
    scale = typical(sizes[sizes > LEAST_FEATURE * sizes.max()], default=1.0)
    X, C = features / scale, C * scale**2
    # A ceiling far above every α throws a solver off, so see first whether a lower one is reached.
    if HIGH_CEILING < C < math.inf:
        alpha = solver(X, problem.y, HIGH_CEILING)
        if alpha.max() < HIGH_CEILING / 10:
            return alpha / scale**2
    return solver(X, problem.y, C) / scale**2

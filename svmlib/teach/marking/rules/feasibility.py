"""Solve linear equations within bounds: the simplex method with nothing to optimise."""

import numpy as np

from svmlib.core.arithmetic import Array, zero_like

NEGLIGIBLE = 1e-9  # in floats, a smaller pivot is rounding error


def feasible_point(
    A: Array, target: Array, low: Array, high: Array, strict: tuple[Array, Array], start: Array
) -> Array | None:
    """Return an x with Ax = target and low ≤ x ≤ high, or None if there is none.

    Ax = target must have a solution. `strict` marks the lower and the upper bounds that x may not
    touch. As many entries as possible stay as they are in `start`. Fractions give an exact answer.
    """
    negligible = 0 if A.dtype == object else NEGLIGIBLE
    # A row (p, q) is the number p + qε for an infinitesimal ε, so x > 0 becomes x ≥ ε.
    zero = zero_like(low)
    floor = np.column_stack([low, zero + strict[0].astype(int)])
    ceiling = np.column_stack([high, zero - strict[1].astype(int)])
    if less(ceiling, floor).any():
        return None
    x = np.column_stack([start, zero])
    for bound, outside in ((floor, less(x, floor)), (ceiling, less(ceiling, x))):
        x[outside] = bound[outside]

    # Solve each independent equation for one of the unknowns, its "basic" one.
    rows, basic = np.column_stack([A, target]), {}
    for r in range(len(rows)):
        if abs(rows[r, j := int(np.abs(rows[r, :-1]).argmax())]) > negligible:
            pivot(rows, r, j)
            basic[r] = j
    rows, basis = rows[list(basic)], list(basic.values())

    while True:
        x[basis], constants = 0, np.outer(rows[:, -1], [1, 0])
        x[basis] = constants - rows[:, :-1] @ x
        under, over = less(x, floor), less(ceiling, x)
        if not (under | over).any():
            break
        # Always taking the first candidate (Bland's rule) is what rules out a cycle.
        i = int((under | over).argmax())
        r = basis.index(i)
        effect = rows[r, :-1] * (-1 if under[i] else 1)  # positive where a rise helps xᵢ
        helps = (effect > negligible) & less(x, ceiling) | (effect < -negligible) & less(floor, x)
        helps[i] = False
        if not helps.any():
            return None
        x[i], basis[r] = floor[i] if under[i] else ceiling[i], int(helps.argmax())
        pivot(rows, r, basis[r])

    # Half the greatest ε that keeps every bound will do.
    room = np.vstack([x - floor, ceiling - x])
    epsilon = min([-p / q / 2 for p, q in room if q < 0] + [(high - low).max() / 2])
    return x[:, 0] + epsilon * x[:, 1]


def less(a: Array, b: Array) -> Array:
    return (a[:, 0] < b[:, 0]) | (a[:, 0] == b[:, 0]) & (a[:, 1] < b[:, 1])


def pivot(rows: Array, r: int, j: int) -> None:
    unit, others = rows[r] / rows[r, j], np.flatnonzero(rows[:, j])
    rows[others] -= np.outer(rows[others, j], unit)
    rows[r] = unit

"""α is right if an optimal α rounds to it."""

import math

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.formulas import edges
from svmlib.core.solution import Solution
from svmlib.core.solver import solve
from svmlib.teach.marking.rules.optima import Optima, Ranges, mapped_points, role_within
from svmlib.teach.marking.rules.records import Accepted, Attempt, Quantity, Reason, first_flagged


def fit(attempt: Attempt) -> Accepted | None:
    alpha = attempt.optima.alpha(attempt.ranges["alpha"], {})
    return None if alpha is None else Accepted({"alpha": alpha})


def diagnose(attempt: Attempt) -> list[Reason]:
    s, alpha = attempt.optima.solution, attempt.ranges["alpha"]
    broken = broken_constraint(s, alpha) or broken_kkt(s, alpha) or Reason("check.alpha_near")
    return [broken, *missing_half(attempt.optima, alpha)]


def broken_constraint(s: Solution, alpha: Ranges) -> Reason | None:
    """Test 0 ≤ αᵢ ≤ C and Σαᵢyᵢ = 0. α = 0 meets both, but is never optimal."""
    if (i := first_flagged(alpha.high < 0)) is not None:
        return Reason("check.alpha_negative", i)
    total = alpha.value @ s.y
    if abs(total) > alpha.radius.sum():
        return Reason("check.alpha_unbalanced", numbers={"total": Quantity(total, alpha.exact)})
    if (i := first_flagged(alpha.low > s.C)) is not None:
        C = Quantity(s.C, unlike=alpha.value[i])
        return Reason("check.alpha_above_c", i, numbers={"C": C})
    if alpha.holds(0).all():
        return Reason("check.alpha_zero")
    return None


def broken_kkt(s: Solution, alpha: Ranges) -> Reason | None:
    """Form f from the student's α, and find a KKT condition that it breaks beyond rounding."""
    edge = edges(s.y, scores_from(s, alpha.value))
    doubt = doubt_in_scores(s, alpha.radius)
    # αᵢ < C  ⇒  yᵢf(xᵢ) ≥ 1        αᵢ > 0  ⇒  yᵢf(xᵢ) ≤ 1
    not_inside, not_outside = alpha.high < s.C, alpha.low > 0

    # A margin SV gives b, and then each y·f(x).
    if (j := first_flagged(not_inside & not_outside)) is not None:
        margins = 1 + s.y * (edge[j] - edge)
        off_margin = np.abs(margins - 1) > doubt + doubt[j]
        forbidden = np.where(margins < 1, not_inside, not_outside)
        if (i := first_flagged(off_margin & forbidden)) is not None:
            role = role_within(alpha.low[i], alpha.high[i], s.C)
            found = Quantity(margins[i], alpha.exact, unlike=1)
            return Reason(f"check.alpha_kkt_{role}", i, j, numbers={"found": found})

    # Otherwise each point bounds b, and two bounds may leave no room.
    floors = np.where(np.where(s.y > 0, not_inside, not_outside), edge - doubt, -math.inf)
    ceilings = np.where(np.where(s.y > 0, not_outside, not_inside), edge + doubt, math.inf)
    if floors.max() > ceilings.min():
        i, j = int(floors.argmax()), int(ceilings.argmin())
        low = Quantity(edge[i], alpha.exact, unlike=edge[j])
        high = Quantity(edge[j], alpha.exact, unlike=edge[i])
        return Reason("check.alpha_no_b", i, j, numbers={"low": low, "high": high})
    return None


def missing_half(optima: Optima, alpha: Ranges) -> list[Reason]:
    """Recognise the α of a student who left out the ½, in the primal or in the dual."""
    s = optima.solution
    halved = Ranges(alpha.value / 2, alpha.low / 2, alpha.high / 2)
    doubled = Ranges(alpha.value * 2, alpha.low * 2, alpha.high * 2)
    if optima.alpha(halved, {}) is not None:
        return [Reason("check.alpha_twice")]
    if optima.alpha(doubled, {}) is not None:
        return [Reason("check.alpha_half")]
    if optima.exact and s.C < math.inf:  # ‖w‖² + CΣξ is twice ½‖w‖² + ½CΣξ
        at_half_c = solve(s.X, s.y, s.C / 2, kernel=s.kernel, exact=True)
        if Optima(at_half_c).alpha(halved, {}) is not None:
            return [Reason("check.alpha_without_half")]
    return []


def scores_from(s: Solution, alpha: Array) -> Array:
    # w·xᵢ = Σαⱼyⱼ K(xⱼ, xᵢ)
    if s.problem.kernel.explicit:
        X = mapped_points(s)
        return X @ ((alpha * s.y) @ X)
    return s.problem.kernel.gram(s.X, s.X) @ (alpha * s.y)


def doubt_in_scores(s: Solution, radius: Array) -> Array:
    """Bound how far each w·xᵢ moves when each α moves by at most its radius."""
    if s.problem.kernel.explicit:
        X = mapped_points(s)
        X = np.abs(X - X[0])  # a shift changes b and nothing else
        return X @ (radius @ X)
    return np.abs(s.problem.kernel.gram(s.X, s.X)) @ radius

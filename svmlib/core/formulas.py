"""From α to w, b and ξ, and the KKT conditions that prove them optimal."""

import math

import numpy as np

from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.kernels import Kernel
from svmlib.core.problem import Tolerance


def weight_vector(X: Array, y: Array, alpha: Array) -> Array:
    # w = Σαᵢyᵢxᵢ
    return (alpha * y) @ X


def kernel_scores(kernel: Kernel, X: Array, alpha_y: Array, points: Array) -> Array:
    """Return w·φ(x) for each of the points. Only the support vectors add to it."""
    support = alpha_y != 0
    blocks = np.array_split(points, 1 + len(points) // 200)  # to save memory
    # w·φ(x) = Σαᵢyᵢ K(xᵢ, x)
    return np.concatenate([kernel.gram(block, X[support]) @ alpha_y[support] for block in blocks])


def edges(y: Array, scores: Array) -> Array:
    """Return, for each point, the b that would put it on its margin."""
    # yᵢ(w·xᵢ + b) = 1  ⇔  b = yᵢ − w·xᵢ
    return y - scores


def bounds_on_b(y: Array, alpha: Array, C: Number) -> tuple[Array, Array]:
    """Say which points need b to be at least their edge, and which need it to be at most that."""
    # αᵢ < C  ⇒  yᵢf(xᵢ) ≥ 1        αᵢ > 0  ⇒  yᵢf(xᵢ) ≤ 1
    not_inside, not_outside = alpha < C, alpha > 0
    # Dividing by yᵢ = −1 turns an inequality round.
    return np.where(y > 0, not_inside, not_outside), np.where(y > 0, not_outside, not_inside)


def intercept_interval(edge: Array, y: Array, alpha: Array, C: Number) -> tuple[Number, Number]:
    """Return the least and the greatest b that satisfy the KKT conditions.

    A margin SV j bounds b from both sides, so the interval is then the single b = yⱼ − w·xⱼ.
    """
    floors, ceilings = bounds_on_b(y, alpha, C)
    return edge[floors].max(), edge[ceilings].min()


def slack_of(margins: Array) -> Array:
    # ξᵢ = max(0, 1 − yᵢf(xᵢ))
    return np.where(margins < 1, 1 - margins, zero_like(margins))


def primal_objective(norm_squared: Number, slack: Array, C: Number) -> Number:
    # ½‖w‖² + CΣξᵢ. With no slack there is nothing to pay, even at an infinite C.
    return norm_squared / 2 + (C * slack.sum() if slack.any() else 0)


def dual_objective(norm_squared: Number, alpha: Array) -> Number:
    # Σαᵢ − ½‖w‖², which is never above the primal's objective, and equals it at the optimum
    return alpha.sum() - norm_squared / 2


def margin_width(norm_squared: Number) -> float:
    # 2/‖w‖
    return 2 / math.sqrt(norm_squared) if float(norm_squared) > 0 else math.inf


def satisfies_kkt(y: Array, C: Number, alpha: Array, margins: Array, tolerance: Tolerance) -> bool:
    """Check the conditions which, with w = Σαᵢyᵢxᵢ, make α, w and b optimal."""
    return bool(
        # 0 ≤ αᵢ ≤ C
        ((0 <= alpha) & (alpha <= C)).all()
        # Σαᵢyᵢ = 0
        and abs(alpha @ y) <= tolerance.alpha
        # αᵢ < C  ⇒  βᵢ > 0  ⇒  ξᵢ = 0  ⇒  yᵢf(xᵢ) ≥ 1
        and (margins[alpha < C] >= 1 - tolerance.f).all()
        # αᵢ > 0  ⇒  yᵢf(xᵢ) = 1 − ξᵢ  ⇒  yᵢf(xᵢ) ≤ 1
        and (margins[alpha > 0] <= 1 + tolerance.f).all()
    )

"""Solve the dual at one C, certify the answer, and read off w, b, ξ and the roles."""

import math
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.active_set import WORST_ERROR, UnboundedError, minimise, violations
from svmlib.core.arithmetic import ROUNDING, Array, Number
from svmlib.core.errors import NotSeparableError, PrecisionError, within_float64
from svmlib.core.gram import GramSpace
from svmlib.core.inputs import Problem, read_c, read_problem
from svmlib.core.kernels import Kernel
from svmlib.core.linear import LinearSpace
from svmlib.core.solution import ROLES, Solution, role_codes
from svmlib.core.space import Fit
from svmlib.core.start import starting_point
from svmlib.core.ties import break_ties, release


def solve(
    X: Any, y: Any, C: Number = 1.0, *, kernel: Kernel | None = None, exact: bool = False
) -> Solution:
    """Solve the soft-margin SVM, or the hard-margin one if C is `math.inf`.

    X has one row per point; y holds two labels, the greater being the +1 class.
    With `exact=True` the work is done in fractions.
    """
    problem, C = read_problem("solve", X, y, kernel, exact), read_c(C, exact)
    with within_float64():
        dual = Dual(problem)
        u, members = starting_point(dual.space, problem.y, C)
        return dual.solution(C, dual.optimum(C, u, members))


class Optimum(NamedTuple):
    fit: Fit
    unique: bool


class Dual:
    """One problem's dual, for any C."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.y = problem, problem.y
        X, kernel = problem.X, problem.kernel
        # With more features than points, inner products are the smaller description.
        narrow = kernel is None and X.shape[1] <= max(len(X), 100)
        self.space = LinearSpace(X) if narrow else GramSpace(X, kernel)

    def bounds(self, C: Number) -> tuple[Array, Array]:
        """0 ≤ α ≤ C, written for u = αy."""
        positive, zero = self.y > 0, 0 * self.y[0]
        return np.where(positive, zero, -C), np.where(positive, C, zero)

    def optimum(self, C: Number, u: Array, members: list[int]) -> Optimum:
        """Go from a feasible u to the certified optimum that shows every role."""
        space, (low, high) = self.space, self.bounds(C)
        if C == math.inf and isinstance(space, GramSpace):
            self.refuse_contradiction()
        try:
            fit = minimise(space, self.y, low, high, u, members)
        except UnboundedError as unbounded:
            # Σαᵢyᵢxᵢ = 0 with α ≥ 0: the convex hulls of the two classes share a point.
            if space.adds_up(unbounded.ray, 0 * space.combine(unbounded.ray)):
                raise NotSeparableError(np.flatnonzero(unbounded.ray)) from None
            raise PrecisionError from None
        fit = release(space, fit, self.y, low, high)
        if not fit.tolerance <= WORST_ERROR:
            raise PrecisionError
        u, unique = break_ties(space, fit, low, high)
        fit = fit._replace(u=u)
        # A margin SV whose α is all rounding error could just as well have another role.
        gap = np.minimum(u - low, high - u)
        blurred = space.precision and ((gap > 0) & (gap < ROUNDING / 2 * np.abs(u).sum())).any()
        if blurred or not self.satisfies_kkt(fit, low, high):
            raise PrecisionError
        return Optimum(fit, unique)

    def refuse_contradiction(self) -> None:
        """No kernel separates a point from itself, and α would outgrow float64 finding that out."""
        first: dict[tuple[Number, ...], int] = {}
        for j, x in enumerate(self.problem.X.tolist()):
            if self.y[i := first.setdefault(tuple(x), j)] != self.y[j]:
                raise NotSeparableError([i, j])

    def satisfies_kkt(self, fit: Fit, low: Array, high: Array) -> bool:
        """Check the KKT conditions afresh, from α and w alone."""
        u, origin = fit.u, fit.basis.members[0]
        scores = self.space.scores(fit.weights)
        residual = (scores - scores[origin]) - (self.y - self.y[origin])
        return bool(
            ((low <= u) & (u <= high)).all()  # 0 ≤ α ≤ C
            and abs(u.sum()) <= self.space.precision * np.abs(u).sum()  # Σαy = 0
            and self.space.adds_up(u, fit.weights)  # w = Σαyx
            and violations(u, residual, low, high).max() <= min(10 * fit.tolerance, WORST_ERROR)
        )

    def normal(self, fit: Fit) -> Array:
        """Return the linear kernel's w, less any component that is only rounding error."""
        space = self.space
        w = fit.weights if isinstance(space, LinearSpace) else fit.weights @ space.X
        if space.precision:
            w = np.where(np.abs(w) * np.ptp(space.X, axis=0) <= fit.tolerance, 0.0, w)
        return w

    def solution(self, C: Number, optimum: Optimum) -> Solution:
        (fit, unique), problem, y = optimum, self.problem, self.y
        number, (low, high) = type(y.item(0)), self.bounds(C)
        alpha, origin = np.abs(fit.u), fit.basis.members[0]

        b = y[origin] - fit.scores[origin]  # puts the basis on the margin
        if problem.kernel is None:
            w = weights = self.normal(fit)
            norm_squared, b = w @ w, b - w @ self.space.centre
        else:
            w, weights = None, fit.weights
            flat = np.ptp(fit.scores) <= fit.tolerance
            norm_squared = number(0) if flat else weights @ (fit.scores - fit.scores[origin])

        # b may shift until a point would break its KKT condition. A margin SV allows no shift.
        residual = fit.residual * (np.abs(fit.residual) > fit.tolerance)
        residual[(low < fit.u) & (fit.u < high)] *= 0
        down, up = -residual[fit.u < high].min(), -residual[fit.u > low].max()
        shift = (down + up) / 2
        beyond = y * (residual + shift)  # yᵢf(xᵢ) − 1
        slack = np.where(beyond < 0, -beyond, number(0))

        def intercept(value: Number) -> Number:
            return number(0 if abs(value) <= fit.tolerance else value)

        objective = norm_squared / 2 + (C * slack.sum() if C < math.inf else 0)
        return Solution(
            X=problem.X,
            y=y.astype(int),
            C=C,
            kernel=problem.kernel,
            classes=problem.classes,
            alpha=alpha,
            alpha_unique=unique,
            w=w,
            b_interval=(intercept(b + down), intercept(b + up)),
            b=intercept(b + shift),
            slack=slack,
            roles=tuple(ROLES[role_codes(alpha, C)].tolist()),
            support=np.flatnonzero(alpha),
            margin_width=math.inf if float(norm_squared) <= 0 else 2 / math.sqrt(norm_squared),
            objective=number(objective),
            duality_gap=number(objective - (alpha.sum() - norm_squared / 2)),
            _margins=1 + beyond,
            _weights=weights,
            _tolerance=fit.tolerance,
            _feature_names=problem.feature_names,
        )

"""One basis as C grows: how far it holds, what ends it, and which roles it gives."""

import math

import numpy as np

from svmlib.core.arithmetic import SAME_C, Array, Number
from svmlib.core.engine.optimiser import Optimiser
from svmlib.core.engine.rounding import LEAST_LEAP, NEAR_C, PATH_ERROR, TIE
from svmlib.core.engine.space import Fit
from svmlib.core.roles import NOISE_SV, NON_SV, role_codes


class MovingBasis:
    """The margin equations of one basis. Row 0 of each array holds values at C, row 1 slopes."""

    def __init__(self, fit: Fit, optimiser: Optimiser, sign: Array, C: Number) -> None:
        self.fit, self.index, self.C = fit, fit.basis.index, C
        y, precision = optimiser.y, optimiser.space.precision
        self.copies = optimiser.copies[self.index]
        self.f_error = fit.tolerance.tolist()
        self.alpha_error = [precision * size for size in np.add.reduce(abs(fit.u), 1).tolist()]
        if not precision:
            self.alpha_error = self.f_error  # zeros that are Fractions
        # Each point has some room left: a non-member to the margin, a member to a bound.
        # α + β = C grows, so at most the slower of the two can be falling.
        self.alpha = fit.u.take(self.index, 1) * y[self.index]
        beta, room = np.array([[C], [1]]) * self.copies - self.alpha, fit.residual * sign
        room.T[self.index] = np.where(self.alpha[1] < beta[1], self.alpha, beta).T
        self.room, self.rate = room[0], room[1]

    def closing(self, tolerances: int = 1) -> Array:
        """Return the points that lose room faster than rounding error could make them."""
        falling = self.rate < -tolerances * self.f_error[1]
        falling[self.index] = self.rate[self.index] < -tolerances * self.alpha_error[1]
        return falling.nonzero()[0]

    def is_at_rest(self) -> bool:
        """Has w stopped for good? A nearly dependent basis makes points seem to drift a little."""
        return len(self.closing(TIE)) == 0 and self.fit.basis.space.cancels(self.fit.u[1])

    def next_knot(self, floats: bool) -> tuple[Number, int, list[int]]:
        """Return how far C can grow, the point that stops it, and all that are due about then."""
        closing = self.closing()
        if len(closing) == 0:
            return math.inf, -1, []
        wait = self.room[closing] / -self.rate[closing]
        length = max(wait.item(wait.argmin()), 0)
        due = closing[wait <= (length + NEAR_C * self.C if floats else length)].tolist()
        if len(due) > 1 and floats:
            return length, int(closing[(wait <= length + SAME_C * self.C).argmax()]), due
        return length, due[0], due  # of those due together the least index, which cannot cycle

    def reach(self) -> Number:
        """Return how far C can grow before the rounding error, which grows with it, is too much."""
        now, growth = self.f_error
        return (PATH_ERROR - now) / growth if growth else math.inf

    def is_stretch(self, length: Number, j: int, crowded: bool) -> bool:
        """A stretch that only rounding error opens up is no stretch. Ties widen that error."""
        if crowded and self.C > 0:
            return length > LEAST_LEAP * self.C
        error = (self.alpha_error if j in self.fit.basis.members else self.f_error)[0]
        return length > NEAR_C * self.C > 0 or (length > 0 and self.room[j] > error)

    def plain_roles(self, status: Array, ahead: Number) -> Array | None:
        """Return the roles at C + ahead, or None if there are ties."""
        room = self.room + ahead * self.rate
        room[self.index] = math.inf
        if room.item(room.argmin()) <= TIE * (self.f_error[0] + ahead * self.f_error[1]):
            return None
        alpha, C = self.alpha[0] + ahead * self.alpha[1], self.C + ahead
        if len(alpha) == 1:  # a lone member balances the others, so its α is a whole number of C
            role = role_codes(np.array(round(alpha.item() / C)), self.copies.item())
            return amended(status, {self.index[0]: int(role)})
        error = TIE * (self.alpha_error[0] + ahead * self.alpha_error[1])
        return status if np.minimum(alpha, C * self.copies - alpha).min() > error else None

    def bound_ahead(self, member: int) -> int:
        """Return the status of a member once its α has met the bound that it is heading for."""
        return NON_SV if self.alpha[1, self.fit.basis.members.index(member)] < 0 else NOISE_SV

    def landing(self, due: list[int]) -> dict[int, int] | None:
        """One point is due, or both members of a pair, which balance each other. Else None."""
        members = self.fit.basis.members
        if len(due) == 1 or (due == members and len(due) == 2):
            return {i: self.bound_ahead(i) for i in due if i in members}
        return None


def amended(status: Array, changes: dict[int, int]) -> Array:
    roles = status.copy()
    for i, role in changes.items():
        roles[i] = role
    return roles

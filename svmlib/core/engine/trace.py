"""A whole path, stretch by stretch: its roles, its optimum at any C, and its stops."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

import numpy as np

from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.engine.homotopy import Homotopy, Stretch
from svmlib.core.engine.linear import LinearSpace
from svmlib.core.engine.moving_basis import amended
from svmlib.core.engine.optimiser import Answer, Optimiser
from svmlib.core.engine.rounding import LEAST_LEAP, within_float64
from svmlib.core.outline import Outline, Stop
from svmlib.core.problem import NotSeparableError, Optimum, PrecisionError, Problem
from svmlib.core.roles import MARGIN_SV, NOISE_SV, role_codes
from svmlib.text import say
from svmlib.text.numbers.writing import show
from svmlib.text.progress import steps


class Trace:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.stretches: list[Stretch] = []
        self.solved: dict[int, Stop] = {}  # the inside of each stretch that has ties
        try:
            with within_float64():
                self.optimiser = Optimiser(problem, merge=not problem.exact)
                self.follow()
        except PrecisionError:
            if not self.stretches:  # otherwise the path ends where float64 gave out
                raise

    def follow(self) -> None:
        start = self.optimiser.space.zero
        for found in Homotopy(self.optimiser).stretches():
            stretch = found if found.start == start else found._replace(start=start)
            if stretch.roles is None:  # roles are constant along a stretch, so look inside it
                if (stop := self.look_inside(found)) is None:
                    continue
                self.solved[len(self.stretches)] = stop
                stretch = stretch._replace(roles=stop.roles[self.optimiser.order])
                if NOISE_SV not in stop.roles:  # the hard margin: this α serves every larger C
                    self.stretches.append(stretch._replace(end=math.inf))
                    self.tail = stop.C, stretch.solve(self.optimiser, stop.C), zero_like(self.y)
                    return
            self.stretches.append(stretch)
            start = stretch.end

    def look_inside(self, stretch: Stretch) -> Stop | None:
        """Return None, to skip it, for a short stretch among near ties: its roles are chance."""
        short = self.optimiser.near_ties and stretch.end < stretch.start * (1 + 2 * LEAST_LEAP)
        try:
            stop = self.stop(stretch, stretch.inside)
        except PrecisionError:
            if short:
                return None
            raise
        return None if short and not stop.unique else stop

    @property
    def y(self) -> Array:
        return self.optimiser.y

    def knots(self) -> list[Number]:
        return [stretch.end for stretch in self.stretches if stretch.end < math.inf]

    def has_tie(self) -> bool:
        """Was there a tie along a stretch, or more than one change at a knot?"""
        return bool(self.solved) or any(stretch.landing is None for stretch in self.stretches[:-1])

    def roles(self) -> Array:
        """Return a row of role codes for each stretch."""
        return np.array([stretch.roles for stretch in self.stretches])[:, self.optimiser.rank]

    @cached_property
    def tail(self) -> tuple[Number, Answer, Array]:
        """A C inside the endless last stretch, the optimum there, and how α grows from there."""
        last = self.stretches[-1]
        answer = last.solve(self.optimiser, last.inside)
        alpha = np.abs(answer.fit.u)
        if last.start == 0:
            return last.inside, answer, alpha / last.inside
        slope = self.optimiser.copies * (last.status == NOISE_SV)
        slope[last.status == MARGIN_SV] = last.alpha[1]
        growing = (slope > self.optimiser.space.precision * slope.sum()) & (alpha > 0)
        return last.inside, answer, slope * growing

    def optimum(self, C: Number) -> Optimum:
        optimiser, stretches = self.optimiser, self.stretches
        stretch = stretches[bisect_left(stretches, C, key=lambda stretch: stretch.end)]
        if stretch.end < math.inf or C <= self.tail[0]:
            return optimiser.report(stretch.solve(optimiser, C), C)
        inside, (fit, unique), slope = self.tail
        if not slope.any():
            return optimiser.report(Answer(fit, unique), C)
        if C == math.inf:  # the optimiser names a few points that cannot be separated
            return optimiser.report(optimiser.settle(C, zero_like(self.y), [0]), C)
        # Past the last knot w stands still and only α grows, so a huge C costs no accuracy.
        alpha, ceiling = np.abs(fit.u) + (C - inside) * slope, C * optimiser.copies
        if optimiser.space.precision:
            alpha = np.minimum(alpha, np.nextafter(ceiling, 0))
        alpha = np.where(np.abs(fit.u) == inside * optimiser.copies, ceiling, alpha)
        if not optimiser.space.adds_up(alpha * self.y, fit.weights):
            raise PrecisionError
        return optimiser.report(Answer(fit._replace(u=alpha * self.y), unique), C)

    def stop(self, stretch: Stretch, C: Number) -> Stop:
        answer = stretch.solve(self.optimiser, C)
        alpha, unique = self.optimiser.each_row(answer, C)
        roles = role_codes(alpha, C)
        w = self.optimiser.w(answer.fit) if isinstance(self.optimiser.space, LinearSpace) else None
        return Stop(C, roles, alpha[roles == MARGIN_SV], w, unique)

    def knot(self, stretch: Stretch) -> Stop:
        if stretch.landing is None:
            return self.stop(stretch, stretch.end)
        # There are no ties, so the stretch's own line gives the optimum and its roles.
        assert stretch.roles is not None
        optimiser, ahead = self.optimiser, np.array([1, stretch.end - stretch.base])
        roles = amended(stretch.roles, stretch.landing)[optimiser.rank]
        alpha = zero_like(self.y)
        alpha[stretch.status == MARGIN_SV] = ahead @ stretch.alpha
        shared = (alpha / optimiser.copies)[optimiser.rank[roles == MARGIN_SV]]
        w = None if stretch.weights is None else ahead @ stretch.weights
        return Stop(stretch.end, roles, shared, w, not optimiser.can_trade(roles))

    def stops(self) -> Iterator[Stop]:
        counter = steps(lambda k: say("core.outlining", C=show(float(self.stretches[k].start), 3)))
        for stretch, roles, k in zip(self.stretches, self.roles(), counter, strict=False):
            if k in self.solved:
                yield self.solved[k]
            elif stretch is self.stretches[-1]:
                yield self.stop(stretch, stretch.inside)
            else:
                yield Stop(stretch.inside, roles, unique=not self.optimiser.can_trade(roles))
            if stretch.end < math.inf:
                yield self.knot(stretch)

    def outline(self) -> Outline:
        stops: list[Stop] = []
        inseparable: list[int] = []
        slope = zero_like(self.y[:0])
        try:
            with within_float64():
                stops.extend(self.stops())
                copies, rank = self.optimiser.copies, self.optimiser.rank
                growth = (self.tail[2] / copies)[rank] if len(stops) % 2 else slope
        except PrecisionError:  # end at the last knot that could be certified
            if len(stops) < 2:
                raise
            return Outline(stops[: len(stops) // 2 * 2], slope, [])
        if growth.any():  # the points whose α grows without end cannot be separated
            slope, inseparable = growth[stops[-1].roles == MARGIN_SV], growth.nonzero()[0].tolist()
            try:
                with suppress(PrecisionError), within_float64():
                    self.optimum(math.inf)
            except NotSeparableError as error:  # and these are fewer
                inseparable = list(error.points)
        return Outline(stops, slope, inseparable)

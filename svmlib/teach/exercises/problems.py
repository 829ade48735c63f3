"""Draw small problems that can be done by hand.

A lecturer sets a problem by its seed, so what a seed gives must never change. Only `random()`
is used, which Python keeps the same everywhere, and every choice rests on exact, unique answers.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from svmlib.core.engine.arithmetic import Array, Number
from svmlib.core.path import Event, knots, solve_path
from svmlib.core.roles import Role
from svmlib.core.solution import Solution, details
from svmlib.core.solver import solve

T = TypeVar("T")
LARGEST_DENOMINATOR = 20
NORMALS = [(1, 0), (0, 1), (1, 1), (1, -1), (1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1)]
PENALTIES = [Fraction(text) for text in ("1/4", "1/2", "1/2", "1", "1", "2")]
SMALL_PENALTIES = [Fraction(1, q) for q in (4, 5, 8, 10, 10, 20)]


class Line(NamedTuple):
    w: Array
    b: Number


class Drawn(NamedTuple):
    solution: Solution  # of the problem that the student must answer
    # What the question starts from: the solution with one more point, or just below the event.
    earlier: Solution | None = None
    event: Event | None = None
    line: Line | None = None  # one to evaluate, which is not the optimum


class Dice(Random):
    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def points(self, counts: Sequence[int], strays: int = 0, size: int = 5) -> tuple[Array, Array]:
        """Scatter points either side of a line, and put `strays` of them in the wrong class."""
        count, (p, q), sign = self.pick(counts), self.pick(NORMALS), self.pick([1, -1])
        left, bottom = self.pick([0, 0, 0, -1, -2]), self.pick([0, 0, 0, -1, -2])
        while True:
            free = [(left + i, bottom + j) for i in range(size) for j in range(size)]
            chosen = [free.pop(self.pick(range(len(free)))) for _ in range(count)]
            scores = [sign * (p * a + q * b) for a, b in chosen]
            level = self.pick(sorted(scores)[(count - 1) // 3 : 2 * count // 3 + 1])
            y = [1 if score > level else -1 for score in scores]
            y[:strays] = [-label for label in y[:strays]]
            if len(set(y)) == 2:  # list the positive points first, as textbooks do
                rows = sorted(zip(y, chosen, strict=True), key=lambda row: (-row[0], row[1]))
                return np.array([x for _, x in rows]), np.array([label for label, _ in rows])


def is_tidy(solution: Solution) -> bool:
    """One α, a real hyperplane, and no long fractions."""
    assert solution.w is not None
    values: list[Number] = [*solution.alpha, *solution.w, *solution.b_interval, solution.b]
    longest = max(value.denominator for value in [*values, *solution.slack])
    return solution.alpha_unique and any(solution.w) and longest <= LARGEST_DENOMINATOR


def has_plain_roles(solution: Solution) -> bool:
    """The line alone tells the roles: there are margin SVs, and nothing else is on the margin."""
    on_margin = [role is Role.MARGIN_SV for role in solution.roles]
    return any(on_margin) and on_margin == (details(solution).margins == 1).tolist()


def separates(drawn: Drawn) -> bool:
    """Say whether the answer has points strictly on each side of its boundary."""
    scores = drawn.solution.y * details(drawn.solution).margins
    return bool(scores.min() < 0 < scores.max())


def hard(dice: Dice) -> Drawn | None:
    solution = solve(*dice.points([3, 4, 4, 5, 5, 6]), math.inf, exact=True)
    return Drawn(solution) if has_plain_roles(solution) else None


def soft(dice: Dice, counts: Sequence[int] = (4, 4, 5)) -> Drawn | None:
    X, y = dice.points(counts, strays=dice.pick([0, 1]), size=4)
    solution = solve(X, y, dice.pick(PENALTIES), exact=True)
    return Drawn(solution) if has_plain_roles(solution) and solution.slack.any() else None


def from_alpha(dice: Dice) -> Drawn | None:
    return soft(dice, (5, 5, 6))


def from_line(dice: Dice) -> Drawn | None:
    drawn = soft(dice, (6, 6, 7))
    return drawn if drawn and Role.NON_SV in drawn.solution.roles else None


def intercept(dice: Dice) -> Drawn | None:
    solution = solve(*dice.points([3, 4, 5], size=4), dice.pick(SMALL_PENALTIES), exact=True)
    low, high = solution.b_interval
    return Drawn(solution) if low < high else None


def event(dice: Dice) -> Drawn | None:
    path = solve_path(*dice.points([3, 4, 4], size=4), exact=True)
    events = path.events
    for change in reversed(events):
        # The question names the change, so it must happen just once.
        once = sum(other[1:] == change[1:] for other in events) == 1
        start = max((C for C in knots(path) if C < change.C), default=0)
        if once and start and change.C.denominator <= LARGEST_DENOMINATOR:
            earlier = path.at((start + change.C) / 2)
            if earlier.alpha_unique and has_plain_roles(earlier):
                return Drawn(path.at(change.C), earlier, change)
    return None


def remove(dice: Dice) -> Drawn | None:
    """The point that goes is listed last, so that the others keep their numbers."""
    X, y = dice.points([4, 5, 5], size=4)
    order = list(range(len(y)))
    order.append(order.pop(dice.pick(order)))
    X, y, C = X[order], y[order], dice.pick([math.inf, math.inf, Fraction(1), Fraction(2)])
    if len(set(y[:-1])) < 2:
        return None
    earlier = solve(X, y, C, exact=True)
    if not (is_tidy(earlier) and has_plain_roles(earlier)):
        return None
    solution = solve(X[:-1], y[:-1], C, exact=True)
    return Drawn(solution, earlier) if has_plain_roles(solution) else None


TOPICS: dict[str, Callable[[Dice], Drawn | None]] = {
    draw.__name__: draw for draw in (hard, soft, from_alpha, from_line, intercept, event, remove)
}


def draw(topic: str, seed: int) -> Drawn:
    dice = Dice(seed * len(TOPICS) + list(TOPICS).index(topic))
    while True:
        drawn = TOPICS[topic](dice)
        if drawn and is_tidy(drawn.solution):
            return drawn

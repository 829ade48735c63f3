"""Draw small problems that can be done by hand.

A lecturer sets a problem by its seed, so what a seed gives must never change. Only `random()`
is used, which Python keeps the same everywhere, and every choice rests on exact, unique answers.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.formulas import primal_objective, slack_of
from svmlib.core.kernels import Polynomial
from svmlib.core.path import Event, solve_path
from svmlib.core.problem import NotSeparableError
from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.core.solver import solve

T = TypeVar("T")
LARGEST_DENOMINATOR = 20
MOST_UNKNOWN_ALPHAS = 4  # with a kernel
FIRST_TOPICS = 7  # a seed alone picks among these. It stays 7, however many topics there are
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
            if len(set(y)) == 2:
                return positives_first(chosen, y)


def positives_first(points: Sequence[tuple[int, ...]], y: Sequence[int]) -> tuple[Array, Array]:
    """List the points as textbooks do."""
    rows = sorted(zip(y, points, strict=True), key=lambda row: (-row[0], row[1]))
    return np.array([x for _, x in rows]), np.array([label for label, _ in rows])


def is_tidy(solution: Solution) -> bool:
    """One α, a real boundary, and no long fractions."""
    weights = solution.weights
    values: list[Number] = [*solution.alpha, *weights, *solution.b_interval, solution.b]
    longest = max(value.denominator for value in [*values, *solution.slack])
    return solution.alpha_unique and any(weights) and longest <= LARGEST_DENOMINATOR


def has_plain_roles(solution: Solution) -> bool:
    """The line alone tells the roles: there are margin SVs, and nothing else is on the margin."""
    on_margin = [role is Role.MARGIN_SV for role in solution.roles]
    return any(on_margin) and on_margin == (solution.margins == 1).tolist()


def separates(drawn: Drawn) -> bool:
    """Say whether each optimum in the exercise has points strictly on both sides of its line."""
    scores = [s.y * s.margins for s in (drawn.solution, drawn.earlier) if s]
    return all(f.min() < 0 < f.max() for f in scores)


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
        start = max((C for C in path.knots if C < change.C), default=0)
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


def kernel(dice: Dice) -> Drawn | None:
    """Points that (x·z + 1)² separates, and no straight line does."""
    free = [*product((-1, 0, 1), repeat=2), (2, 0), (0, 2), (-2, 0), (0, -2)]
    chosen = [free.pop(dice.pick(range(len(free)))) for _ in range(dice.pick([4, 4, 5]))]
    X, y = positives_first(chosen, [1, -1, *(dice.pick([1, -1]) for _ in chosen[2:])])
    if hard_margin(X, y, None):
        return None
    solution = hard_margin(X, y, Polynomial(2))
    is_short = solution and len(solution.support) <= MOST_UNKNOWN_ALPHAS
    return Drawn(solution) if solution and is_short and has_plain_roles(solution) else None


def hard_margin(X: Array, y: Array, kernel: Polynomial | None) -> Solution | None:
    try:
        return solve(X, y, math.inf, kernel=kernel, exact=True)
    except NotSeparableError:
        return None


def given_line(dice: Dice) -> Drawn | None:
    """A fair line that is not the best: it leaves some slack, and at most one point wrong."""
    X, y = dice.points([4, 5, 5], strays=dice.pick([0, 0, 1]))
    solution = solve(X, y, dice.pick(PENALTIES), exact=True)
    scale, lines = dice.pick([Fraction(1), Fraction(1), Fraction(1, 2)]), []
    for normal, sign, half_steps in product(dict.fromkeys(NORMALS), (1, -1), range(-8, 9)):
        twice = y * (2 * sign * X @ normal + half_steps)  # 2y·f(x), before scaling
        if twice.all() and (twice < 0).sum() <= 1 and len(set(y * twice > 0)) == 2:
            lines.append(Line(scale * sign * np.array(normal), scale * half_steps / 2))
    if not (lines and separates(Drawn(solution))):
        return None
    w, b = line = dice.pick(lines)
    slack = slack_of(y * (X @ w + b))
    worse = primal_objective(w @ w, slack, solution.C) > solution.objective
    return Drawn(solution, line=line) if worse and slack.any() and not slack.all() else None


TOPICS: dict[str, Callable[[Dice], Drawn | None]] = {
    draw.__name__: draw
    for draw in (hard, soft, from_alpha, from_line, intercept, event, remove, kernel, given_line)
}


def draw(topic: str, seed: int) -> Drawn:
    dice = Dice(seed * FIRST_TOPICS + list(TOPICS).index(topic))
    while True:
        drawn = TOPICS[topic](dice)
        if drawn and is_tidy(drawn.solution):
            return drawn

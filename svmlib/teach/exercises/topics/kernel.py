"""Solve a problem that has a kernel or a feature map."""

import math
from itertools import product
from typing import Self

from svmlib.core.arithmetic import Array
from svmlib.core.kernels import Polynomial
from svmlib.core.problem import NotSeparableError
from svmlib.core.solution import Solution
from svmlib.core.solver import solve
from svmlib.teach.exercises.dice import (
    Dice,
    has_plain_roles,
    positives_first,
)
from svmlib.teach.exercises.topic import Topic
from svmlib.teach.exercises.words import stated, vector, with_commas
from svmlib.text import say
from svmlib.text.names import numbered

MOST_UNKNOWN_ALPHAS = 4


class WithKernel(Topic):
    name = "kernel"
    asks = ("alpha", "w", "b", "slack", "roles")  # those that apply

    @classmethod
    def draw(cls, dice: Dice) -> Self | None:
        """Points that (x·z + 1)² separates, and no straight line does."""
        free = [*product((-1, 0, 1), repeat=2), (2, 0), (0, 2), (-2, 0), (0, -2)]
        chosen = [free.pop(dice.pick(range(len(free)))) for _ in range(dice.pick([4, 4, 5]))]
        X, y = positives_first(chosen, [1, -1, *(dice.pick([1, -1]) for _ in chosen[2:])])
        if hard_margin(X, y, None):
            return None
        solution = hard_margin(X, y, Polynomial(2))
        has_few = solution and len(solution.support) <= MOST_UNKNOWN_ALPHAS
        return cls(solution) if solution and has_few and has_plain_roles(solution) else None

    def question(self) -> list[str]:
        problem, C = self.solution.problem, self.solution.C
        if problem.kernel.explicit:  # φ is the user's function, so only its values can be stated
            values = (
                f"φ({numbered('x', i)}) = {vector(z, stated)}"
                for i, z in enumerate(problem.features)
            )
            given = say("exercise.given_map", points=with_commas(values))
        else:
            given = say("exercise.given_kernel", kernel=problem.kernel.caption(stated))
        unknowns = say("exercise.alpha_w_b" if problem.kernel.explicit else "exercise.alpha_b")
        key = "exercise.ask_kernel" if C == math.inf else "exercise.ask_kernel_soft"
        return [given, say(key, C=stated(C), unknowns=unknowns)]


def hard_margin(X: Array, y: Array, kernel: Polynomial | None) -> Solution | None:
    try:
        return solve(X, y, math.inf, kernel=kernel, exact=True)
    except NotSeparableError:
        return None

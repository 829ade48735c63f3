"""Choose how a problem writes its numbers."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from svmlib.core.arithmetic import Number
from svmlib.core.problem import Problem
from svmlib.core.solution import Solution
from svmlib.teach.maths.candidate import MOST_BY_HAND, gram_matrix
from svmlib.teach.maths.search import search, worked_result
from svmlib.text.numbers.notation import GIVEN_DIGITS, ROUNDED_DIGITS, Notation
from svmlib.text.numbers.writing import is_short

MOST_NUMBERS = 1000  # in a problem that someone might work by hand


def notation_of_data(
    problem: Problem, more: Sequence[Number] = (), fractions: bool = False
) -> Notation:
    """`more` are other numbers that are given, and `fractions` says if any was typed as one."""
    tables = [problem.X, problem.features] if problem.kernel.explicit else [problem.X]
    data = [value for table in tables for value in table.flat[:MOST_NUMBERS]]
    return Notation.for_data([*data, *more], problem.typed_as_fractions or fractions)


def notation_of(solution: Solution) -> Notation:
    """An answer that is not in short fractions is worked in decimals throughout."""
    notation, result = notation_of_data(solution.problem), worked_result(solution)
    answer = [*result.alpha[:MOST_NUMBERS], *solution.weights[:MOST_NUMBERS], *solution.b_interval]
    if all(map(is_short, answer)):
        return notation
    return replace(notation, fractions=False, digits=digits_to_follow(solution))


def digits_to_follow(solution: Solution) -> int:
    """Terms of f(x) = ΣαᵢyᵢK + b cancel to about 1, and each power of ten in them costs a digit."""
    if len(solution.y) > MOST_BY_HAND:
        return ROUNDED_DIGITS
    story, K = search(solution), np.abs(gram_matrix(solution.problem))
    alphas = [found.alpha for found in story.tries] if story else [solution.alpha]
    size = min(max((K @ np.abs(alpha)).max() for alpha in alphas), 10**GIVEN_DIGITS)
    return min(ROUNDED_DIGITS + max(math.ceil(math.log10(max(size, 1))) - 1, 0), GIVEN_DIGITS)

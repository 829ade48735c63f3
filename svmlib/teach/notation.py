"""Choose how a problem writes its numbers."""

from svmlib.core.problem import Problem
from svmlib.text.numbers.notation import Notation

MOST_NUMBERS = 1000  # in a problem that someone might work by hand


def notation_of(problem: Problem) -> Notation:
    tables = [problem.X, problem.features] if problem.kernel.explicit else [problem.X]
    return Notation.for_data(value for table in tables for value in table.flat[:MOST_NUMBERS])

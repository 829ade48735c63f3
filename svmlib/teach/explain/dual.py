"""The dual method: Li Hang's learning algorithm, with the search for α written out."""

from svmlib.core.solution import Solution
from svmlib.teach.explain.board import Step


def dual_steps(solution: Solution) -> list[Step]:
    from svmlib.teach.explain.explanation import STEPS

    return [step(solution) for step in STEPS]

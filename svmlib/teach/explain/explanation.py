"""A worked solution, as a teacher would write it on the board."""

from collections.abc import Iterable

from svmlib.core.solution import Solution
from svmlib.teach.explain.alpha import guess, multipliers
from svmlib.teach.explain.board import Step
from svmlib.teach.explain.checks import duality, kkt, slack_and_roles
from svmlib.teach.explain.classifier import classifier, intercept, normal
from svmlib.teach.explain.problem import dual, primal, products
from svmlib.text import say

STEPS = (
    primal,
    products,
    dual,
    guess,
    multipliers,
    normal,
    intercept,
    classifier,
    slack_and_roles,
    kkt,
    duality,
)


class Explanation:
    """Typeset in Jupyter, whole or a step at a time, with its picture. `str()` is Markdown."""

    def __init__(self, steps: Iterable[Step], solution: Solution) -> None:
        self._steps, self._solution = tuple(steps), solution

    def __str__(self) -> str:
        numbered = enumerate(self._steps, start=1)
        return "\n\n".join(f"### {k}. {step.title}\n\n{step.body}" for k, step in numbered)

    __repr__ = __str__

    def _ipython_display_(self) -> None:
        from svmlib.view.jupyter.explanation import show_explanation

        show_explanation(self._steps, self._solution, str(self))


def explain(solution: Solution) -> Explanation:
    """Work a solution through, from the primal to the check that it equals the dual.

    Solve with `exact=True` to see fractions. More than 12 points get a summary.
    """
    if not isinstance(solution, Solution):
        raise ValueError(say("explain.not_a_solution", kind=type(solution).__name__))
    return Explanation([step(solution) for step in STEPS], solution)

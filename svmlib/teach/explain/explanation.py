"""A worked solution, as a teacher would write it on the board."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

from svmlib.core.path import SolutionPath
from svmlib.core.solution import Solution
from svmlib.teach.explain.alpha import guess, multipliers
from svmlib.teach.explain.board import Step
from svmlib.teach.explain.checks import duality, kkt, slack_and_roles
from svmlib.teach.explain.classifier import classifier, intercept, normal
from svmlib.teach.explain.dual import dual_steps
from svmlib.teach.explain.problem import dual, primal, products
from svmlib.text import say
from svmlib.text.names import shorten

METHODS = ("dual", "primal", "substitution")
STEPS = (
    *(primal, products, dual, guess, multipliers, normal, intercept, classifier),
    *(slack_and_roles, kkt, duality),
)


class Versions(NamedTuple):
    """What the widget shows."""

    current: str  # a key of `steps`
    steps: dict[str, Callable[[], Sequence[Step]]]  # for each method that applies, on demand
    solution: Solution | None  # for the still picture; a path has none


class Explanation:
    """Typeset in Jupyter, whole or a step at a time, with its picture. `str()` is Markdown."""

    def __init__(self, steps: Iterable[Step], solution: Solution | None) -> None:
        self._steps, self._solution = tuple(steps), solution
        self._method: str | None = None  # `explain` sets it; steps made elsewhere have no other

    def __str__(self) -> str:
        numbered = enumerate(self._steps, start=1)
        return "\n\n".join(f"### {k}. {step.title}\n\n{step.body}" for k, step in numbered)

    __repr__ = __str__

    def _ipython_display_(self) -> None:
        from svmlib.view.jupyter.explanation import show_explanation

        show_explanation(self)


def explain(solution: Solution | SolutionPath, *, method: str = "dual") -> Explanation:
    """Find a solution by hand, by the "dual", the "primal" or the "substitution" method.

    Solve with `exact=True` to see fractions. More than 12 points get a summary.
    A SolutionPath is given as a function of C.
    """
    if not isinstance(solution, Solution | SolutionPath):
        raise ValueError(say("explain.not_a_solution", kind=type(solution).__name__))
    if not isinstance(method, str) or method not in METHODS:
        raise ValueError(say("explain.unknown_method", method=shorten(repr(method), 40)))
    if isinstance(solution, SolutionPath):
        from svmlib.teach.explain.stretches import path_steps

        if method != "dual":
            raise ValueError(say("explain.method_for_path", method=method))
        return Explanation(path_steps(solution), None)
    if refusal := _why_not(method, solution):
        raise ValueError(refusal)
    explanation = Explanation(_steps_by(method, solution), solution)
    explanation._method = method
    return explanation


def versions(explanation: Explanation) -> Versions:
    method, solution = explanation._method, explanation._solution
    steps: dict[str, Callable[[], Sequence[Step]]] = {}
    if method and solution:
        offered = (other for other in METHODS if not _why_not(other, solution))
        steps = {other: cache(partial(_steps_by, other, solution)) for other in offered}
    current = method or "dual"
    return Versions(current, steps | {current: lambda: explanation._steps}, solution)


def _why_not(method: str, solution: Solution) -> str | None:
    if method == "primal":
        from svmlib.teach.explain.primal import why_not_primal

        return why_not_primal(solution)
    if method == "substitution":
        from svmlib.teach.explain.substitution import why_not_substitution

        return why_not_substitution(solution)
    return None


def _steps_by(method: str, solution: Solution) -> Sequence[Step]:
    if method == "primal":
        from svmlib.teach.explain.primal import primal_steps

        return primal_steps(solution)
    if method == "substitution":
        from svmlib.teach.explain.substitution import substitution_steps

        return substitution_steps(solution)
    return dual_steps(solution)

"""A worked solution, as a teacher would write it on the board."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from svmlib.core.path import SolutionPath
from svmlib.core.problem import Problem
from svmlib.core.solution import Solution
from svmlib.teach.evaluation import Evaluation
from svmlib.teach.explain.brief import brief_dual, brief_primal, brief_substitution
from svmlib.teach.explain.dual import dual_steps
from svmlib.teach.explain.given import given_steps
from svmlib.teach.explain.path import path_steps
from svmlib.teach.explain.primal import primal_steps, why_not_primal
from svmlib.teach.explain.step import Step
from svmlib.teach.explain.substitution import substitution_steps, why_not_substitution
from svmlib.teach.notation import notation_of, notation_of_data
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers.notation import written_in
from svmlib.text.numbers.writing import fits_float


class Method(NamedTuple):
    steps: Callable[[Solution], Sequence[Step]]
    brief_steps: Callable[[Solution], Sequence[Step]]
    why_not: Callable[[Solution], str | None]  # a message, where it does not apply


METHODS = {
    "dual": Method(dual_steps, brief_dual, lambda _: None),
    "primal": Method(primal_steps, brief_primal, why_not_primal),
    "substitution": Method(substitution_steps, brief_substitution, why_not_substitution),
}


class Working(NamedTuple):
    steps: Sequence[Step]
    brief: Sequence[Step] | None = None


class Explanation:
    """Typeset in Jupyter, whole or a step at a time, with its picture. `str()` is Markdown."""

    def __init__(
        self,
        steps: Iterable[Step],
        solution: Solution | None,
        method: str | None = None,
        opening: Sequence[Step] = (),
    ) -> None:
        self.steps = (*opening, *steps)
        self.solution = solution  # for the still picture, which only an optimum has
        self.method = method  # None for what is worked in one way only, such as a path
        self._opening = opening  # what comes before the working, by any method

    def by_each_method(self) -> dict[str, Working]:
        """Return the working by each method that applies. One that has no method is "dual"."""
        solution = self.solution
        if self.method is None or solution is None:
            return {"dual": Working(self.steps)}
        with written_in(notation_of(solution)):
            return {
                name: Working(
                    [*self._opening, *method.steps(solution)],
                    [*self._opening, *method.brief_steps(solution)],
                )
                for name, method in METHODS.items()
                if not method.why_not(solution)
            }

    def __str__(self) -> str:
        numbered = enumerate(self.steps, start=1)
        return "\n\n".join(f"### {k}. {step.title}\n\n{step.body}" for k, step in numbered)

    __repr__ = __str__

    def _ipython_display_(self) -> None:
        from svmlib.view.jupyter.explanation import show_explanation

        show_explanation(self)


def explain(
    solution: Solution | SolutionPath | Evaluation, *, method: str = "dual", brief: bool = False
) -> Explanation:
    """Find a solution by hand, by the "dual", the "primal" or the "substitution" method.

    `brief=True` gives only what a student would hand in. Solve with `exact=True` to see fractions.
    More than 12 points get a summary. A SolutionPath is given as a function of C, and an Evaluation
    is worked out from the line or the α that was given.
    """
    if not isinstance(solution, Solution | SolutionPath | Evaluation):
        raise ValueError(say("explain.not_a_solution", kind=type(solution).__name__))
    if not isinstance(method, str) or method not in METHODS:
        raise ValueError(say("explain.unknown_method", method=shorten(repr(method), 40)))
    if not isinstance(brief, bool | np.bool_):
        raise ValueError(say("explain.bad_brief", brief=shorten(repr(brief), 40)))
    require_float_range(solution.problem)
    if isinstance(solution, Solution):
        chosen = METHODS[method]
        if refusal := chosen.why_not(solution):
            raise ValueError(refusal)
        with written_in(notation_of(solution)):
            steps = chosen.brief_steps(solution) if brief else chosen.steps(solution)
        return Explanation(steps, solution, method)
    is_path = isinstance(solution, SolutionPath)
    if method != "dual" or brief:
        option = "brief=True" if brief else f'method="{method}"'
        key = "explain.option_for_path" if is_path else "explain.option_for_evaluation"
        raise ValueError(say(key, option=option))
    if isinstance(solution, SolutionPath):
        with written_in(notation_of_data(solution.problem)):
            return Explanation(path_steps(solution), None)
    with written_in(solution.notation):
        return Explanation(given_steps(solution), None)


def require_float_range(problem: Problem) -> None:
    """Fractions have no largest size, but the search and the margin width use floats."""
    if problem.exact and not all(map(fits_float, problem.kernel.diagonal(problem.X))):
        raise ValueError(say("explain.too_large"))

"""A worked solution, as a teacher would write it on the board."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from svmlib.core.path import SolutionPath
from svmlib.core.problem import Problem
from svmlib.core.solution import Solution
from svmlib.teach.explain.dual import dual_steps
from svmlib.teach.explain.path import path_steps
from svmlib.teach.explain.primal import primal_steps, why_not_primal
from svmlib.teach.explain.step import Step
from svmlib.teach.explain.substitution import substitution_steps, why_not_substitution
from svmlib.teach.notation import notation_of
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers.notation import written_in
from svmlib.text.numbers.writing import fits_float


class Method(NamedTuple):
    steps: Callable[[Solution], Sequence[Step]]
    why_not: Callable[[Solution], str | None]  # a message, where it does not apply


METHODS = {
    "dual": Method(dual_steps, lambda _: None),
    "primal": Method(primal_steps, why_not_primal),
    "substitution": Method(substitution_steps, why_not_substitution),
}


class Explanation:
    """Typeset in Jupyter, whole or a step at a time, with its picture. `str()` is Markdown."""

    def __init__(
        self, steps: Iterable[Step], solution: Solution | None, method: str | None = None
    ) -> None:
        self.steps = tuple(steps)
        self.solution = solution  # for the still picture; a path has none
        self.method = method  # None for a path or a model answer, which is worked in one way only

    def by_each_method(self) -> dict[str, Sequence[Step]]:
        """Return the steps by each method that applies. One that has no method is "dual"."""
        if self.method is None or self.solution is None:
            return {"dual": self.steps}
        return {
            name: self.steps if name == self.method else _steps_by(name, self.solution)
            for name, method in METHODS.items()
            if not method.why_not(self.solution)
        }

    def __str__(self) -> str:
        numbered = enumerate(self.steps, start=1)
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
        if method != "dual":
            raise ValueError(say("explain.method_for_path", method=method))
        require_float_range(solution.problem)
        with written_in(notation_of(solution.problem)):
            return Explanation(path_steps(solution), None)
    require_float_range(solution.problem)
    if refusal := METHODS[method].why_not(solution):
        raise ValueError(refusal)
    return Explanation(_steps_by(method, solution), solution, method)


def require_float_range(problem: Problem) -> None:
    """Fractions have no largest size, but the search and the margin width use floats."""
    if problem.exact and not all(map(fits_float, problem.kernel.diagonal(problem.X))):
        raise ValueError(say("explain.too_large"))


def _steps_by(method: str, solution: Solution) -> Sequence[Step]:
    with written_in(notation_of(solution.problem)):
        return METHODS[method].steps(solution)

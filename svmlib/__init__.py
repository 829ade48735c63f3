"""Learn the soft-margin SVM: move C and watch every point change role."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from svmlib import datasets
from svmlib.core.dual import cvxpy_dual
from svmlib.core.kernels import RBF, FeatureMap, Polynomial
from svmlib.core.path import Event, SolutionPath, solve_path
from svmlib.core.problem import NotSeparableError
from svmlib.core.roles import Role
from svmlib.core.smo import SmoStep, smo_steps
from svmlib.core.solution import Solution
from svmlib.core.solver import solve
from svmlib.teach.evaluation import Evaluation, evaluate
from svmlib.teach.exercises.exercise import Exercise, exercise
from svmlib.teach.explain.explanation import Explanation, explain
from svmlib.teach.grading.grade import grade
from svmlib.teach.marking.check import check
from svmlib.teach.marking.verdict import Verdict
from svmlib.text import progress as _progress
from svmlib.text import set_language
from svmlib.view.counter import show_count as _show_count

if _TYPE_CHECKING:
    from svmlib.view.figures.picture import plot
    from svmlib.view.jupyter.explorer import Explorer, explore
    from svmlib.view.jupyter.uploader import upload

__all__ = [
    "RBF",
    "Evaluation",
    "Event",
    "Exercise",
    "Explanation",
    "Explorer",
    "FeatureMap",
    "NotSeparableError",
    "Polynomial",
    "Role",
    "SmoStep",
    "Solution",
    "SolutionPath",
    "Verdict",
    "check",
    "cvxpy_dual",
    "datasets",
    "evaluate",
    "exercise",
    "explain",
    "explore",
    "grade",
    "plot",
    "set_language",
    "smo_steps",
    "solve",
    "solve_path",
    "upload",
]

_progress.bar = _show_count

# These load on first use, since they bring in matplotlib or the widget stack.
_LAZY = {
    "Explorer": "view.jupyter.explorer",
    "explore": "view.jupyter.explorer",
    "plot": "view.figures.picture",
    "upload": "view.jupyter.uploader",
}


def __getattr__(name: str) -> object:
    if name in _LAZY:
        return getattr(_import_module(f"svmlib.{_LAZY[name]}"), name)
    raise AttributeError(f"module 'svmlib' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__

"""Describe any line, optimal or not, by what it does to each point and what it costs."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import LARGEST, ROUNDING, Array, Number, as_type_of, snap
from svmlib.core.inputs.data import read_c, read_problem
from svmlib.core.inputs.names import by_name
from svmlib.core.problem import NotSeparableError, Problem
from svmlib.core.solver import solve
from svmlib.teach.marking.readers.numbers import read_numbers
from svmlib.text import say
from svmlib.text.numbers.reading import Irrational
from svmlib.text.numbers.writing import show

SHORTFALL = 1e-9  # in floats, a y·f(x) this little below 1 still meets a hard margin


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    """What a given line does. With `exact=True` its numbers, but the distances, are Fractions."""

    margins: Array  # each y·f(x)
    distances: Array  # each y·f(x)/‖w‖. With w = 0 they are ±∞, or NaN if b = 0 too
    slack: Array
    predictions: Array  # the label of sign(f(x)); f(x) = 0 gives the +1 class
    objective: Number  # ½‖w‖² + CΣξᵢ
    excess: Number  # the objective less the optimum's; infinite whenever the objective is
    # The rest is for the table and the picture, and is not public.
    problem: Problem
    w: Array
    b: Number
    C: Number
    least: Number  # the optimum's objective; infinite if no line meets a hard margin

    def __post_init__(self) -> None:
        for value in (self.margins, self.distances, self.slack, self.predictions):
            value.flags.writeable = False

    def __repr__(self) -> str:
        def text(value: Number) -> str:
            return show(value, 6).replace("−", "-")

        w, b, C = self.w, self.b, self.C
        return (
            f"<Evaluation C={text(C)}, w=[{', '.join(map(text, w))}], b={text(b)}: "
            f"least y·f(x)={text(self.margins.min())}, "
            f"objective={text(self.objective)}, excess={text(self.excess)}>"
        )

    def _repr_html_(self) -> str:
        from svmlib.view.jupyter.table import evaluation_html

        return evaluation_html(self)


def evaluate(X: Any, y: Any, w: Any, b: Any, C: Number = 1.0, *, exact: bool = False) -> Evaluation:
    """Describe the line f(x) = w·x + b, and say how much more it costs than the optimum.

    Give w and b as numbers, or as text such as "(1/2, −1)". A Series is matched to the columns of X
    by name. With C = `math.inf` the objective is infinite unless every y·f(x) ≥ 1.
    """
    problem = read_problem("solve", X, y, None, exact)
    line = [*read_vector("w", by_name("w", w, X), problem.X.shape[1]), *read_vector("b", b, 1)]
    if any(isinstance(number, Irrational) for number in line):  # as in `solve`, roots need floats
        problem = read_problem("solve", X, y, None)
    points, exact, C = problem.X, problem.exact, read_c(C, problem.exact)
    line = [as_type_of(points, number) for number in line]
    w, b = np.array(line[:-1]), line[-1]
    try:
        optimum = solve(points, problem.y, C, exact=exact)
        least, doubt = optimum.objective, optimum.tolerance
    except NotSeparableError:
        least, doubt = math.inf, 0

    # Rounding must not choose a point's side, nor give slack to one that is on its margin line.
    error = 0 if exact else ROUNDING * (np.abs(points) @ np.abs(w) + abs(b))
    f = snap(points @ w + b, error)
    margins = problem.y * f + 0  # −0.0 + 0 is 0.0
    doubt += error + (SHORTFALL if C == math.inf and not exact else 0)
    margins = np.where(abs(margins - 1) <= doubt, as_type_of(points, 1), margins)

    slack = formulas.slack_of(margins)
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        distances = margins.astype(float) / math.hypot(*w)
        objective = formulas.primal_objective(w @ w, slack, C)
    objective = objective if exact else float(objective)
    excess = math.inf if objective == math.inf else objective - least
    if not exact and excess < math.inf and excess <= np.max(doubt) * least:
        excess = 0.0
    predictions = np.array(problem.classes)[(f >= 0).astype(int)]
    return Evaluation(
        margins, distances, slack, predictions, objective, excess, problem, w, b, C, least
    )


def read_vector(name: str, value: Any, count: int) -> list[Number]:
    """Read numbers as an answer is read, but take each at its face value."""
    entries = (
        value if isinstance(value, list | tuple | np.ndarray) and np.iterable(value) else [value]
    )
    # An exact solution's fractions may be longer than anything typed.
    if len(entries) != count or not all(isinstance(entry, Fraction) for entry in entries):
        numbers = read_numbers(name, value, count)
        entries = [float(number.value) if number.is_float else number.value for number in numbers]
    if max(map(abs, entries)) > LARGEST:
        raise ValueError(say("evaluate.too_large", name=name))
    return list(entries)

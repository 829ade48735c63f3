"""Describe any classifier, optimal or not, by what it does to each point and what it costs."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import ROUNDING, Array, Number, as_type_of, snap
from svmlib.core.kernels import Kernel
from svmlib.core.problem import NotSeparableError, Problem
from svmlib.core.solver import solve
from svmlib.teach.given import Given, read_given
from svmlib.teach.maths.given_alpha import Conditions, GivenAlpha
from svmlib.teach.maths.rounding import product
from svmlib.text import say
from svmlib.text.numbers.notation import Notation
from svmlib.text.numbers.writing import show

SHORTFALL = 1e-9  # in floats, a y·f(x) this little below 1 still meets a hard margin


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Evaluation:
    """What a given classifier does. With `exact=True` all but the distances are Fractions."""

    w: Array | None  # None where the kernel gives it no coordinates
    b: Number
    scores: Array  # each f(x)
    distances: Array  # each y·f(x)/‖w‖, or f(x)/‖w‖ with no y. If w = 0, ±∞, or NaN if b = 0 too
    predictions: Array  # the label of sign(f(x)); f(x) = 0 gives the +1 class
    # These need labels, and are None without them.
    margins: Array | None = None  # each y·f(x)
    slack: Array | None = None
    objective: Number | None = None  # ½‖w‖² + CΣξᵢ
    excess: Number | None = None  # over the optimum's objective, which needs both classes
    # The rest is for the table, the picture and the working, and is not public.
    problem: Problem  # with no labels, its y are the predictions
    C: Number
    norm_squared: Number
    notation: Notation
    least: Number | None = None  # the optimum's objective; infinite if no line meets a hard margin
    multipliers: GivenAlpha | None = None
    b_is_given: bool = True
    conditions: Conditions | None = None

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False

    def __repr__(self) -> str:
        def text(value: Number) -> str:
            return show(value, 6).replace("−", "-")

        line = [] if self.w is None else [f"w=[{', '.join(map(text, self.w))}]"]
        line.append(f"b={text(self.b)}")
        if self.margins is None:
            scores = [*map(text, self.scores[:6]), *["…"] * (len(self.scores) > 6)]
            return f"<Evaluation {', '.join(line)}: scores=[{', '.join(scores)}]>"
        costs = {
            "least y·f(x)": self.margins.min(),
            "objective": self.objective,
            "excess": self.excess,
        }
        found = ", ".join(
            f"{name}={text(cost)}" for name, cost in costs.items() if cost is not None
        )
        return f"<Evaluation C={text(self.C)}, {', '.join(line)}: {found}>"

    def _repr_html_(self) -> str:
        from svmlib.view.jupyter.evaluation import evaluation_html

        return evaluation_html(self)


def evaluate(
    X: Any,
    y: Any = None,
    w: Any = None,
    b: Any = None,
    C: Number = 1.0,
    *,
    alpha: Any = None,
    kernel: Kernel | None = None,
    exact: bool = False,
) -> Evaluation:
    """Describe f(x) = w·φ(x) + b on some points, and say how much more it costs than the optimum.

    Give w and b, or else alpha and y: then w = Σαᵢyᵢφ(xᵢ), and b, if it is left out, is the mean of
    yⱼ − w·φ(xⱼ) over the points with 0 < α < C. Numbers may be text, such as "(1/2, −1)".
    With C = `math.inf` the objective is infinite unless every y·f(x) ≥ 1.
    """
    given = read_given(X, y, C, kernel, exact, w=w, b=b, alpha=alpha)
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        found, error = _of_line(given) if alpha is None else _of_alpha(given)
        if y is None:
            signs = np.where(found.scores >= 0, given.problem.y, -given.problem.y)
            return replace(found, problem=replace(given.problem, y=signs))
        return _with_costs(found, error)


def _of_line(given: Given) -> tuple[Evaluation, Array]:
    w, (b,), Z = given.numbers["w"].values, given.numbers["b"].values, given.problem.features
    return _described(given, w, b, w @ w, Z @ w, sizes=abs(Z) @ abs(w))


def _of_alpha(given: Given) -> tuple[Evaluation, Array]:
    problem, found = given.problem, GivenAlpha(given.problem, given.C, *given.numbers["alpha"])
    if "b" in given.numbers:
        (b,), (b_radius,) = given.numbers["b"]
    elif len(found.free):
        b, b_radius = found.edges.sum() / len(found.free), None
        b = snap(b, 0 if problem.exact else ROUNDING * abs(found.edges).max())
    else:
        raise ValueError(say("evaluate.no_free_alpha"))
    w = product(found.alpha * problem.y, problem.features) if problem.kernel.explicit else None
    squared = max((found.alpha * problem.y) @ found.scores, 0 * b) if w is None else w @ w
    sizes = abs(found.K) @ abs(found.alpha_y)
    described, error = _described(given, w, b, squared, found.scores, sizes)
    conditions = found.conditions(b, b_radius)
    extra: dict[str, Any] = {"b_is_given": b_radius is not None, "conditions": conditions}
    return replace(described, multipliers=found, **extra), error


def _described(
    given: Given, w: Array | None, b: Number, norm_squared: Number, products: Array, sizes: Array
) -> tuple[Evaluation, Array]:
    """Find what needs no labels, and f's rounding error. `sizes` sum the terms of each product."""
    problem = given.problem
    error = 0 * sizes if problem.exact else ROUNDING * (sizes + abs(b))
    if not (abs(products) < math.inf).all():
        raise ValueError(say("evaluate.overflow"))
    f = snap(products + b, error) + 0  # rounding must not choose a point's side; −0.0 + 0 is 0.0
    norm = math.sqrt(norm_squared) if w is None else math.hypot(*w)
    found = Evaluation(
        w=w,
        b=b if problem.exact else float(b),
        scores=f,
        distances=f.astype(float) / norm,
        predictions=np.array(problem.classes)[(f >= 0).astype(int)],
        problem=problem,
        C=given.C,
        norm_squared=norm_squared,
        notation=given.notation,
    )
    return found, error


def _with_costs(found: Evaluation, error: Array) -> Evaluation:
    problem, C, exact = found.problem, found.C, found.problem.exact
    least, doubt = _optimum(problem, C)
    # Rounding must not give slack to a point that is on its margin line.
    doubt += error + (SHORTFALL if C == math.inf and not exact else 0)
    margins = problem.y * found.scores + 0
    margins = np.where(abs(margins - 1) <= doubt, as_type_of(problem.X, 1), margins)
    slack = formulas.slack_of(margins)
    objective = formulas.primal_objective(found.norm_squared, slack, C)
    objective, excess = objective if exact else float(objective), None
    if least is not None:
        excess = math.inf if objective == math.inf else objective - least
        if not exact and excess < math.inf and excess <= np.max(doubt) * least:
            excess = 0.0
    distances = problem.y.astype(float) * found.distances + 0
    costs: dict[str, Any] = {"objective": objective, "excess": excess, "least": least}
    return replace(found, margins=margins, slack=slack, distances=distances, **costs)


def _optimum(problem: Problem, C: Number) -> tuple[Number | None, Number]:
    """Return the least objective, and the rounding error of f there."""
    if (problem.y == problem.y[0]).all():
        return None, 0
    try:
        optimum = solve(
            problem.X, problem.y, C, kernel=problem.kernel.argument, exact=problem.exact
        )
    except NotSeparableError:
        return math.inf, 0
    return optimum.objective, optimum.tolerance

"""A solution in words and numbers, for its figure and its table."""

import math
from collections import Counter

import numpy as np

from svmlib.core.arithmetic import snap
from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.teach.evaluation import Evaluation
from svmlib.text import say
from svmlib.text.names import glossary, shorten
from svmlib.text.numbers.writing import show, writer, written

MOST_WEIGHTS = 6  # as many as the quadratic features of a point in the plane
SIGNS = {1: "+1", -1: "−1"}


def summary(solution: Solution) -> list[str]:
    """Return C, w (or the kernel and ‖w‖), b, the margin width, Σξ and the mistakes, as texts."""
    C, b, (low, high) = solution.C, solution.b, solution.b_interval
    w = [] if solution.w is None else list(solution.w[:MOST_WEIGHTS])
    line = [*w, low, b, high]
    parts = [say("figure.hard_margin") if math.isinf(C) else f"C = {written(C)}"]
    if solution.w is not None:
        weights = ", ".join(map(writer(line), w)) + (", …" if len(solution.w) > len(w) else "")
        parts.append(f"w = {weights}" if len(w) == 1 else f"w = ({weights})")
    if caption := kernel_name(solution):
        parts += [caption, f"‖w‖ = {show(2 / solution.margin_width)}"]
    if low < high:
        apart = (d for d in range(4, 17) if len({*map(writer(line, d), (low, b, high))}) == 3)
        write = writer(line, next(apart, 17))
        parts.append(say("figure.b_interval", b=write(b), low=write(low), high=write(high)))
    else:
        parts.append(f"b = {writer(line)(b)}")
    key = "figure.margin_width" if solution.problem.kernel.straight else "figure.feature_width"
    parts.append(say(key, width=show(solution.margin_width)))
    slack = solution.slack.sum()
    return [*parts, f"Σξ = {writer([*line, slack])(slack)}", mistakes(solution)]


def costs(evaluation: Evaluation) -> list[str]:
    """Return the least y·f(x), the objective and how far it is above the optimum's, as texts."""
    objective, excess, least = evaluation.objective, evaluation.excess, evaluation.least
    write = writer([value for value in (objective, excess, least) if value < math.inf])
    parts = [say("figure.least_margin", value=written(evaluation.margins.min()))]
    if least == math.inf and evaluation.C == math.inf:
        return [*parts, say("figure.no_line")]
    if evaluation.C == math.inf and evaluation.slack.any():
        return [*parts, say("figure.infeasible")]
    key = "figure.above" if excess else "figure.optimal"
    return [*parts, say(key, objective=write(objective), excess=write(excess), least=write(least))]


def kernel_name(solution: Solution) -> str:
    return solution.problem.kernel.caption(lambda value: written(type(solution.b)(value)))


def mistakes(solution: Solution) -> str:
    """Count the points with y·f(x) < 0, and apart from them any with f(x) = 0."""
    margins = snap(solution.margins, solution.tolerance)
    count, level = np.sum(margins < 0), np.sum(margins == 0)
    key = "figure.mistakes_and_level" if level else "figure.mistakes"
    return say(key, count=count, level=level)


def translated(solution: Solution, name: object) -> str:
    """Return the name of a class or a feature, in the current language if it is one of ours."""
    problem = solution.problem
    key = glossary(problem.classes, problem.feature_names).get(str(name))
    return say(key) if key else str(name)


def role_counts(solution: Solution) -> dict[Role, str]:
    counts = Counter(solution.roles)
    return {
        role: say("figure.role_count", role=say(f"core.{role.value}"), count=counts[role])
        for role in Role
    }


def class_name(solution: Solution, sign: int) -> str:
    """Return the class's sign, with the user's label unless that is the sign itself."""
    if tuple(solution.classes) == (-1, 1):
        return say("figure.class_name", sign=SIGNS[sign])
    name = shorten(translated(solution, solution.classes[sign > 0]))
    return say("figure.named_class", name=name, sign=SIGNS[sign])

"""A classifier in words and numbers, for its figure and its table."""

import math
from collections.abc import Sequence

import numpy as np

from svmlib.core.arithmetic import Array, as_type_of
from svmlib.core.problem import Problem
from svmlib.core.roles import Role
from svmlib.teach.evaluation import Evaluation
from svmlib.text import say
from svmlib.text.names import glossary, shorten
from svmlib.text.numbers.writing import show, writer, written
from svmlib.view.classifier import Classifier

MOST_WEIGHTS = 6  # as many as the quadratic features of a point in the plane
SIGNS = {1: "+1", -1: "−1"}


def summary(shown: Classifier) -> list[str]:
    """Return C, w (or the kernel and ‖w‖), b, the margin width, Σξ and the mistakes, as texts."""
    C, b, (low, high) = shown.C, shown.b, shown.b_interval
    w = [] if shown.w is None else list(shown.w[:MOST_WEIGHTS])
    line = [*w, low, b, high]
    parts = [say("figure.hard_margin") if math.isinf(C) else f"C = {written(C)}"]
    if shown.w is not None:
        weights = ", ".join(map(writer(line), w)) + (", …" if len(shown.w) > len(w) else "")
        parts.append(f"w = {weights}" if len(w) == 1 else f"w = ({weights})")
    if caption := kernel_name(shown.problem):
        parts += [caption, f"‖w‖ = {show(2 / shown.margin_width)}"]
    if low < high:
        apart = (d for d in range(4, 17) if len({*map(writer(line, d), (low, b, high))}) == 3)
        write = writer(line, next(apart, 17))
        parts.append(say("explorer.b_interval", b=write(b), low=write(low), high=write(high)))
    else:
        parts.append(f"b = {writer(line)(b)}")
    key = "explorer.margin_width" if shown.problem.kernel.straight else "explorer.feature_width"
    parts.append(say(key, width=show(shown.margin_width)))
    slack = shown.slack.sum()
    return [*parts, f"Σξ = {writer([*line, slack])(slack)}", mistakes(shown.margins)]


def line_summary(shown: Classifier) -> list[str]:
    """Return the part of the summary that needs no labels."""
    return summary(shown)[1:-2]


def costs(evaluation: Evaluation) -> list[str]:
    """Return the least y·f(x), the objective and how far it is above the optimum's, as texts."""
    objective, excess, least = evaluation.objective, evaluation.excess, evaluation.least
    if evaluation.margins is None or evaluation.slack is None:
        return []
    write = evaluation.notation.column(
        [v for v in (objective, excess, least) if v and v < math.inf]
    )
    parts = [say("figure.least_margin", value=written(evaluation.margins.min()))]
    if least == math.inf and evaluation.C == math.inf:
        return [*parts, say("figure.no_line")]
    if evaluation.C == math.inf and evaluation.slack.any():
        return [*parts, say("figure.infeasible")]
    if least is None:
        return [*parts, say("figure.objective", objective=write(objective))]
    key = "figure.above" if excess else "figure.optimal"
    return [*parts, say(key, objective=write(objective), excess=write(excess), least=write(least))]


def kernel_name(problem: Problem) -> str:
    return problem.kernel.caption(lambda value: written(as_type_of(problem.X, value)))


def mistakes(margins: Array) -> str:
    """Count the points with y·f(x) < 0, and apart from them any with f(x) = 0."""
    count, level = np.sum(margins < 0), np.sum(margins == 0)
    key = "explorer.mistakes_and_level" if level else "explorer.mistakes"
    return say(key, count=count, level=level)


def translated(problem: Problem, name: object) -> str:
    """Return the name of a class or a feature, in the current language if it is one of ours."""
    key = glossary(problem.classes, problem.feature_names).get(str(name))
    return say(key) if key else str(name)


def role_counts(roles: Sequence[Role]) -> dict[Role, str]:
    return {
        role: say("explorer.role_count", role=say(f"core.{role.value}"), count=roles.count(role))
        for role in Role
    }


def class_name(problem: Problem, sign: int) -> str:
    """Return the class's sign, with the user's label unless that is the sign itself."""
    if tuple(problem.classes) == (-1, 1):
        return say("explorer.class_name", sign=SIGNS[sign])
    name = shorten(translated(problem, problem.classes[sign > 0]))
    return say("explorer.named_class", name=name, sign=SIGNS[sign])

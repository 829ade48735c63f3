"""The last steps of a worked solution: every point's slack and role, and the two checks."""

import numpy as np

from svmlib.core.arithmetic import Number, snap
from svmlib.core.formulas import dual_objective
from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import (
    ALPHA,
    MOST_LISTED,
    NORM,
    XI,
    Step,
    by_role,
    is_flat,
    is_hard,
    is_small,
    norm_squared,
    points,
)
from svmlib.teach.explain.latex import chain, display, equals, paragraphs, table, tex
from svmlib.text import say


def slack_and_roles(solution: Solution) -> Step:
    hard, count = is_hard(solution), len(solution.y)
    shown = list(range(count))
    if not is_small(solution):
        groups = [g[solution.y[g] == y] for g in reversed(by_role(solution)) for y in (1, -1)]
        shown = [i for group in groups for i in group[: MOST_LISTED // 2]]
    heads = ["i", "y_i", f"{ALPHA}_i", "y_i f(x_i)"] + ([] if hard else [f"{XI}_i", r"\beta_i"])
    rows = []
    for i in shown:
        numbers = [solution.alpha[i], _margin(solution, i)]
        numbers += [] if hard else [solution.slack[i], solution.C - solution.alpha[i]]
        cells = [f"${solution.y[i]:+d}$", *(f"${tex(number)}$" for number in numbers)]
        rows.append([str(i + 1), *cells, _role(solution, i)])
    low, high = solution.b_interval
    body = paragraphs(
        say("explain.hard_table" if hard else "explain.soft_table"),
        table([*(f"${head}$" for head in heads), say("explain.role")], rows),
        say("explain.table_cut", shown=len(shown), count=count) if len(shown) < count else "",
        say("explain.slack_moves") if low < high else "",
        *_surprises(solution),
    )
    return Step(say("explain.hard_table_title" if hard else "explain.table_title"), body)


def _margin(solution: Solution, i: int) -> Number:
    return snap(solution.margins[i], solution.tolerance)


def _role(solution: Solution, i: int) -> str:
    role, margin = say(f"core.{solution.roles[i].value}"), _margin(solution, i)
    if solution.roles[i] != Role.NOISE_SV:
        return role
    if solution.slack[i] == 0:
        return say("explain.on_margin", role=role)
    if margin == 0:
        return role if is_flat(solution) else say("explain.on_boundary", role=role)
    return say("explain.inside" if margin > 0 else "explain.misclassified", role=role)


def _surprises(solution: Solution) -> list[str]:
    """Point out what revision notes say cannot happen."""
    non, _, noise = by_role(solution)
    on_margin = np.abs(solution.margins - 1) <= solution.tolerance
    found = {"explain.no_slack": noise[on_margin[noise]], "explain.idle": non[on_margin[non]]}
    return [say(key, points=points(group)) for key, group in found.items() if len(group)]


def kkt(solution: Solution) -> Step:
    non, margin, noise = by_role(solution)
    lines = [say("explain.kkt_margin")] if len(margin) else []
    for key, group, sign in ("explain.kkt_noise", noise, r"\le"), ("explain.kkt_non", non, r"\ge"):
        if len(group):
            margins = solution.margins[group]
            extreme = margins.max() if group is noise else margins.min()
            # Of tied points name the first, whatever the rounding.
            worst = group[np.abs(margins - extreme) <= solution.tolerance][0]
            test = f"{tex(_margin(solution, worst))} {sign} 1"
            lines.append(say(key, test=test, point=points([worst])))
    checks = "\n".join(f"- {line} ✓" for line in lines)
    return Step(say("explain.kkt_title"), paragraphs(checks, say("explain.kkt_holds")))


def duality(solution: Solution) -> Step:
    squared, objective = norm_squared(solution), solution.objective
    half, formula = rf"\frac{{1}}{{2}} \cdot {tex(squared)}", rf"\frac{{1}}{{2}} {NORM}^2"
    cost, numbers = [half], [squared]
    if not is_hard(solution):
        slack = solution.slack.sum()
        cost.append(rf"+ {tex(solution.C)} \cdot {tex(slack)}")
        numbers += [solution.C, slack]
    primal = chain(
        "P",
        ["=", formula if is_hard(solution) else rf"{formula} + C \sum_i {XI}_i"],
        [equals(*numbers), *cost],
        [equals(*numbers, objective), tex(objective)],
    )
    weight, gain = solution.alpha.sum(), dual_objective(squared, solution.alpha)
    dual = chain(
        "D",
        ["=", rf"\sum_i {ALPHA}_i - {formula}"],
        [equals(weight, squared), tex(weight), f"- {half}"],
        [equals(weight, squared, gain), tex(gain)],
    )
    end = say("explain.no_gap" if solution.X.dtype == object else "explain.no_gap_rounded")
    body = paragraphs(say("explain.duality"), display(primal, dual), end)
    return Step(say("explain.duality_title"), body)

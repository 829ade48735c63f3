"""The last steps of a worked solution: every point's slack and role, and the two checks."""

from svmlib.core.formulas import dual_objective
from svmlib.core.inputs.by_hand import HAND_SIZE
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV, ROLES
from svmlib.teach.explain.latex import beside_one, chain, display, equals, paragraphs, table, tex
from svmlib.teach.explain.step import ALPHA, MOST_LISTED, NORM, XI, Step, points
from svmlib.teach.maths.candidate import Result
from svmlib.text import say


def slack_and_roles(result: Result) -> Step:
    hard, count = result.is_hard, len(result.y)
    shown = list(range(count))
    if count > HAND_SIZE:
        groups = [
            g[result.y[g] == y]
            for g in map(result.having, (NOISE_SV, MARGIN_SV, NON_SV))
            for y in (1, -1)
        ]
        shown = [i for group in groups for i in group[: MOST_LISTED // 2]]
    heads = ["i", "y_i", f"{ALPHA}_i", "y_i f(x_i)"] + ([] if hard else [f"{XI}_i", r"\beta_i"])
    rows = []
    for i in shown:
        cells = [f"{result.y[i]:+d}", tex(result.alpha[i]), written_margin(result, i)]
        if not hard:
            cells += [tex(result.solution.slack[i]), tex(result.C - result.alpha[i])]
        rows.append([str(i + 1), *(f"${cell}$" for cell in cells), _role(result, i)])
    low, high = result.solution.b_interval
    body = paragraphs(
        say("explain.hard_table" if hard else "explain.soft_table"),
        table([*(f"${head}$" for head in heads), say("explain.role")], rows),
        say("explain.table_cut", shown=len(shown), count=count) if len(shown) < count else "",
        say("explain.slack_moves") if low < high else "",
        *_surprises(result),
    )
    return Step(say("explain.hard_table_title" if hard else "explain.table_title"), body)


def written_margin(result: Result, i: int) -> str:
    return beside_one(result.margin(i), result.solution.tolerance)


def _role(result: Result, i: int) -> str:
    role, margin = say(f"core.{ROLES[result.roles[i]]}"), result.margin(i)
    if result.roles[i] != NOISE_SV:
        return role
    if result.solution.slack[i] == 0:
        return say("explain.on_margin", role=role)
    if margin == 0:
        return role if result.is_flat else say("explain.on_boundary", role=role)
    return say("explain.inside" if margin > 0 else "explain.misclassified", role=role)


def _surprises(result: Result) -> list[str]:
    """Point out what revision notes say cannot happen."""
    found = {
        "explain.no_slack": result.at_level(result.having(NOISE_SV), 1),
        "explain.idle": result.at_level(result.having(NON_SV), 1),
    }
    return [say(key, points=points(group)) for key, group in found.items() if len(group)]


def kkt(result: Result) -> Step:
    lines = [say("explain.kkt_margin")] if MARGIN_SV in result.roles else []
    conditions = (
        ("explain.kkt_noise", NOISE_SV, r"\le", max),
        ("explain.kkt_non", NON_SV, r"\ge", min),
    )
    for key, role, sign, extreme in conditions:
        if len(group := result.having(role)):
            # Of tied points name the first, whatever the rounding.
            worst = result.at_level(group, extreme(result.margins[group]))[0]
            test = f"{written_margin(result, worst)} {sign} 1"
            lines.append(say(key, test=test, point=points([worst])))
    checks = "\n".join(f"- {line} ✓" for line in lines)
    return Step(say("explain.kkt_title"), paragraphs(checks, say("explain.kkt_holds")))


def duality(result: Result) -> Step:
    squared, objective = result.norm_squared, result.solution.objective
    half, formula = rf"\frac{{1}}{{2}} \cdot {tex(squared)}", rf"\frac{{1}}{{2}} {NORM}^2"
    cost, numbers = [half], [squared]
    if not result.is_hard:
        slack = result.solution.slack.sum()
        cost.append(rf"+ {tex(result.C)} \cdot {tex(slack)}")
        numbers += [result.C, slack]
    primal = chain(
        "P",
        ["=", formula if result.is_hard else rf"{formula} + C \sum_i {XI}_i"],
        [equals(*numbers), *cost],
        [equals(*numbers, objective), tex(objective)],
    )
    weight, gain = result.alpha.sum(), dual_objective(squared, result.alpha)
    dual = chain(
        "D",
        ["=", rf"\sum_i {ALPHA}_i - {formula}"],
        [equals(weight, squared), tex(weight), f"- {half}"],
        [equals(weight, squared, gain), tex(gain)],
    )
    end = say("explain.no_gap" if result.problem.exact else "explain.no_gap_rounded")
    body = paragraphs(say("explain.duality"), display(primal, dual), end)
    return Step(say("explain.duality_title"), body)

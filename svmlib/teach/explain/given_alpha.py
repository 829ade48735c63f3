"""The steps that only a given α needs: from it to w and b, and the KKT conditions."""

from svmlib.core.arithmetic import Array
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.teach.evaluation import Evaluation
from svmlib.teach.explain.classifier import w_from_alpha
from svmlib.teach.explain.latex import (
    beside_one,
    chain,
    display,
    equals,
    factor,
    paragraphs,
    stated,
    sub,
    table,
    terms,
    tex,
)
from svmlib.teach.explain.problem import kernel_formula
from svmlib.teach.explain.step import ALPHA, Step, points, sentences
from svmlib.teach.maths.candidate import MOST_BY_HAND, Candidate
from svmlib.teach.maths.given_alpha import Conditions, GivenAlpha
from svmlib.teach.maths.rounding import total
from svmlib.text import say
from svmlib.text.names import numbered

NEEDS = {NON_SV: r"\ge 1", MARGIN_SV: "= 1", NOISE_SV: r"\le 1"}
TICKS = {True: "✓", False: "✗"}


def alpha_steps(found: Evaluation, given: GivenAlpha) -> list[Step]:
    margins = found.problem.y * found.scores
    candidate = Candidate(found.problem, found.C, given.roles, given.alpha, found.b, margins)
    parts = [say("explain.given_support", points=points(given.support) or say("exercise.none"))]
    parts.append(display(w_from_alpha(candidate)))
    if found.w is None:
        parts += [say("explain.given_kernel"), display(kernel_formula(found.problem))]
    steps = [Step(say("explain.w_title"), paragraphs(*parts))]
    return steps if found.b_is_given else [*steps, _mean_b(found, given)]


def _mean_b(found: Evaluation, given: GivenAlpha) -> Step:
    x = "x_j" if found.problem.kernel.straight else r"\phi(x_j)"
    rows, edges = [], given.edges
    for j, edge in zip(given.free[:MOST_BY_HAND], edges, strict=False):
        score = given.scores[j]
        difference = f"{int(given.y[j])} - {factor(tex(score))}"
        rows.append(
            rf"{sub('x', j)}: \quad b &{equals(score)} {difference} "
            f"{equals(score, edge)} {tex(edge)}"
        )
    parts = [say("explain.given_b", x=x), display(*rows)]
    if len(set(map(tex, edges))) > 1:
        mean = f"b {equals(edges, found.b)} {tex(found.b)}"
        parts.append(say("explain.given_b_mean", b=mean, count=len(edges)))
    return Step(say("explain.b_title"), paragraphs(*parts))


def conditions_step(found: Evaluation, given: GivenAlpha, kkt: Conditions, shown: range) -> Step:
    balance = total(given.alpha * given.y)
    sides = [[equals(given.alpha_y, balance), tex(balance)]]
    if len(given.support) <= MOST_BY_HAND:
        sides.insert(0, [equals(given.alpha_y), *terms((u, "") for u in given.alpha_y)])
    rows = []
    for i in shown:
        cells = [stated(given.alpha[i]), beside_one(given.y[i] * found.scores[i], 1e-12)]
        row = [str(i + 1), *(f"${cell}$" for cell in cells)]
        if kkt.in_box[i]:
            rows.append([*row, f"${NEEDS[given.roles[i]]}$", TICKS[bool(kkt.placed[i])]])
        else:
            rows.append([*row, say("evaluate.outside_box"), TICKS[False]])
    heads = ["$i$", f"${ALPHA}_i$", "$y_i f(x_i)$", say("explain.must_be"), say("explain.holds")]
    body = paragraphs(
        say("explain.given_balance", tick=TICKS[kkt.balanced]),
        display(chain(rf"\sum_i {ALPHA}_i y_i", *sides)),
        say("explain.given_conditions"),
        table(heads, rows),
        sentences(*kkt_sentences(given, kkt)),
    )
    return Step(say("explain.kkt_title"), body)


def kkt_sentences(given: GivenAlpha, kkt: Conditions) -> list[str]:
    """Say in plain text whether the conditions hold, and which of them fail."""
    if kkt.hold:
        return [say("evaluate.kkt_hold_rounded" if given.is_rounded else "evaluate.kkt_hold")]
    failures = {"evaluate.kkt_box": ~kkt.in_box, "evaluate.kkt_placed": kkt.in_box & ~kkt.placed}
    said = [say(key, points=_named(fails)) for key, fails in failures.items() if fails.any()]
    if not kkt.balanced:
        said.append(say("evaluate.kkt_balance"))
    return [say("evaluate.kkt_fail"), *said]


def _named(chosen: Array) -> str:
    names = [numbered("x", i) for i in chosen.nonzero()[0][: MOST_BY_HAND + 1]]
    return say("explain.comma").join(names if len(names) <= MOST_BY_HAND else [*names[:-1], "…"])

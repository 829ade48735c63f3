"""The worked solution of an exercise: only the steps that its question calls for."""

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.roles import MARGIN_SV, Role
from svmlib.core.solution import Solution
from svmlib.core.solver import solve
from svmlib.teach.evaluation import evaluate
from svmlib.teach.exercises.problems import Drawn, Line
from svmlib.teach.exercises.questions import facts, particulars
from svmlib.teach.explain.board import ALPHA, NORM, XI, Step, by_role
from svmlib.teach.explain.checks import slack_and_roles
from svmlib.teach.explain.classifier import classifier, intercept, normal
from svmlib.teach.explain.dual import dual_steps
from svmlib.teach.explain.explanation import Explanation, explain
from svmlib.teach.explain.latex import display, factor, linear, paragraphs, sub, tex
from svmlib.teach.sketch import sketch
from svmlib.text import say


def substitution(X: Array, y: Array, w: Array | None, b: Number) -> str:
    """Work out y·f(x) at each point."""
    rows = [
        rf"{sub('y', i)} f({sub('x', i)}) &= {'' if sign > 0 else '-'}\left("
        rf"{tex(score)} + {factor(tex(b))}\right) = {tex(int(sign) * (score + b))}"
        for i, (score, sign) in enumerate(zip(X @ w, y, strict=True))
    ]
    return display(*rows)


def substitute(solution: Solution) -> Step:
    working = substitution(solution.X, solution.y, solution.w, solution.b)
    return Step(say("exercise.step_substitute"), paragraphs(working, say("exercise.read_roles")))


CALLED_FOR = {
    "from_alpha": (normal, intercept, classifier),
    "from_line": (substitute, slack_and_roles),
    "intercept": (normal, intercept),
}


def model_answer(topic: str, drawn: Drawn) -> Explanation:
    solution = drawn.solution
    if topic in CALLED_FOR:
        return Explanation([step(solution) for step in CALLED_FOR[topic]], solution)
    if drawn.event:
        return Explanation(event_steps(drawn), solution)
    if drawn.earlier:
        idle = drawn.earlier.roles[-1] is Role.NON_SV
        reason = say(f"exercise.removed_{'idle' if idle else 'needed'}", **particulars(drawn))
        rest = [normal(solution), intercept(solution)] if idle else dual_steps(solution)
        return Explanation([Step(say("exercise.step_removed"), reason), *rest], solution)
    if drawn.line:  # a picture of the optimum would be taken for the given line
        return Explanation(line_steps(solution, drawn.line), None)
    return explain(solution)


def line_steps(solution: Solution, line: Line) -> list[Step]:
    X, y, C, (w, b) = solution.X, solution.y, solution.C, line
    found = evaluate(X, y, w, b, C, exact=True)
    slacks = [
        rf"{sub(XI, i)} &= \max\left(0, 1 - {factor(tex(margin))}\right) = {tex(slack)}"
        for i, (margin, slack) in enumerate(zip(found.margins, found.slack, strict=True))
    ]
    squares = " + ".join(rf"\left({tex(value)}\right)^2" for value in w)
    half = r"\frac{1}{2}"
    cost = display(
        f"{NORM}^2 &= {squares} = {tex(w @ w)}",
        rf"\sum_i {XI}_i &= {tex(found.slack.sum())}",
        rf"{half} {NORM}^2 + C \sum_i {XI}_i &= {half} \cdot {tex(w @ w)} "
        rf"+ {tex(C)} \cdot {tex(found.slack.sum())} = {tex(found.objective)}",
    )
    excess = say("exercise.line_excess", least=tex(solution.objective), excess=tex(found.excess))
    return [
        Step(say("exercise.step_substitute"), substitution(X, y, w, b), sketch(X, y, w=w, b=b)),
        Step(
            say("exercise.step_line_slack"),
            paragraphs(say("exercise.line_slack"), display(*slacks)),
        ),
        Step(say("exercise.step_objective"), paragraphs(cost, excess)),
    ]


def event_steps(drawn: Drawn) -> list[Step]:
    assert drawn.earlier
    assert drawn.event
    first, (C, index, before, after) = drawn.earlier, drawn.event
    second = solve(first.X, first.y, (first.C + C) / 2, exact=True)
    assert first.w is not None
    assert second.w is not None

    def in_c(one: Array, two: Array) -> str:
        """All is linear in C between knots, so two solutions give its formula."""
        slope = (two - one) / (second.C - first.C)
        return linear([(one - slope * first.C, ""), (slope, "C")])

    alpha = list(map(in_c, first.alpha, second.alpha))
    solved = display(
        *(f"{sub(ALPHA, i)} &= {alpha[i]}" for i in by_role(first)[MARGIN_SV]),
        rf"w &= \left({', '.join(map(in_c, first.w, second.w))}\right)",
        f"b &= {in_c(first.b, second.b)}",
    )
    if before is Role.MARGIN_SV:
        kind, bound = after.value, "0" if after is Role.NON_SV else "C"
        condition = f"{sub(ALPHA, index)} = {alpha[index]} = {bound}"
    else:
        kind, margin = "reaches", in_c(*(s.margins[index] for s in (first, second)))
        condition = f"{sub('y', index)} f({sub('x', index)}) = {margin} = 1"
    bodies = {
        "given": [say("exercise.given_roles", **facts(first))],
        "in_c": [
            say("exercise.in_c_equations"),
            margin_equations(first),
            say("exercise.in_c_solution"),
            solved,
        ],
        "event": [
            say(f"exercise.event_{kind}", **particulars(drawn)),
            display(rf"{condition} \quad\Longrightarrow\quad C = {tex(C)}"),
        ],
    }
    return [Step(say(f"exercise.step_{key}"), paragraphs(*body)) for key, body in bodies.items()]


def margin_equations(solution: Solution) -> str:
    """Write f(xⱼ) = yⱼ for each margin SV, and Σαᵢyᵢ = 0, with C for each noise SV's α."""
    _, margin, noise = by_role(solution)

    def total(coefficients: Array, b: int) -> str:
        free = [(coefficients[i], sub(ALPHA, i)) for i in margin]
        return linear([*free, (np.sum(coefficients[noise]), "C"), (b, "b")])

    X, y = solution.X, solution.y
    rows = [f"{total(y * (X @ X[j]), 1)} &= {y[j]}" for j in margin]
    return display(*rows, f"{total(y, 0)} &= 0")

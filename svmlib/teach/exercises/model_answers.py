"""The worked solution of an exercise: only the steps that its question calls for."""

import numpy as np

from svmlib.core.engine.arithmetic import Array
from svmlib.core.roles import MARGIN_SV, Role
from svmlib.core.solution import Solution, details
from svmlib.core.solver import solve
from svmlib.teach.exercises.problems import Drawn
from svmlib.teach.exercises.questions import facts, particulars
from svmlib.teach.explain.alpha import guess, multipliers
from svmlib.teach.explain.board import ALPHA, Step, by_role
from svmlib.teach.explain.checks import kkt, slack_and_roles
from svmlib.teach.explain.classifier import classifier, intercept, normal
from svmlib.teach.explain.explanation import STEPS, Explanation
from svmlib.teach.explain.latex import display, factor, linear, paragraphs, sub, tex
from svmlib.text import say


def substitute(solution: Solution) -> Step:
    margins = details(solution).margins
    rows = [
        rf"{sub('y', i)} f({sub('x', i)}) &= {'' if y > 0 else '-'}\left("
        rf"{tex(x @ solution.w)} + {factor(tex(solution.b))}\right) = {tex(margins[i])}"
        for i, (x, y) in enumerate(zip(solution.X, solution.y, strict=True))
    ]
    body = paragraphs(display(*rows), say("exercise.read_roles"))
    return Step(say("exercise.step_substitute"), body)


CALLED_FOR = {
    "hard": STEPS,
    "soft": STEPS,
    "from_alpha": (normal, intercept, classifier),
    "from_line": (substitute, slack_and_roles),
    "intercept": (normal, intercept),
    "remove": (guess, multipliers, normal, intercept, kkt),
}


def model_answer(topic: str, drawn: Drawn) -> Explanation:
    solution = drawn.solution
    if topic == "event":
        return Explanation(event_steps(drawn), solution)
    steps = [step(solution) for step in CALLED_FOR[topic]]
    if drawn.earlier:
        idle = drawn.earlier.roles[-1] is Role.NON_SV
        reason = say(f"exercise.removed_{'idle' if idle else 'needed'}", **particulars(drawn))
        rest = [normal(solution), intercept(solution)] if idle else steps
        steps = [Step(say("exercise.step_removed"), reason), *rest]
    return Explanation(steps, solution)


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
        kind, margin = "reaches", in_c(*(details(s).margins[index] for s in (first, second)))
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

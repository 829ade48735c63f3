"""The method of substitution, for up to three points, in words."""

from svmlib.core.arithmetic import Array
from svmlib.core.solution import Solution
from svmlib.teach.explain.classifier import classifier, intercept, normal
from svmlib.teach.explain.elimination import elimination
from svmlib.teach.explain.latex import (
    chain,
    display,
    equals,
    linear,
    paragraphs,
    stated,
    sub,
    terms,
    tex,
    value,
    vector,
)
from svmlib.teach.explain.problem import dual, primal, products
from svmlib.teach.explain.step import ALPHA, Step, points
from svmlib.teach.maths.candidate import Result
from svmlib.teach.maths.search import worked_result
from svmlib.teach.maths.substitution import MOST_TO_SUBSTITUTE, Quadratic, Side
from svmlib.text import say


def why_not_substitution(solution: Solution) -> str | None:
    count = len(solution.y)
    return say("explain.sub_too_many", count=count) if count > MOST_TO_SUBSTITUTE else None


def substitution_steps(solution: Solution) -> list[Step]:
    result = worked_result(solution)
    opening = [primal(result, constraints=False), products(result), dual(result)]
    return [*opening, *finding_alpha(result), normal(result), intercept(result), classifier(result)]


def finding_alpha(result: Result) -> list[Step]:
    s = Quadratic(result.problem, result.C)
    names = [sub(ALPHA, i) for i in s.kept]
    steps = [_remove(s, names, result), _stationary(s, names)]
    if len(names) == 2 and not s.is_least_inside:
        steps.append(_sides(s, names))
    steps[-1] = steps[-1]._replace(body=paragraphs(steps[-1].body, _answer(s, names, result)))
    return steps


def _remove(s: Quadratic, names: list[str], result: Result) -> Step:
    others = " + ".join(names)
    pairs = [(s.G[k, k] / 2, f"{name}^2") for k, name in enumerate(names)]
    if len(names) == 2:
        pairs.append((s.G[0, 1], " ".join(names)))
    pairs += [(-2, name) for name in names]
    sign = equals(*(coefficient for coefficient, _ in pairs))
    region = [rf"{name} \ge 0" for name in names]
    if not result.is_hard:
        region.append(rf"{others} \le {stated(s.C)}")
    body = paragraphs(
        say("explain.sub_remove", equation=f"{sub(ALPHA, s.removed)} = {others}"),
        display(chain(f"s({', '.join(names)})", [sign, *terms(pairs)])),
        say("explain.sub_region", region=r", \quad ".join(region)),
    )
    return Step(say("explain.sub_remove_title"), body)


def _stationary(s: Quadratic, names: list[str]) -> Step:
    slopes = [
        rf"\frac{{\partial s}}{{\partial {name}}} &{equals(row)} "
        + linear([*zip(row, names, strict=True), (-2, "")])
        for name, row in zip(names, s.G, strict=True)
    ]
    parts = [say("explain.sub_slopes"), display(*slopes)]
    if s.stationary is None:
        is_line = s.is_stationary_on_a_line
        parts.append(say("explain.sub_line" if is_line else "explain.sub_no_stationary"))
    else:
        if len(names) == 2:
            parts += [say("explain.sub_set_to_zero"), elimination(s.elimination(), names)]
        else:
            parts.append(say("explain.sub_stationary", value=value(names[0], s.stationary[0])))
        if s.is_least_inside:
            parts.append(say("explain.sub_inside"))
        else:
            parts.append(say("explain.sub_outside", broken=_broken_bound(s.stationary, names)))
    if len(names) == 1 and not s.is_least_inside:
        parts.append(say("explain.sub_capped", alpha=names[0]))
    return Step(say("explain.sub_stationary_title"), paragraphs(*parts))


def _broken_bound(outside: Array, names: list[str]) -> str:
    for name, number in zip(names, outside, strict=True):
        if number < 0:
            return f"{value(name, number)} < 0"
    return f"{value(' + '.join(names), outside.sum())} > C"


def _sides(s: Quadratic, names: list[str]) -> Step:
    sides = s.sides()
    body = paragraphs(
        say("explain.sub_edges"),
        *(_along(side, names) for side in sides),
        say("explain.sub_least", least=tex(min(side.least for side in sides))),
    )
    return Step(say("explain.sub_edges_title"), body)


def _along(side: Side, names: list[str]) -> str:
    t, (square, slope, constant) = names[side.t], side.coefficients
    where = f"{' + '.join(names)} = C" if side.zero is None else f"{names[side.zero]} = 0"
    line = zip(side.start, side.direction, strict=True)
    place = ", ".join(linear([(start, ""), (direction, t)]) for start, direction in line)
    form = terms([(square, f"{t}^2"), (slope, t), (constant, "")])
    formula = chain(rf"s\left({place}\right)", [equals(*side.coefficients, side.start), *form])
    least = f"s{vector(side.best)} {equals(side.best, side.least)} {tex(side.least)}"
    if side.vertex is not None:
        key = "explain.sub_vertex_off" if side.vertex_is_off else "explain.sub_vertex"
        end = say(key, vertex=value(t, side.vertex), least=least)
    elif slope:
        end = say("explain.sub_falls", alpha=t, least=least)
    else:
        end = say("explain.sub_level", least=least)
    return paragraphs(say("explain.sub_edge", edge=where), display(formula), end)


def _answer(s: Quadratic, names: list[str], result: Result) -> str:
    found = r", \quad ".join(map(value, names, result.alpha[s.kept]))
    last = value(f"{sub(ALPHA, s.removed)} = {' + '.join(names)}", result.alpha[s.removed])
    if result.solution.alpha_unique:
        lead = say("explain.sub_answer")
    else:
        lead = say("explain.sub_any_split", points=points(s.kept))
    return paragraphs(lead, display(rf"{found}, \quad {last}"))

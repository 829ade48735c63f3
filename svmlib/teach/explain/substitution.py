"""Li Hang's way through the dual, for up to three points.

One class then has a single point, whose α is the sum of the others. That leaves a quadratic s in
one or two unknowns, which is least at its stationary point or else on an edge of the region.
"""

import math

import numpy as np

from svmlib.core.arithmetic import Array, Number, zero_like
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import ALPHA, Step, inner_products, is_hard, points
from svmlib.teach.explain.classifier import classifier, intercept, normal
from svmlib.teach.explain.elimination import elimination
from svmlib.teach.explain.latex import (
    chain,
    display,
    equals,
    linear,
    paragraphs,
    sub,
    terms,
    tex,
    total,
    value,
    vector,
)
from svmlib.teach.explain.problem import dual, primal, products
from svmlib.text import say

MOST_POINTS = 3


def why_not_substitution(solution: Solution) -> str | None:
    count = len(solution.y)
    return say("explain.sub_too_many", count=count) if count > MOST_POINTS else None


def substitution_steps(solution: Solution) -> list[Step]:
    s = Quadratic(solution)
    stationary = s.stationary_point()
    steps = [primal(solution, constraints=False), products(solution), dual(solution), _remove(s)]
    steps.append(_stationary(s, stationary))
    if len(s.kept) == 2 and (stationary is None or s.broken_bound(stationary)):
        steps.append(_edges(s))
    steps[-1] = steps[-1]._replace(body=paragraphs(steps[-1].body, _answer(s)))
    return [*steps, normal(solution), intercept(solution), classifier(solution)]


class Quadratic:
    """The dual's objective as s(a) = ½ a·Ga − 2Σa, where a holds the α that are kept."""

    def __init__(self, solution: Solution) -> None:
        y, everyone = solution.y, np.arange(len(solution.y))
        K = inner_products(solution, everyone, everyone)
        self.solution, self.C = solution, solution.C
        self.removed = k = max(i for i in range(len(y)) if (y == y[i]).sum() == 1)
        self.kept = [i for i in range(len(y)) if i != k]
        self.names = [sub(ALPHA, i) for i in self.kept]
        self.zero = zero_like(K[0])[0]
        # (xᵢ − xₖ)·(xⱼ − xₖ)
        self.G = np.array(
            [
                [self.add(K[i, j], -K[i, k], -K[k, j], K[k, k]) for j in self.kept]
                for i in self.kept
            ],
            dtype=K.dtype,
        )

    def add(self, *numbers: Number) -> Number:
        return self.zero + total(np.array(numbers, dtype=self.solution.X.dtype))

    def at(self, a: Array) -> Number:
        return self.add(a @ self.G @ a / 2, -2 * a.sum())

    def stationary_point(self) -> Array | None:
        """Solve Ga = 2, if that has exactly one solution."""
        if len(self.kept) == 1:
            return 2 / self.G[0] if self.G[0, 0] else None
        (p, q), (_, r) = self.G
        determinant = self.add(p * r, -q * q)
        if not determinant:
            return None
        return 2 * np.array([self.add(r, -q), self.add(p, -q)], dtype=self.G.dtype) / determinant

    def exceeds_c(self, number: Number) -> bool:
        return self.C < math.inf and self.add(number, -self.C) > 0

    def broken_bound(self, a: Array) -> str:
        """Write a constraint that the point breaks, if there is one."""
        for name, number in zip(self.names, a, strict=True):
            if number < 0:
                return f"{value(name, number)} < 0"
        return f"{value(' + '.join(self.names), a.sum())} > C" if self.exceeds_c(a.sum()) else ""


def _remove(s: Quadratic) -> Step:
    G, names, others = s.G, s.names, " + ".join(s.names)
    pairs = [(G[k, k] / 2, f"{name}^2") for k, name in enumerate(names)]
    pairs += [(G[0, -1], " ".join(names))] * (len(names) - 1)
    pairs += [(-2, name) for name in names]
    sign = equals(*(coefficient for coefficient, _ in pairs))
    region = [rf"{name} \ge 0" for name in names]
    region += [] if is_hard(s.solution) else [rf"{others} \le {tex(s.C)}"]
    body = paragraphs(
        say("explain.sub_remove", equation=f"{sub(ALPHA, s.removed)} = {others}"),
        display(chain(f"s({', '.join(names)})", [sign, *terms(pairs)])),
        say("explain.sub_region", region=r", \quad ".join(region)),
    )
    return Step(say("explain.sub_remove_title"), body)


def _stationary(s: Quadratic, a: Array | None) -> Step:
    slopes = [
        rf"\frac{{\partial s}}{{\partial {name}}} &{equals(row)} "
        + linear([*zip(row, s.names, strict=True), (-2, "")])
        for name, row in zip(s.names, s.G, strict=True)
    ]
    parts = [say("explain.sub_slopes"), display(*slopes)]
    if a is None:
        alike = s.G[0, 0] != 0 and (s.G == s.G[0, 0]).all()
        parts.append(say("explain.sub_line") if alike else say("explain.sub_no_stationary"))
    else:
        if len(a) == 2:
            rows = np.column_stack([s.G, [s.zero + 2] * 2])
            parts += [say("explain.sub_set_to_zero"), elimination(rows, s.names)]
        else:
            parts.append(say("explain.sub_stationary", value=value(s.names[0], a[0])))
        broken = s.broken_bound(a)
        parts.append(
            say("explain.sub_outside", broken=broken) if broken else say("explain.sub_inside")
        )
    if len(s.kept) == 1 and (a is None or s.broken_bound(a)):
        parts.append(say("explain.sub_capped", alpha=s.names[0]))
    return Step(say("explain.sub_stationary_title"), paragraphs(*parts))


def _edges(s: Quadratic) -> Step:
    (first, second), C = s.names, s.C
    # Each edge is start + t·direction, where t is one of the α and runs from 0 to C.
    edges = [(f"{first} = 0", second, (0, 0), (0, 1)), (f"{second} = 0", first, (0, 0), (1, 0))]
    if not is_hard(s.solution):
        edges.append((f"{first} + {second} = C", first, (0, C), (1, -1)))
    parts, heights = [say("explain.sub_edges")], []
    for edge, name, start, direction in edges:
        start_, direction_ = (np.array(v, dtype=s.G.dtype) + s.zero for v in (start, direction))
        text, height = _along(s, name, start_, direction_)
        parts.append(paragraphs(say("explain.sub_edge", edge=edge), text))
        heights.append(height)
    parts.append(say("explain.sub_least", least=tex(min(heights))))
    return Step(say("explain.sub_edges_title"), paragraphs(*parts))


def _along(s: Quadratic, name: str, start: Array, direction: Array) -> tuple[str, Number]:
    """Minimise s on one edge. Return the working, and the least value."""
    square = s.add(*(np.outer(direction, direction) * s.G).ravel()) / 2
    slope = s.add(*(np.outer(start, direction) * s.G).ravel(), -2 * direction.sum())
    place = ", ".join(linear([(p, ""), (d, name)]) for p, d in zip(start, direction, strict=True))
    form = terms([(square, f"{name}^2"), (slope, name), (s.at(start), "")])
    formula = chain(rf"s\left({place}\right)", [equals(square, slope, start, s.at(start)), *form])
    vertex = -slope / (2 * square) if square else math.inf if slope < 0 else s.zero
    best = start + min(max(vertex, s.zero), s.C) * direction
    height = s.at(best)
    least = f"s{vector(best)} {equals(best, height)} {tex(height)}"
    if not square and slope:
        end = say("explain.sub_falls", alpha=name, least=least)
    elif not square:
        end = say("explain.sub_level", least=least)
    elif vertex < 0 or s.exceeds_c(vertex):
        end = say("explain.sub_vertex_off", vertex=value(name, vertex), least=least)
    else:
        end = say("explain.sub_vertex", vertex=value(name, vertex), least=least)
    return paragraphs(display(formula), end), height


def _answer(s: Quadratic) -> str:
    alpha, removed = s.solution.alpha, sub(ALPHA, s.removed)
    found = r", \quad ".join(map(value, s.names, alpha[s.kept]))
    last = value(f"{removed} = {' + '.join(s.names)}", alpha[s.removed])
    lead = say("explain.sub_answer")
    if not s.solution.alpha_unique:
        lead = say("explain.sub_any_split", points=points(s.kept))
    return paragraphs(lead, display(rf"{found}, \quad {last}"))

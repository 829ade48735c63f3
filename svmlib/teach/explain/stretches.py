"""The solution as a function of C, one stretch between changes of role at a time.

On a stretch everything is p + qC. Such a quantity is kept as an array whose last axis is (p, q).
"""

import math
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.formulas import bounds_on_b
from svmlib.core.path import SolutionPath
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV, role_codes
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import (
    ALPHA,
    MOST_POINTS,
    Step,
    inner,
    inner_products,
    is_mapped,
    points,
    sketch_of,
)
from svmlib.teach.explain.latex import (
    MOST_COORDINATES,
    display,
    equals,
    linear,
    paragraphs,
    sub,
    table,
    terms,
    tex,
    value,
    vector,
    wrap,
)
from svmlib.teach.explain.problem import products
from svmlib.teach.explain.search import NOISE
from svmlib.text import say

MOST_STRETCHES = 12
SAME_C = 1e-5  # relative; a root of measured float lines has fewer good digits than they have
SAMPLES = 8  # rows in a summary


class Stretch(NamedTuple):
    start: Number
    end: Number
    sample: Solution  # at a C well inside
    alpha: Array | None  # None if it is not unique, and no line was found among its optima
    scores: Array  # each f(xᵢ) − b
    w: Array | None  # None if it cannot be written out

    @property
    def roles(self) -> Array:
        return role_codes(self.sample.alpha, self.sample.C)

    @property
    def edges(self) -> Array:
        """The b that would put each point on its margin line."""
        return minus(np.outer(self.sample.y, [1, 0]), self.scores)


class Piece(NamedTuple):
    """A part of a stretch on which neither end of b's interval bends."""

    start: Number
    end: Number
    floor: int  # the point that sets the least b
    ceiling: int


def path_steps(path: SolutionPath) -> list[Step]:
    ends = sorted({event.C for event in path.events} | {path.C_max})
    if len(path.problem.y) > MOST_POINTS or len(ends) > MOST_STRETCHES:
        return [_summary(path, ends), Step(say("explain.path_end_title"), _ending(path))]
    stretches = [_measure(path, start, end) for start, end in pairwise([0, *ends])]
    steps = [_opening(stretches[0].sample), products(stretches[0].sample)]
    steps += [_step(path, stretch, k) for k, stretch in enumerate(stretches, start=1)]
    ending = paragraphs(_overview(stretches), _ending(path))
    return [*steps, Step(say("explain.path_end_title"), ending)]


def minus(left: Array, right: Array) -> Array:
    """Subtract, so that floats which agree give 0."""
    difference = left - right
    if difference.dtype != object:
        difference[abs(difference) <= NOISE * (abs(left) + abs(right))] = 0
    return difference


def _measure(path: SolutionPath, start: Number, end: Number) -> Stretch:
    """Read the linear functions off two solutions."""
    length = end - start if end < math.inf else 3 * (start or 1)
    one, two = (path.at(start + Fraction(k, 3) * length) for k in (1, 2))

    def scores(at: Solution) -> Array:
        return at.y * at.margins - at.b

    noise, w = 10 * two.tolerance, None
    if one.w is not None and two.w is not None and len(one.w) <= MOST_COORDINATES:
        w = _through(one.C, one.w, two.C, two.w)
    f = _through(one.C, scores(one), two.C, scores(two))
    f[abs(f * [1, two.C - one.C]) <= noise] *= 0
    stretch = Stretch(start, end, one, _through(one.C, one.alpha, two.C, two.alpha), f, w)
    if one.alpha_unique or _obeys_roles(stretch):
        return stretch
    # Among many optimal α, those that the solver picks need not lie on a line.
    first, last = path.at(start).alpha if start else 0 * one.alpha, path.at(min(end, 3 * two.C))
    stretch = stretch._replace(alpha=_through(start, first, last.C, last.alpha))
    return stretch if _obeys_roles(stretch) else stretch._replace(alpha=None)


def _through(C_1: Number, first: Array, C_2: Number, second: Array) -> Array:
    slope = minus(second, first) / (C_2 - C_1)
    return np.column_stack([minus(first, slope * C_1), slope])


def _obeys_roles(stretch: Stretch) -> bool:
    """Say whether α keeps to the bounds of each point's role at both ends, and so in between."""
    assert stretch.alpha is not None
    for weights in [1, stretch.start], [1, stretch.end] if stretch.end < math.inf else [0, 1]:
        constant, growth = (stretch.alpha * weights).T
        least, most = (weights[1] * (stretch.roles >= role) for role in (NOISE_SV, MARGIN_SV))
        if (minus(constant, least - growth) < 0).any() or (
            minus(most - growth, constant) < 0
        ).any():
            return False
    return True


def _pieces(stretch: Stretch) -> list[Piece]:
    """Follow the greatest lower bound on b and the least upper bound along the stretch."""
    sample, edges = stretch.sample, stretch.edges
    if MARGIN_SV in stretch.roles:
        j = stretch.roles.tolist().index(MARGIN_SV)
        return [Piece(stretch.start, stretch.end, j, j)]
    floors, ceilings = map(np.flatnonzero, bounds_on_b(sample.y, sample.alpha, sample.C))
    gaps = minus(edges[:, None], edges[None]).reshape(-1, 2)
    stops = [stretch.start]
    for crossing in sorted(-p / q for p, q in gaps if q):
        if stops[-1] < crossing < stretch.end and not any(
            math.isclose(crossing, C, rel_tol=NOISE) for C in (stops[-1], stretch.end)
        ):
            stops.append(crossing)
    pieces: list[Piece] = []
    for start, end in pairwise([*stops, stretch.end]):
        heights = edges @ [1, (start + end) / 2 if end < math.inf else 2 * start + 1]
        pair = [floors[heights[floors].argmax()], ceilings[heights[ceilings].argmin()]]
        if pieces and not minus(edges[pair], edges[list(pieces[-1][2:])]).any():
            start = pieces.pop().start
        pieces.append(Piece(start, end, *pair))
    return pieces


def _in_c(line: Array) -> str:
    return linear([(line[0], ""), (line[1], "C")])


def _is(name: str, line: Array) -> str:
    return f"{name} {equals(line)} {_in_c(line)}"


def _w(w: Array) -> str:
    text = ", ".join(map(_in_c, w))
    return f"w {equals(w)} " + (text if len(w) == 1 else rf"\left({text}\right)")


def _b(stretch: Stretch, piece: Piece) -> str:
    low, high = stretch.edges[[piece.floor, piece.ceiling]]
    return rf"{_in_c(low)} \le b \le {_in_c(high)}" if minus(low, high).any() else _is("b", low)


def _range(start: Number, end: Number) -> str:
    if end == math.inf:
        return rf"C \ge {tex(start)}" if start else "C > 0"
    return (rf"{tex(start)} \le" if start else "0 <") + rf" C \le {tex(end)}"


def _opening(sample: Solution) -> Step:
    columns = {"$x_i$": sample.X}
    if is_mapped(sample):
        columns[r"$\phi(x_i)$"] = sample.problem.features
    rows = [
        [str(i + 1), *(f"${vector(X[i])}$" for X in columns.values()), f"${y:+d}$"]
        for i, y in enumerate(sample.y)
    ]
    body = paragraphs(
        table(["$i$", *columns, "$y_i$"], rows),
        say("explain.path_plan", inner=inner(sample, "x_i", "x")),
        say("explain.path_start"),
        "" if sample.X.dtype == object else say("explain.decimals"),
    )
    return Step(say("explain.path_plan_title"), body, sketch_of(sample))


def _step(path: SolutionPath, stretch: Stretch, number: int) -> Step:
    sample, pieces = stretch.sample, _pieces(stretch)
    non, margin, noise = (np.flatnonzero(stretch.roles == code).tolist() for code in range(3))
    roles = [
        say("explain.path_noise", points=points(noise)) if len(noise) else "",
        say("explain.path_margin", points=points(margin)) if len(margin) else "",
        say("explain.path_non", points=points(non)) if len(non) else "",
    ]
    parts = [
        say("explain.path_range", range=_range(stretch.start, stretch.end)),
        "\n".join(f"- {role}" for role in roles if role),
    ]
    if len(margin):
        parts += [say("explain.path_equations"), _equations(stretch)]
        found = [_b(stretch, pieces[0])]
        if stretch.alpha is None:
            parts.append(say("explain.path_only_b"))
        else:
            found[:0] = [_is(sub(ALPHA, i), stretch.alpha[i]) for i in margin]
            unique = sample.alpha_unique
            parts.append(say("explain.path_solved" if unique else "explain.path_one_of_many"))
        parts.append(display(*(row.replace(" ", " &", 1) for row in found)))
    if stretch.w is not None:
        parts += [say("explain.path_w"), display(_w(stretch.w))]
    if not len(margin):
        parts += _bounds(stretch, pieces)
    marked: list[int] = []
    if stretch.end < path.C_max:
        reasons, marked = _breaks(stretch, pieces[-1])
        if not reasons:
            marked = [event.index for event in path.events if event.C == stretch.end]
            reasons = [say("explain.path_tie", points=points(marked))]
        parts.append(say("explain.path_ends", C=value("C", stretch.end)))
        parts.append("\n".join(f"- {reason}" for reason in reasons))
    # The picture is of the stretch's end, where its ringed points change role.
    last = path.at(stretch.end) if marked else sample
    picture = sketch_of(last, line=True, roles=stretch.roles, marked=marked)
    return Step(say("explain.path_title", number=number), paragraphs(*parts), picture)


def _equations(stretch: Stretch) -> str:
    y, sample = stretch.sample.y, stretch.sample
    margin, noise = (
        np.flatnonzero(stretch.roles == code).tolist() for code in (MARGIN_SV, NOISE_SV)
    )
    names, rows = [sub(ALPHA, i) for i in margin], []
    for j in margin:
        K = inner_products(sample, np.array([j]), np.arange(len(y)))[0] * y
        ups, downs = (np.array([K[noise][K[noise] * sign > 0].sum()]) for sign in (1, -1))
        pull = minus(ups, -downs)[0]
        left = terms([*zip(K[margin], names, strict=True), (pull, "C"), (1, "b")])
        rows.append(
            f"{sub('x', j)}: \\quad & " + wrap([*left, f"{equals(K[margin], pull)} {y[j]}"])
        )
    balance = linear([*zip(y[margin], names, strict=True), (y[noise].sum(), "C")])
    return display(*rows, f"& {balance} = 0")


def _bounds(stretch: Stretch, pieces: list[Piece]) -> list[str]:
    """Show each point's bound on b, and which of them are the tightest."""
    sample = stretch.sample
    floors, _ = bounds_on_b(sample.y, sample.alpha, sample.C)
    rows = []
    for i, (y, score, edge) in enumerate(zip(sample.y, stretch.scores, stretch.edges, strict=True)):
        left = linear([(y * score[0], ""), (y * score[1], "C"), (y, "b")])
        sign, bound = (r"\ge" if up else r"\le" for up in (stretch.roles[i] == NON_SV, floors[i]))
        rows.append([points([i]), f"${left} {sign} 1$", f"$b {bound} {_in_c(edge)}$"])
    heads = [say("explain.path_point"), say("explain.path_condition"), say("explain.path_bound")]
    parts = [say("explain.path_no_margin"), table(heads, rows)]
    if len(pieces) == 1:
        return [*parts, say("explain.path_tightest", b=_b(stretch, pieces[0]))]
    lines = [
        "- " + say("explain.path_piece", range=_range(*piece[:2]), b=_b(stretch, piece))
        for piece in pieces
    ]
    return [*parts, say("explain.path_bends"), "\n".join(lines)]


def _breaks(stretch: Stretch, piece: Piece) -> tuple[list[str], list[int]]:
    """Name the conditions that would break beyond the stretch's end, and their points."""
    y, edges, (floor, ceiling) = stretch.sample.y, stretch.edges, piece[2:]
    one, C = np.eye(2, dtype=int)
    error = 0 if edges.dtype == object else SAME_C

    def runs_out(more: Array, less: Array) -> bool:
        p, q = minus(more, less)
        return bool(q < 0 and abs(p / q + stretch.end) <= stretch.end * error)

    if minus(edges[floor], edges[ceiling]).any():
        if runs_out(edges[ceiling], edges[floor]):
            equation = _is(_in_c(edges[floor]), edges[ceiling])
            pair = sorted([floor, ceiling])
            return [say("explain.path_closes", equation=equation, points=points(pair))], pair
        return [], []
    reasons = {}
    for i, role in enumerate(stretch.roles):
        alpha = 0 * C if stretch.alpha is None else stretch.alpha[i]  # a 0 never runs out
        margin = y[i] * minus(stretch.scores[i], -edges[floor])
        x, name = points([i]), f"{sub('y', i)} f({sub('x', i)})"
        if role == MARGIN_SV and runs_out(alpha, 0 * C):
            reasons[i] = say("explain.path_to_0", x=x, alpha=_is(sub(ALPHA, i), alpha))
        elif role == MARGIN_SV and runs_out(C, alpha):
            reasons[i] = say("explain.path_to_c", x=x, alpha=_is(sub(ALPHA, i), alpha))
        elif role == NON_SV and runs_out(margin, one):
            reasons[i] = say("explain.path_falls_to_1", x=x, margin=_is(name, margin))
        elif role == NOISE_SV and runs_out(one, margin):
            reasons[i] = say("explain.path_rises_to_1", x=x, margin=_is(name, margin))
    return list(reasons.values()), list(reasons)


def _overview(stretches: list[Stretch]) -> str:
    rows = []
    for stretch in stretches:
        for piece in _pieces(stretch):
            w = [] if stretch.w is None else [_w(stretch.w)]
            rows.append([f"${cell}$" for cell in (_range(*piece[:2]), *w, _b(stretch, piece))])
    return table(["$C$", *["$w$"] * (stretches[0].w is not None), "$b$"], rows)


def _ending(path: SolutionPath) -> str:
    if path.C_max < math.inf:
        return say("explain.path_limit", C=value("C", path.C_max))
    if path.hard_margin_from is None:
        return say("explain.path_inseparable")
    return say("explain.path_hard", range=_range(path.hard_margin_from, math.inf))


def _summary(path: SolutionPath, ends: list[Number]) -> Step:
    """Count the roles on some of the stretches."""
    starts, rows = [0, *ends], []
    for k in sorted(set(np.linspace(0, len(ends) - 1, SAMPLES).round().astype(int).tolist())):
        start, end = starts[k], ends[k]
        solution = path.at((start + end) / 2 if end < math.inf else 2 * start or 1)
        counts = np.bincount(role_codes(solution.alpha, solution.C), minlength=3)
        rows.append([str(k + 1), f"${_range(float(start), float(end))}$", *map(str, counts)])
    roles = [say("core.non_sv"), say("core.margin_sv"), say("core.noise_sv")]
    body = paragraphs(
        say("explain.path_long", count=len(path.problem.y), stretches=len(ends)),
        table([say("explain.path_stretch"), "$C$", *roles], rows),
        say("explain.path_see"),
    )
    return Step(say("explain.path_long_title"), body)

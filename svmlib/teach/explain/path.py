"""The solution as a function of C, in words. A quantity p + qC comes as the pair (p, q)."""

import math
from itertools import pairwise

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.path import SolutionPath
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV, role_codes
from svmlib.teach.explain.latex import (
    bracketed,
    display,
    equals,
    linear,
    paragraphs,
    sub,
    table,
    terms,
    tex,
    value,
    wrap,
)
from svmlib.teach.explain.problem import points_table, products
from svmlib.teach.explain.step import (
    ALPHA,
    Step,
    inner,
    margin_of,
    points,
    sketch_of,
)
from svmlib.teach.maths.candidate import (
    MOST_BY_HAND,
    Result,
)
from svmlib.teach.maths.equations import Equations
from svmlib.teach.maths.stretches import Limit, Piece, WorkedStretch
from svmlib.text import say
from svmlib.text.numbers.notation import current_notation

MOST_STRETCHES = 12
SUMMARY_ROWS = 8
ROLE_LINES = {
    NOISE_SV: "explain.path_noise",
    MARGIN_SV: "explain.path_margin",
    NON_SV: "explain.path_non",
}
LIMIT_SENTENCES = {
    "to_0": "explain.path_to_0",
    "to_c": "explain.path_to_c",
    "falls_to_1": "explain.path_falls_to_1",
    "rises_to_1": "explain.path_rises_to_1",
}


def path_steps(path: SolutionPath) -> list[Step]:
    ends = sorted({event.C for event in path.events} | {path.C_max})
    if len(path.problem.y) > MOST_BY_HAND or len(ends) > MOST_STRETCHES:
        return [_summary(path, ends), Step(say("explain.path_end_title"), _ending(path))]
    stretches = [WorkedStretch(path, start, end) for start, end in pairwise([0, *ends])]
    steps = [_opening(stretches), products(stretches[0].sample)]
    steps += [_step(stretch, k) for k, stretch in enumerate(stretches, start=1)]
    ending = paragraphs(_overview(stretches), _ending(path))
    return [*steps, Step(say("explain.path_end_title"), ending)]


def in_c(quantity: Array) -> str:
    return linear([(quantity[0], ""), (quantity[1], "C")])


def value_in_c(name: str, quantity: Array) -> str:
    return f"{name} {equals(quantity)} {in_c(quantity)}"


def w_in_c(w: Array) -> str:
    return f"w {equals(w)} {bracketed([in_c(coordinate) for coordinate in w])}"


def b_in_c(piece: Piece) -> str:
    if piece.has_one_b:
        return value_in_c("b", piece.low)
    return rf"{in_c(piece.low)} \le b \le {in_c(piece.high)}"


def aligned(*values: str) -> str:
    """Set lines such as "b = 1" one above another."""
    return display(*(line.replace(" ", " &", 1) for line in values))


def equations_in_c(equations: Equations) -> str:
    names = [*(sub(ALPHA, group[0]) for group in equations.free), "C"]
    *sums, balance = equations.sums
    rows = []
    for j, y, row in zip(equations.points, equations.y, sums, strict=True):
        left = terms([*zip(row, names, strict=True), (1, "b")])
        rows.append(rf"{sub('x', j)}: \quad & " + wrap([*left, f"{equals(row)} {tex(y)}"]))
    return display(*rows, f"& {linear(zip(balance, names, strict=True))} = 0")


def _range(start: Number, end: Number) -> str:
    if end == math.inf:
        return rf"C \ge {tex(start)}" if start else "C > 0"
    return (rf"{tex(start)} \le" if start else "0 <") + rf" C \le {tex(end)}"


def _opening(stretches: list[WorkedStretch]) -> Step:
    sample = stretches[0].sample
    parts = [
        points_table(sample),
        say("explain.path_plan", inner=inner(sample, "x_i", "x")),
        say("explain.path_start"),
    ]
    numbers = (n for stretch in stretches for n in (stretch.start, *stretch.edge.flat))
    if not sample.problem.exact or any(map(current_notation().is_rounded, numbers)):
        parts.append(say("explain.decimals", digits=current_notation().digits))
    return Step(say("explain.path_plan_title"), paragraphs(*parts), sketch_of(sample))


def _step(stretch: WorkedStretch, number: int) -> Step:
    path, sample, has_margin_sv = stretch.path, stretch.sample, MARGIN_SV in stretch.roles
    roles = [
        "- " + say(key, points=points(sample.having(role)))
        for role, key in ROLE_LINES.items()
        if role in stretch.roles
    ]
    parts = [say("explain.path_range", range=_range(stretch.start, stretch.end)), "\n".join(roles)]
    if has_margin_sv:
        parts += [
            say("explain.path_equations"),
            equations_in_c(stretch.equations),
            *_solved(stretch),
        ]
    if stretch.w is not None:
        parts += [say("explain.path_w"), display(w_in_c(stretch.w))]
    if not has_margin_sv:
        parts += _bounds(stretch)
    marked: list[int] = []
    if stretch.end < path.C_max:
        reasons, marked = _why_it_ends(stretch)
        parts.append(say("explain.path_ends", C=value("C", stretch.end)))
        parts.append("\n".join(f"- {reason}" for reason in reasons))
    # The picture is of the stretch's end, where its ringed points change role.
    last = Result.of(path.at(stretch.end)) if marked else sample
    picture = sketch_of(last, line=True, roles=stretch.roles, marked=marked)
    return Step(say("explain.path_title", number=number), paragraphs(*parts), picture)


def _solved(stretch: WorkedStretch) -> list[str]:
    b = b_in_c(stretch.pieces[0])
    if stretch.alpha is None:
        return [say("explain.path_only_b"), aligned(b)]
    alpha = [value_in_c(sub(ALPHA, i), stretch.alpha[i]) for i in stretch.sample.having(MARGIN_SV)]
    is_unique = stretch.sample.solution.alpha_unique
    lead = say("explain.path_solved" if is_unique else "explain.path_one_of_many")
    return [lead, aligned(*alpha, b)]


def _bounds(stretch: WorkedStretch) -> list[str]:
    """Show each point's bound on b, and which of them are the tightest."""
    rows = []
    for i, is_floor in enumerate(stretch.floors):
        y, (p, q) = stretch.sample.y[i], stretch.scores[i]
        left = linear([(y * p, ""), (y * q, "C"), (y, "b")])
        sign = r"\ge" if stretch.roles[i] == NON_SV else r"\le"
        bound = r"\ge" if is_floor else r"\le"
        rows.append([points([i]), f"${left} {sign} 1$", f"$b {bound} {in_c(stretch.edge[i])}$"])
    heads = [say("explain.path_point"), say("explain.path_condition"), say("explain.path_bound")]
    parts = [say("explain.path_no_margin"), table(heads, rows)]
    if len(stretch.pieces) == 1:
        return [*parts, say("explain.path_tightest", b=b_in_c(stretch.pieces[0]))]
    lines = [
        "- " + say("explain.path_piece", range=_range(piece.start, piece.end), b=b_in_c(piece))
        for piece in stretch.pieces
    ]
    return [*parts, say("explain.path_bends"), "\n".join(lines)]


def _why_it_ends(stretch: WorkedStretch) -> tuple[list[str], list[int]]:
    """Name the conditions that would break beyond the stretch's end, and their points."""
    if stretch.interval_closes:
        last = stretch.pieces[-1]
        equation = f"{in_c(last.low)} {equals(last.low, last.high)} {in_c(last.high)}"
        arriving = stretch.on_margin_at_end()
        return [say("explain.path_closes", equation=equation, points=points(arriving))], arriving
    if limits := stretch.limits():
        return [_limit(limit) for limit in limits], [limit.point for limit in limits]
    changing = [event.index for event in stretch.path.events if event.C == stretch.end]
    return [say("explain.path_tie", points=points(changing))], changing


def _limit(limit: Limit) -> str:
    return say(LIMIT_SENTENCES[limit.kind], x=points([limit.point]), quantity=_quantity(limit))


def limit_reached(limit: Limit) -> str:
    """Write the equation that gives the C at which the stretch ends."""
    bound = {"to_0": "0", "to_c": "C"}.get(limit.kind, "1")
    return f"{_quantity(limit)} {equals(limit.quantity)} {bound}"


def _quantity(limit: Limit) -> str:
    is_alpha = limit.kind in ("to_0", "to_c")
    name = sub(ALPHA, limit.point) if is_alpha else margin_of(limit.point)
    return value_in_c(name, limit.quantity)


def _overview(stretches: list[WorkedStretch]) -> str:
    heads = ["$C$", "$b$"] if stretches[0].w is None else ["$C$", "$w$", "$b$"]
    rows = []
    for stretch in stretches:
        w = [] if stretch.w is None else [w_in_c(stretch.w)]
        for piece in stretch.pieces:
            cells = _range(piece.start, piece.end), *w, b_in_c(piece)
            rows.append([f"${cell}$" for cell in cells])
    return table(heads, rows)


def _ending(path: SolutionPath) -> str:
    if path.C_max < math.inf:
        return say("explain.path_limit", C=value("C", path.C_max))
    if path.hard_margin_from is None:
        return say("explain.path_inseparable")
    return say("explain.path_hard", range=_range(path.hard_margin_from, math.inf))


def _summary(path: SolutionPath, ends: list[Number]) -> Step:
    """Count the roles on some of the stretches."""
    starts, rows = [0, *ends], []
    for k in sorted(set(np.linspace(0, len(ends) - 1, SUMMARY_ROWS).round().astype(int).tolist())):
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

"""The working of one try of the primal method."""

import numpy as np

from svmlib.core.arithmetic import Array, zero_like
from svmlib.core.roles import MARGIN_SV, NOISE_SV
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import ALPHA, points
from svmlib.teach.explain.classifier import bounds_table
from svmlib.teach.explain.elimination import elimination
from svmlib.teach.explain.latex import (
    chain,
    display,
    equals,
    factor,
    linear,
    paragraphs,
    sub,
    terms,
    tex,
    total,
    value,
    vector,
)
from svmlib.teach.explain.search import NOISE, Group, Try, only_solution
from svmlib.teach.explain.story import as_tried
from svmlib.text import say


def working(solution: Solution, found: Try, groups: list[Group]) -> str:
    """Find w and b, and then whatever decides whether the guess holds."""
    guess = Guess(solution, found, groups)
    if not len(guess.margin):
        parts = [say("explain.geo_no_margin"), guess.sum_for_w()]
        if found.fault:
            parts += [say("explain.geo_bounds"), bounds_table(as_tried(solution, found))]
        return paragraphs(*parts)
    alpha_decides = not found.fault or found.fault.kind in ("negative", "above_c")
    if len(independent(guess.lifted[guess.margin])) > guess.Z.shape[1]:
        parts = [guess.from_margins(), guess.recover_alpha() if alpha_decides else ""]
    else:
        parts = [guess.from_multipliers(alpha_decides)]
    if not alpha_decides:
        parts.append(guess.other_points())
    elif not found.fault:
        parts += [say("explain.geo_alpha_holds"), display(_named(ALPHA, guess.alpha))]
        if not solution.alpha_unique and not guess.chosen:
            parts.append(say("explain.geo_one_of_many"))
    return paragraphs(*parts)


class Guess:
    def __init__(self, solution: Solution, found: Try, groups: list[Group]) -> None:
        problem = solution.problem
        self.found, self.Z, self.y = found, problem.features, problem.y
        self.straight = solution.problem.kernel.straight
        self.alpha = _tidy(found.alpha, abs(found.alpha).max())
        self.margin = np.flatnonzero(found.roles == MARGIN_SV)
        self.lifted = np.column_stack([self.Z, abs(self.y)])
        # Σαᵢyᵢ(xᵢ, 1) = (w, 0). Each group of margin SVs adds its α times one of the `columns`.
        signed = self.lifted * self.y[:, None]
        free = [list(group) for group in groups if group[0] in self.margin]
        columns = np.array([_sum(signed[group]) for group in free])
        unknown = independent(columns)
        self.free, self.columns = [free[k] for k in unknown], columns[unknown]
        # Where the solver's α is one of many, the equations leave some of it to be chosen.
        self.chosen = [i for group in free if group not in self.free for i in group]
        self.known = sorted([*np.flatnonzero(found.roles == NOISE_SV).tolist(), *self.chosen])
        self.constant = _sum((signed * self.alpha[:, None])[self.known])
        self.w = _sum(signed * self.alpha[:, None])[:-1]
        self.names = [sub(ALPHA, group[0]) for group in self.free]
        self.weights = ["w"] if len(self.w) == 1 else [sub("w", k) for k in range(len(self.w))]

    def point(self, index: int | str) -> str:
        x = f"x_{index}" if isinstance(index, str) else sub("x", index)
        return x if self.straight else rf"\phi({x})"

    def from_margins(self) -> str:
        """There are enough margin SVs to fix the hyperplane."""
        rows = np.column_stack([self.lifted, self.y])[self.margin]
        return paragraphs(
            say("explain.geo_enough", x=self.point("j")),
            _solved(rows, [*self.weights, "b"], [sub("x", int(j)) for j in self.margin]),
            self.line(),
        )

    def recover_alpha(self) -> str:
        right = _sum(np.array([np.append(self.w, zero_like(self.w[:1])), -self.constant]))
        rows = np.column_stack([self.columns.T, right])
        return paragraphs(
            say("explain.geo_recover", x=self.point("i")),
            self.choice(),
            display(chain(vector(self.w), self.written_sum()), *self.balance()),
            say("explain.geo_by_coordinate"),
            _solved(rows, self.names, []),
        )

    def from_multipliers(self, alpha_decides: bool) -> str:
        """Too few margin SVs fix the hyperplane, so first write w in terms of their α."""
        is_pair = self.straight and not self.known and sorted(self.y[self.margin]) == [-1, 1]
        parts = [say("explain.geo_too_few", x=self.point("i")), self.choice()]
        rows, names, columns = [chain("w", self.written_sum())], self.names, self.columns
        constant, removed, restored = self.constant, "", ""
        if columns[:, -1].any():  # Σαᵢyᵢ = 0 removes one unknown
            k = int(columns[:, -1].nonzero()[0][-1])
            unit, rest = columns[k] / columns[k, -1], np.delete(columns, k, axis=0)
            slopes = -np.append(rest[:, -1], constant[-1]) / columns[k, -1]
            names = [name for name in names if name != self.names[k]]
            removed = f"{self.names[k]} {equals(slopes)} {_affine(slopes, names)}"
            if names and alpha_decides:
                alpha = value(self.names[k], self.alpha[self.free[k][0]])
                restored = say("explain.geo_restored", alpha=alpha)
            *reduced, constant = (_sum(np.array([v, -v[-1] * unit])) for v in [*rest, constant])
            columns = np.array(reduced).reshape(-1, len(unit))
        forms = np.vstack([columns, constant])[:, :-1]  # w = Σ αₖ·forms[k] + forms[-1]
        inside = ", ".join(_affine(c, names) for c in forms.T)
        w = f"{equals(forms)} " + (inside if len(self.w) == 1 else rf"\left({inside}\right)")
        if removed:
            parts += [display(*rows), say("explain.geo_remove", equation=removed)]
            rows = []
        parts.append(display(*rows, f"w &{w}"))
        parts += [
            say("explain.geo_pair", one=points(self.margin[:1]), other=points(self.margin[1:]))
        ] * is_pair
        dots = np.array([[total(z * form) for form in forms] for z in self.Z[self.margin]])
        dots = dots.astype(self.Z.dtype) + zero_like(self.w[:1])
        y = self.y[self.margin]
        equations = np.column_stack([dots[:, :-1], abs(y), _sum(np.array([y, -dots[:, -1]]))])
        parts += [
            say("explain.geo_put_in", x=self.point("j")),
            _solved(equations, [*names, "b"], [sub("x", int(j)) for j in self.margin]),
            self.line(),
            restored,
        ]
        return paragraphs(*parts)

    def written_sum(self) -> list[str]:
        """Write Σαᵢyᵢxᵢ with the points' coordinates, as a side of a `chain`."""
        pairs = []
        shared = {i: sub(ALPHA, group[0]) for group in self.free for i in group}
        used = sorted([*shared, *self.known])
        for i in used:
            z = rf"\cdot {factor(tex(self.Z[i, 0]))}" if len(self.w) == 1 else vector(self.Z[i])
            size, name = (1, f"{shared[i]} ") if i in shared else (self.alpha[i], "")
            pairs.append((self.y[i] * size, name + z))
        return [equals(self.Z[used], self.alpha[self.known], self.w), *terms(pairs)]

    def sum_for_w(self) -> str:
        side = self.written_sum()
        return display(chain("w", side, [side[0], vector(self.w)]))

    def balance(self) -> list[str]:
        """Write Σαᵢyᵢ = 0, unless a symmetry already ensures it."""
        row = np.append(self.columns[:, -1], self.constant[-1])
        return [f"0 &{equals(row)} {_affine(row, self.names)}"] if row.any() else []

    def choice(self) -> str:
        values = r", \quad ".join(value(sub(ALPHA, i), self.alpha[i]) for i in self.chosen)
        return say("explain.geo_choice", values=values) if values else ""

    def line(self) -> str:
        b = _tidy(np.array([self.found.b]), 1)[0]
        return say("explain.geo_line", w=_named("w", self.w), b=value("b", b))

    def other_points(self) -> str:
        margins = _tidy(self.found.margins, 1)
        values = [
            f"${value(sub('y', i) + ' f(' + sub('x', i) + ')', margins[i])}$"
            for i in range(len(margins))
            if i not in self.margin
        ]
        return say("explain.geo_others", values=say("explain.comma").join(values))


def independent(rows: Array) -> list[int]:
    """Pick each row that is no combination of those before it."""
    picked: list[int] = []
    exact = rows.dtype == object
    if len(rows) and not exact:
        rows = rows / np.where(rows.any(axis=0), abs(rows).max(axis=0), 1)
    for k in range(len(rows)):
        system = np.column_stack([rows[[*picked, k]].T, zero_like(rows[0])])
        fits = len(picked) < rows.shape[1]
        if fits and only_solution(system, 0 if exact else NOISE) is not None:
            picked.append(k)
    return picked


def _solved(rows: Array, unknowns: list[str], labels: list[str]) -> str:
    """Show the elimination, with only as many equations as it needs."""
    needed = independent(rows[:, :-1])
    if len(needed) < len(unknowns):  # the points differ only in digits that are not printed
        return say("explain.geo_too_close")
    spare = any(row.any() for row in np.delete(rows, needed, axis=0))
    return paragraphs(
        elimination(rows[needed], unknowns, [labels[k] for k in needed if labels]),
        say("explain.geo_spare") if spare else "",
    )


def _affine(coefficients: Array, names: list[str]) -> str:
    """Write a constant, which is the last coefficient, plus multiples of the unknowns."""
    return linear([(coefficients[-1], ""), *zip(coefficients[:-1], names, strict=True)])


def _named(symbol: str, numbers: Array) -> str:
    """Write a vector in full. `vector` would cut a long α short."""
    inside = ", ".join(map(tex, numbers))
    return f"{symbol} {equals(numbers)} " + (
        rf"\left({inside}\right)" if numbers[1:].size else inside
    )


def _sum(rows: Array) -> Array:
    """Add rows up, so that floats which cancel give 0."""
    result = rows.sum(axis=0)
    return result if rows.dtype == object else _tidy(result, abs(rows).sum(axis=0))


def _tidy(numbers: Array, scale: Array | float) -> Array:
    if numbers.dtype == object:
        return numbers
    return np.where(abs(numbers) <= NOISE * scale, 0.0, numbers)

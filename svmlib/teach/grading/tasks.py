"""Lesson 9's two tasks, as cases that a student can redo by hand."""

from typing import Any, NamedTuple

import numpy as np


class Line(NamedTuple):
    """What one numbered line of the lesson's cell should do in one case."""

    number: str
    values: dict[str, Any]  # of the variables that it sets
    working: str  # its formula, with the case's numbers in it
    margins: str = ""  # each y·f(x), where the working begins with them


class Case(NamedTuple):
    arguments: dict[str, Any]
    expected: tuple[Any, Any]
    # For each result, in the order in which they are computed: its place in `expected`, its
    # lines, and the numbers of those that this case was chosen to test.
    results: list[tuple[int, list[Line], str]]


def written(value: Any) -> str:
    """As it would be typed in Python, so that a case can be pasted into a cell."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, tuple):
        return f"({', '.join(map(written, value))})"
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    return f"{value:z.7g}" if isinstance(value, float) else repr(value)


def term(value: Any) -> str:
    text = written(value)
    return f"({text})" if text.startswith("-") else text


def smo_case(*numbers: float) -> Case:
    names = ["alpha_i", "alpha_j", "y_i", "y_j", "E_i", "E_j", "eta", "C"]
    arguments = dict(zip(names, map(float, numbers), strict=True))
    alpha_i, alpha_j, y_i, y_j, E_i, E_j, eta, C = arguments.values()

    best = alpha_j + y_j * (E_i - E_j) / eta
    if y_i == y_j:
        box, bounds = "②", "max(0, {alpha_i} + {alpha_j} - {C}), min({C}, {alpha_i} + {alpha_j})"
        L, H = max(0, alpha_i + alpha_j - C), min(C, alpha_i + alpha_j)
    else:
        box, bounds = "③", "max(0, {alpha_j} - {alpha_i}), min({C}, {C} + {alpha_j} - {alpha_i})"
        L, H = max(0, alpha_j - alpha_i), min(C, C + alpha_j - alpha_i)
    new_j = min(max(best, L), H)
    new_i = alpha_i - y_i * y_j * (new_j - alpha_j)

    terms = {name: term(value) for name, value in (arguments | {"new_j": new_j}).items()}
    top = Line("①", {"best": best}, "{alpha_j} + {y_j} * ({E_i} - {E_j}) / {eta}".format(**terms))
    ends = Line(box, {"L": L, "H": H}, bounds.format(**terms))
    balance = "{alpha_i} - {y_i} * {y_j} * ({new_j} - {alpha_j})".format(**terms)
    results = [
        (1, [top, ends], "①" if new_j == best else box),
        (0, [Line("④", {"new_i": new_i}, balance)], "④"),
    ]
    return Case(arguments, (new_i, new_j), results)


def subgradient_case(
    normal: list[float], b: float, points: list[list[float]], labels: list[int], C: float
) -> Case:
    w, X, y = np.array(normal, float), np.array(points, float), np.array(labels)

    margins = y * (X @ w + b)
    inside = margins < 1
    g_w = w - C * y[inside] @ X[inside]
    g_b = -C * y[inside].sum()

    sum_yx = " + ".join(f"{term(y[i])} * {written(X[i])}" for i in np.flatnonzero(inside)) or "0"
    sum_y = " + ".join(map(term, y[inside])) or "0"
    which = Line("⑤", {"inside": inside}, f"{written(margins)} < 1", written(margins))
    in_w = Line("⑥", {"g_w": g_w}, f"{written(w)} - {C} * ({sum_yx})")
    in_b = Line("⑦", {"g_b": g_b}, f"-{C} * ({sum_y})")
    results = [(0, [which, in_w], "⑤ ⑥"), (1, [in_b], "⑦")]
    return Case({"w": w, "b": float(b), "X": X, "y": y, "C": float(C)}, (g_w, g_b), results)


TASKS = {
    "smo": [
        # Each pair of labels, with no clipping.
        smo_case(5, 4, -1, -1, 6, 2, 2, 10),
        smo_case(5, 4, -1, +1, 6, 2, 2, 10),
        smo_case(3, 4, +1, -1, -1, 3, 8, 8),
        smo_case(4, 3, +1, +1, 2, 5, 3, 8),
        # Each of the four ends that can clip the step, for the same class and then for two.
        smo_case(7, 6, +1, +1, 1, 9, 2, 10),
        smo_case(2, 3, +1, +1, 9, 1, 2, 10),
        smo_case(2, 3, -1, -1, 9, 1, 2, 8),
        smo_case(5, 6, -1, -1, 1, 9, 2, 8),
        smo_case(2, 5, +1, -1, 9, 1, 2, 10),
        smo_case(6, 3, +1, -1, 1, 13, 2, 10),
        smo_case(5, 2, -1, +1, 1, 9, 2, 8),
        smo_case(2, 5, -1, +1, 9, 1, 2, 8),
    ],
    # No point has y·f(x) = 1, where more than one answer is a subgradient.
    "subgradient": [
        subgradient_case([1, -1], 0, [[1, 2], [3, 3], [2, 1]], [+1, +1, -1], 2),
        subgradient_case([1, 2], -4, [[2, 2], [2, 0], [1, 2]], [+1, -1, -1], 3),
        subgradient_case([1, 0], -2.5, [[3, 1], [2, 2], [1, 3]], [+1, +1, -1], 2),
        subgradient_case([2, 1], -5, [[3, 2], [1, 1], [0, 2]], [+1, -1, -1], 2),
        subgradient_case([1, 0, -1], 2, [[1, 2, 0], [0, 1, 1]], [+1, -1], 0.5),
    ],
}

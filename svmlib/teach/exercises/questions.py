"""The words of an exercise's question, and what it asks for."""

import math
from collections.abc import Callable, Iterable

from svmlib.core.arithmetic import Array, Number
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV, role_codes
from svmlib.core.solution import Solution
from svmlib.teach.exercises.problems import Drawn
from svmlib.teach.explain.roots import closed_form, roots_as_in
from svmlib.text import say
from svmlib.text.names import numbered, shorten
from svmlib.text.numbers.writing import show

# What each topic asks for, by the keywords of `Exercise.check`.
ASKED = {
    "hard": ("alpha", "w", "b"),
    "soft": ("alpha", "w", "b", "slack", "roles"),
    "from_alpha": ("w", "b"),
    "from_line": ("slack", "roles"),
    "intercept": ("w", "b_interval"),
    "event": ("C",),
    "remove": ("w", "b"),
    "kernel": ("alpha", "w", "b", "slack", "roles"),  # those that apply
    "given_line": ("margins", "slack", "objective"),
}
GIVEN_DIGITS = 10  # of a given float, so that the question states the problem that is marked


def asked(topic: str, solution: Solution) -> list[str]:
    """A kernel may leave w without coordinates, and a hard margin has no slack."""
    absent = ["w"] * (solution.w is None) + ["slack", "roles"] * (solution.C == math.inf)
    return [name for name in ASKED[topic] if name not in absent]


def number(value: Number, digits: int = 4) -> str:
    """Write a number as `show` does, or as 2√3/5 in a problem that holds roots."""
    form = closed_form(value) if isinstance(value, float) else None
    if form is None or form[1] == 1:
        return show(form[0] if form else value, digits)
    top, slash, bottom = show(form[0]).partition("/")
    return f"{top[:-1] if abs(form[0].numerator) == 1 else top}√{form[1]}{slash}{bottom}"


def vector(values: Iterable[Number] | None, write: Callable[[Number], str] = number) -> str:
    """Write (1, 2). A single coordinate stands bare."""
    parts = [write(value) for value in (() if values is None else values)]
    return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"


def writer(values: Array) -> Callable[[Number], str]:
    """Write given numbers alike: as fractions, unless exact decimals are shorter, as 39.1 is."""

    def decimal(value: Number) -> str:
        return number(float(value), GIVEN_DIGITS)

    if values.dtype != object:
        return decimal
    ends = all(10**6 % value.denominator == 0 for value in values.flat)
    saved = sum(len(show(value)) - len(decimal(value)) for value in values.flat)
    return decimal if ends and saved > 0 else show


def listed(indices: Iterable[int]) -> str:
    return say("exercise.comma").join(numbered("x", i) for i in indices) or say("exercise.none")


def having(roles: Array, code: int) -> list[int]:
    return [i for i, role in enumerate(roles) if role == code]


def facts(solution: Solution) -> dict[str, str]:
    """The values that a question or a hint may mention."""
    roles = role_codes(solution.alpha, solution.C)
    non, margin, noise = (listed(having(roles, code)) for code in (NON_SV, MARGIN_SV, NOISE_SV))
    return {
        "C": number(solution.C, GIVEN_DIGITS),
        "alpha": vector(solution.alpha),
        "w": vector(solution.w),
        "b": show(solution.b),
        "margins": vector(solution.margins),
        "roles": say("exercise.role_lists", non_sv=non, margin_sv=margin, noise_sv=noise),
        "margin_svs": margin,
        "anchor": listed(having(roles, MARGIN_SV)[:1]),
    }


def particulars(drawn: Drawn) -> dict[str, str]:
    """What the question gives beyond a solution. A given line takes the place of the optimal."""
    if drawn.event:
        _, index, before, after = drawn.event
        return {
            "point": numbered("x", index),
            "before": say(f"core.{before}"),
            "after": say(f"core.{after}"),
        }
    if drawn.earlier:
        return {
            "point": numbered("x", len(drawn.solution.y)),
            "before": say(f"core.{drawn.earlier.roles[-1]}"),
        }
    if drawn.line:
        (w, b), X, y = drawn.line, drawn.solution.X, drawn.solution.y
        return {"w": vector(w), "b": show(b), "margins": vector(y * (X @ w + b))}
    return {}


def title(seed: int | None, topic: str) -> str:
    name = say(f"exercise.topic_{topic}")
    return say("exercise.own_title" if seed is None else "exercise.title", seed=seed, topic=name)


def question(topic: str, drawn: Drawn, quote: Callable[[object], str] = shorten) -> list[str]:
    """Return the paragraphs of the question. `quote` writes a user's label."""
    given = drawn.earlier or drawn.solution
    with roots_as_in(given.problem):
        if topic == "kernel":
            return [*classes(given, quote), *kernel_question(given)]
        ask = say(f"exercise.ask_{topic}", **facts(given) | particulars(drawn))
        return [*classes(given, quote), ask]


def classes(given: Solution, quote: Callable[[object], str]) -> list[str]:
    write, paragraphs = writer(given.X), []
    for key, sign in ("exercise.positives", 1), ("exercise.negatives", -1):
        members = having(given.y, sign)
        points = [f"{numbered('x', i)} = {vector(given.X[i], write)}" for i in members]
        label = given.classes[sign > 0]
        note = "" if given.classes == (-1, 1) else say("exercise.labelled", label=quote(label))
        paragraphs.append(say(key, label=note, points=say("exercise.comma").join(points)))
    return paragraphs


def kernel_question(solution: Solution) -> list[str]:
    kernel = solution.problem.kernel
    if kernel.explicit:  # φ is the user's function, so its values are all that can be stated
        mapped = solution.problem.features
        write = writer(mapped)
        values = (f"φ({numbered('x', i)}) = {vector(z, write)}" for i, z in enumerate(mapped))
        given = say("exercise.given_map", points=say("exercise.comma").join(values))
    else:
        given = say("exercise.given_kernel", kernel=kernel.caption(show))
    unknowns = say("exercise.alpha_w_b" if kernel.explicit else "exercise.alpha_b")
    key = "exercise.ask_kernel" if solution.C == math.inf else "exercise.ask_kernel_soft"
    return [given, say(key, C=facts(solution)["C"], unknowns=unknowns)]

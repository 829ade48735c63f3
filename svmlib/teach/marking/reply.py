"""The third stage: put the judge's findings into sentences."""

import math

from svmlib.core.arithmetic import Number
from svmlib.core.solution import Solution
from svmlib.teach.marking.judge import Findings
from svmlib.teach.marking.parts import PARTS, Part
from svmlib.teach.marking.readers.numbers import Typed
from svmlib.teach.marking.rules.records import Quantity, Reason
from svmlib.teach.marking.verdict import Mark, join
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers.writing import is_short, rounded, show

MOST_EXACT_VALUES = 12  # entries of one vector that are given in exact form


def reply(findings: Findings) -> dict[str, Mark]:
    """Give each part its mark, its reasons, and the way in which it was read."""
    marks, solution = {}, findings.solution
    for name, (right, reasons) in findings.judgements.items():
        part = PARTS[name]
        marks[name] = Mark(
            right,
            part.label,
            join(*(worded(reason, part, solution) for reason in reasons)),
            part.write(findings.answers[name], solution),
            exact_form(findings, name) if right else "",
        )
    return marks


def worded(reason: Reason, part: Part, solution: Solution) -> str:
    """Fill in the message of a reason about this part."""
    straight = solution.problem.kernel.straight
    values: dict[str, object] = {
        "name": part.symbol or say("check.equation"),
        "label": part.label,
        "between": "0 < α < C" if solution.C < math.inf else "α > 0",
        "x_i": "xᵢ" if straight else "φ(xᵢ)",
        "x_j": "xⱼ" if straight else "φ(xⱼ)",
    }
    # Sentences count from 1.
    if reason.i is not None:
        values |= {"i": reason.i + 1, "index": reason.i, "point": numbered("x", reason.i)}
    if reason.j is not None:
        values["j"] = reason.j + 1
    if reason.k is not None:
        values["k"] = reason.k + 1
    if reason.earlier is not None:
        values["earlier"] = PARTS[reason.earlier].symbol or say("check.own_roles")
    for name, number in reason.numbers.items():
        values[name] = in_sentence(number)
    return say(reason.key, **values)


def in_sentence(number: Quantity | Typed | float) -> str:
    """Quote the student as typed, and a tolerance as Python takes it. Write any other number."""
    if isinstance(number, Typed):
        return number.text
    if not isinstance(number, Quantity):
        return f"{number:g}"
    if number.exact and is_short(number.value):
        return show(number.value)
    if number.unlike is None:
        return rounded(number.value)
    return told_apart(number.value, number.unlike)


def told_apart(value: Number, other: Number) -> str:
    """Write a decimal with enough digits to tell it from the other number."""
    for digits in range(4, 18):
        if rounded(value, digits) != rounded(other, digits):
            return rounded(value, digits)
    return show(value)


def exact_form(findings: Findings, name: str) -> str:
    """Give the fractions that the student's decimals stood for, if they are short."""
    part, numbers = PARTS[name], findings.answers[name]
    if name not in findings.optimum or len(numbers) != len(findings.optimum[name]):
        return ""
    values = findings.optimum[name].tolist()
    decimals = [i for i, number in enumerate(numbers) if number.value != values[i]]
    if not (decimals and all(map(is_short, values))):
        return ""
    if part.entry_for is None:
        return f"{part.symbol} = {show(values[0])}"
    if len(values) <= MOST_EXACT_VALUES:
        return f"{part.symbol} = ({', '.join(map(show, values))})"
    if len(decimals) > MOST_EXACT_VALUES:  # part of a longer list would pass for all of it
        return ""
    return say("check.comma").join(
        f"{numbered(part.symbol, i)} = {show(values[i])}" for i in decimals
    )

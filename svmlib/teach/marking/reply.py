"""The third stage: put the judge's findings into sentences."""

import math

from svmlib.core.arithmetic import Number
from svmlib.core.solution import Solution
from svmlib.teach.marking.judge import Findings
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.readers.numbers import Typed
from svmlib.teach.marking.rules.records import Quantity, Reason, rounded_too_far
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers.writing import is_short, rounded, show

MOST_EXACT_VALUES = 12  # entries of one vector that are given in exact form


def reply(findings: Findings) -> str:
    """Name the right parts. Then say why a part is wrong or, if none is, add any remarks."""
    judgements = findings.judgements
    right = [PARTS[name] for name in judgements if judgements[name].right]
    labels = [part.label for part in right if not part.has_own_praise]
    sentences = []
    if labels:
        key = "check.right" if findings.all_right else "check.right_so_far"
        sentences.append(say(key, parts=say("check.list_comma").join(labels)))
    if findings.all_right and (equations := exact_forms(findings)):
        sentences.append(say("check.exactly", values=say("check.comma").join(equations)))
    for name, judgement in judgements.items():
        if findings.all_right or not judgement.right:
            symbol = PARTS[name].symbol
            sentences += [worded(reason, symbol, findings.solution) for reason in judgement.reasons]
    return join(*sentences)


def worded(reason: Reason, symbol: str, solution: Solution) -> str:
    """Fill in the message of a reason about the part with this symbol."""
    straight = solution.problem.kernel.straight
    values: dict[str, object] = {
        "name": symbol,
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


def exact_forms(findings: Findings) -> list[str]:
    """Give the fractions that the student's decimals stood for, if they are short."""
    equations = []
    for name, numbers in findings.answers.items():
        if name not in findings.optimum:
            continue
        part, values = PARTS[name], findings.optimum[name].tolist()
        decimals = [i for i, number in enumerate(numbers) if number.radius]
        if not (decimals and all(map(is_short, values))):
            continue
        if part.entry_for is None:
            equations.append(f"{part.symbol} = {show(values[0])}")
        elif len(values) <= MOST_EXACT_VALUES:
            equations.append(f"{part.symbol} = ({', '.join(map(show, values))})")
        elif len(decimals) <= MOST_EXACT_VALUES:  # part of a longer list would pass for all of it
            equations += [f"{numbered(part.symbol, i)} = {show(values[i])}" for i in decimals]
    return equations


def too_rounded(name: str, numbers: list[Typed]) -> str:
    """Tell a student who rounded too far, in a part that only an exercise asks for."""
    return join(*(say(reason.key, name=name) for reason in rounded_too_far(numbers)))


def join(*sentences: str) -> str:
    return say("check.sentence_gap").join(filter(None, sentences))

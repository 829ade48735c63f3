"""The first stage: read each part that was given, or say why it cannot be read."""

from typing import Any

from svmlib.core.solution import Solution
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.readers.entries import Unreadable
from svmlib.teach.marking.readers.numbers import is_interval


def read_answers(
    solution: Solution, given: dict[str, Any]
) -> tuple[dict[str, Any], dict[str, str]]:
    """Return the parsed answers, and a message for each of the others, in the order of `PARTS`."""
    given = {name: value for name, value in given.items() if value is not None}
    if "b_interval" not in given and is_interval(given.get("b")):
        given["b_interval"] = given.pop("b")
    answers, unreadable = {}, {}
    for name in sorted(given, key=list(PARTS).index):
        part = PARTS[name]
        try:
            answers[name] = part.read(part.symbol or part.label, given[name], solution)
        except Unreadable as error:
            unreadable[name] = str(error)
    return answers, unreadable

"""The first stage: read each part that was given, or say why it cannot be read."""

from typing import Any

from svmlib.core.solution import Solution
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.readers.entries import Unreadable, quoting


def read_answers(
    solution: Solution, given: dict[str, Any]
) -> tuple[dict[str, Any], dict[str, str]]:
    """Return the parsed answers, and a message for each of the others, in the order of `PARTS`."""
    answers, unreadable = {}, {}
    for name, part in PARTS.items():
        if given.get(name) is None:
            continue
        try:
            with quoting(part.label, given[name]):
                answers[name] = part.read(part.label, given[name], solution)
        except Unreadable as error:
            unreadable[name] = str(error)
    return answers, unreadable

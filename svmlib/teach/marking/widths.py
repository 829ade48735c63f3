"""Read and mark the margin 1/‖w‖ and the margin width 2/‖w‖."""

import math
import re
from typing import Any

from svmlib.teach.marking.optima import Optima
from svmlib.teach.marking.readers.entries import LONGEST
from svmlib.teach.marking.readers.numbers import Typed, read_numbers
from svmlib.teach.marking.reply import join
from svmlib.teach.marking.slips import ROOT_ERROR
from svmlib.text import say
from svmlib.text.numbers.reading import plain

OVER_NORM = {"margin": 1, "margin_width": 2}  # each is this number over ‖w‖
LABELS = re.compile(r"^(?:(?:[12]/[‖∥|]+w\*?[‖∥|]+|[^\d=≈:√]+) ?[=≈:] ?){1,2}")
INFINITE = re.compile(r"\+?(?:inf|infinity|infinite|\\infty|∞|无穷大?)")


def read_width(name: str, value: Any) -> list[Typed]:
    """Read one number, which is infinite if w = 0."""
    if isinstance(value, str) and len(value) <= LONGEST:
        value = LABELS.sub("", plain(value))
    if isinstance(value, str | float) and INFINITE.fullmatch(str(value)):
        return [Typed("∞", math.inf)]  # type: ignore[arg-type]
    return read_numbers(name, value, 1)


def fits(optima: Optima, number: Typed, value: float) -> bool:
    """Compare with a value that comes from ‖w‖, and so is a float even in exact mode."""
    error = ROOT_ERROR + 4 * optima.errors["slack"]
    return bool(number.low <= value * (1 + error) and number.high >= value * (1 - error))


def width_of(optima: Optima, part: str) -> float:
    return optima.solution.margin_width / 2 * OVER_NORM[part]


def width_fault(optima: Optima, part: str, number: Typed) -> str:
    s, margin = optima.solution, width_of(optima, "margin")
    if margin == math.inf:
        return say("check.margin_flat")
    if part == "margin" and fits(optima, number, 2 * margin):
        return say("check.margin_is_width")
    if part == "margin_width" and fits(optima, number, margin):
        return say("check.margin_is_half")
    wrong = say("check.margin_wrong" if part == "margin" else "check.margin_width_wrong")
    if fits(optima, number, OVER_NORM[part] * margin * margin):
        return join(wrong, say("check.margin_no_root"))
    if fits(optima, number, OVER_NORM[part]):
        return join(wrong, say("check.margin_functional"))
    if fits(optima, number, 1 / margin):
        return join(wrong, say("check.margin_is_norm"))
    if s.slack.any():
        return join(wrong, say("check.margin_soft"))
    return join(wrong, say("check.margin_from_alpha" if s.w is None else "check.margin_from_w"))

"""Mark the two answers that only exercises ask for: the interval of b, and the C of an event."""

import numpy as np

from svmlib.teach.answers import read_number, read_numbers
from svmlib.teach.problems import Drawn
from svmlib.teach.verdict import Verdict
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers import show


def check_interval(drawn: Drawn, answer: object) -> Verdict:
    solution = drawn.solution
    low, high = solution.b_interval
    ends = read_numbers(say("exercise.label_b_interval"), answer, 2)
    if ends[0].value > ends[1].value:
        return Verdict(False, say("exercise.interval_reversed"))
    for typed, end in zip(ends, (low, high), strict=True):
        if typed.fits(end):
            continue
        if typed.loosened().fits(end):
            return Verdict(False, say("check.too_rounded", name="b"))
        if low <= typed.value <= high:
            return Verdict(False, say("exercise.interval_short", b=show(typed.value)))
        margins = solution._margins + solution.y * (typed.value - solution.b)
        broken = np.where(solution.alpha == 0, margins < 1, margins > 1)
        point = numbered("x", int(broken.argmax()))
        return Verdict(False, say("exercise.interval_outside", b=show(typed.value), point=point))
    return Verdict(True, say("exercise.interval_right", low=show(low), high=show(high)))


def check_event(drawn: Drawn, answer: object) -> Verdict:
    assert drawn.event
    typed, C = read_number("C", answer), drawn.event.C
    if typed.fits(C):
        return Verdict(True, say("exercise.c_right", C=show(C)))
    if typed.loosened().fits(C):
        return Verdict(False, say("check.too_rounded", name="C"))
    key = "c_not_positive" if typed.value <= 0 else "c_early" if typed.value < C else "c_late"
    point = numbered("x", drawn.event.index)
    return Verdict(False, say(f"exercise.{key}", C=show(typed.value), point=point))

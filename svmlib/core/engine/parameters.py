"""Say what is wrong with a kernel's parameter."""

import reprlib
from numbers import Integral

from svmlib.core.engine.arithmetic import LARGEST, fraction
from svmlib.text import say

MAX_DEGREE = 20


def check_parameter(name: str, value: object, may_be_zero: bool = False) -> None:
    try:
        valid = 1 / LARGEST < fraction(value) < LARGEST or (may_be_zero and fraction(value) == 0)
    except ValueError:
        valid = False
    if not valid:
        raise ValueError(say(f"core.bad_{name}", value=reprlib.repr(value)))


def check_degree(degree: object) -> None:
    if not (isinstance(degree, Integral) and 1 <= int(degree) <= MAX_DEGREE):
        raise ValueError(say("core.bad_degree", value=reprlib.repr(degree), limit=MAX_DEGREE))

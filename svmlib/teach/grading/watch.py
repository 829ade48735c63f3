"""Call a student's function, and keep what shows where it went wrong."""

import sys
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from traceback import FrameSummary, extract_tb
from types import CodeType, FrameType
from typing import Any

import numpy as np

MOST_STEPS = 500_000  # of the interpreter; a right answer takes a few hundred


class EndlessLoop(BaseException):
    """It is no Exception, so that the student's own `except Exception` lets it through."""


@dataclass
class Call:
    arguments: dict[str, Any]  # as the function left them
    returned: Any = None
    variables: dict[str, Any] = field(default_factory=dict)  # as they were when it ended
    code: CodeType | None = None
    error: BaseException | None = None
    place: FrameSummary | None = None  # the student's line that raised the error


def watch(function: Callable[..., Any], arguments: dict[str, Any]) -> Call:
    call, steps = Call(deepcopy(arguments)), 0

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal steps
        call.code = call.code or frame.f_code
        if frame.f_code.co_filename != call.code.co_filename:
            return None
        if event == "return" and frame.f_code is call.code:
            call.variables = dict(frame.f_locals)
        frame.f_trace_opcodes = True  # `while True: pass` never comes to a new line
        steps += 1
        if steps > MOST_STEPS:
            raise EndlessLoop
        return trace

    before = sys.gettrace()
    # An overflow is only a wrong result, which the marks explain better than a warning does.
    with np.errstate(all="ignore"):
        sys.settrace(trace)
        try:
            call.returned = function(*call.arguments.values())
        except (Exception, EndlessLoop) as error:
            call.error = error
        finally:
            sys.settrace(before)
    if call.error and call.code:
        places = extract_tb(call.error.__traceback__)
        call.place = [p for p in places if p.filename == call.code.co_filename][-1]
    return call

"""Count the steps of a loop, and say how far it has got only when the work turns out to be long."""

import time
from collections.abc import Callable, Iterator
from itertools import count

PATIENCE = 2.0  # seconds

Message = Callable[[int], str]  # what to say at a step

# The host supplies this: it passes on the remaining steps, and shows the message as it changes.
bar: Callable[[Iterator[int], Message], Iterator[int]] | None = None


def steps(message: Message) -> Iterator[int]:
    """Count 0, 1, 2, … for a loop of unknown length."""
    deadline = time.monotonic() + PATIENCE
    counter = count()
    for step in counter:
        yield step
        if bar and time.monotonic() > deadline:
            yield from bar(counter, message)

"""Count the steps of a loop, and show the count only when the work turns out to be long."""

import time
from collections.abc import Callable, Iterator
from itertools import count

from svmlib.text import say

PATIENCE = 2.0  # seconds

# The host supplies this: it passes on the remaining steps, and shows them under a message.
bar: Callable[[Iterator[int], str], Iterator[int]] | None = None


def steps(key: str) -> Iterator[int]:
    """Count 0, 1, 2, … for a loop of unknown length, under the message `key`."""
    deadline = time.monotonic() + PATIENCE
    counter = count()
    for step in counter:
        yield step
        if bar and time.monotonic() > deadline:
            yield from bar(counter, say(key))

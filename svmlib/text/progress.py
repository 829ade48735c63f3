"""A progress bar that appears only when the work turns out to be long."""

import time
from collections.abc import Iterator
from itertools import count

from svmlib.text import say

PATIENCE = 2.0  # seconds


def steps(key: str) -> Iterator[int]:
    """Count 0, 1, 2, … for a loop of unknown length, under the message `key`."""
    deadline = time.monotonic() + PATIENCE
    counter = count()
    for step in counter:
        yield step
        if time.monotonic() > deadline:
            break
    from tqdm import tqdm

    layout = "{desc}: {n} [{elapsed}]"
    yield from tqdm(counter, say(key), initial=step + 1, leave=False, bar_format=layout)

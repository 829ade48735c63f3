"""The line of progress: in a terminal, under a cell, or in a form."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from svmlib.text import progress
from svmlib.text.progress import Message

PAUSE = 1.0  # seconds between a form's lines, each of which a screen reader speaks


def show_count(steps: Iterator[int], message: Message) -> Iterator[int]:
    from tqdm import tqdm

    # Jupyter paints stderr as an error, and the red band stays when the line is cleared.
    stream = sys.stdout if "ipykernel" in sys.modules else sys.stderr
    yield (first := next(steps))
    with tqdm(desc=message(first), file=stream, leave=False, bar_format="{desc}") as line:
        for step in steps:
            line.set_description_str(message(step), refresh=False)
            line.update()
            yield step


@contextmanager
def progress_to(write: Callable[[str], None]) -> Iterator[None]:
    """Give the line to a form, whose work has no cell to print under."""

    def bar(steps: Iterator[int], message: Message) -> Iterator[int]:
        due = time.monotonic()
        for step in steps:
            if time.monotonic() >= due:
                write(message(step))
                due = time.monotonic() + PAUSE
            yield step

    usual, progress.bar = progress.bar, bar
    try:
        yield
    finally:
        progress.bar = usual

"""The step counter of a terminal or a notebook."""

from collections.abc import Iterator


def show_count(steps: Iterator[int], message: str) -> Iterator[int]:
    from tqdm import tqdm

    yield (first := next(steps))
    layout = "{desc}: {n} [{elapsed}]"
    yield from tqdm(steps, message, initial=first + 1, leave=False, bar_format=layout)

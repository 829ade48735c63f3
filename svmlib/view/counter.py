"""The line of progress in a terminal or a notebook."""

from collections.abc import Iterator

from svmlib.text.progress import Message


def show_count(steps: Iterator[int], message: Message) -> Iterator[int]:
    from tqdm import tqdm

    yield (first := next(steps))
    with tqdm(desc=message(first), leave=False, bar_format="{desc} [{elapsed}]") as line:
        for step in steps:
            line.set_description_str(message(step), refresh=False)
            line.update()
            yield step

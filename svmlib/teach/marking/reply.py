"""Put a mark into words."""

from svmlib.teach.marking.readers.numbers import Typed
from svmlib.text import say


def too_rounded(name: str, numbers: list[Typed]) -> str:
    floats = any(number.is_float for number in numbers)
    return join(say("check.too_rounded", name=name), say("check.use_quotes") if floats else "")


def join(*sentences: str) -> str:
    return say("check.sentence_gap").join(filter(None, sentences))

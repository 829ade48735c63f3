"""The reader's messages: a cause, and advice that differs between a call and a form."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from svmlib import text

OWN: ContextVar[Mapping[str, str] | None] = ContextVar("advice", default=None)


@contextmanager
def advising(sentences: Mapping[str, str]) -> Iterator[None]:
    token = OWN.set(sentences)
    try:
        yield
    finally:
        OWN.reset(token)


def say(cause: str, topic: str = "", /, **values: object) -> str:
    own = OWN.get()
    advice = topic and (text.say(f"read.{topic}", **values) if own is None else own.get(topic, ""))
    return f"{text.say(cause, **values)} {advice}".strip()

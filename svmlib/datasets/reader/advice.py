"""Advice on what to choose instead, which differs between a call and a form."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from svmlib.text import say

OWN: ContextVar[Mapping[str, str] | None] = ContextVar("advice", default=None)


@contextmanager
def advising(sentences: Mapping[str, str]) -> Iterator[None]:
    token = OWN.set(sentences)
    try:
        yield
    finally:
        OWN.reset(token)


def advised(cause: str, topic: str, **values: object) -> str:
    own = OWN.get()
    advice = say(f"read.{topic}", **values) if own is None else own.get(topic, "")
    return f"{cause} {advice}".strip()

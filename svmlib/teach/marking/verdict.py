"""The marks that an answer gets."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from svmlib.text import say

SIGNS = {True: "✓", False: "✗", None: "?"}


class Mark(NamedTuple):
    """The mark of one part."""

    right: bool | None  # None if it cannot be read
    label: str
    reason: str = ""  # why it is not right; or a remark, if it is
    read_as: str = ""
    exact_form: str = ""  # such as "b = −1/3", where decimals stood for short fractions


class Verdict:
    """True when all that was given is right. Its text says what is wrong."""

    def __init__(self, marks: Mapping[str, Mark], missing: Iterable[str] = (), note: str = ""):
        self.marks, self.missing, self.note = dict(marks), tuple(missing), note

    @property
    def parts(self) -> dict[str, bool | None]:
        """True or False for each answer; None if it cannot be read, or is still to be given."""
        return {name: mark.right for name, mark in self.marks.items()} | dict.fromkeys(self.missing)

    @property
    def score(self) -> float:
        """The share of the parts that are right."""
        parts = list(self.parts.values())
        return parts.count(True) / len(parts) if parts else 0.0

    @property
    def right(self) -> bool | None:
        """As `bool()`, but None where nothing that could be read is wrong."""
        return True if self else False if False in self.parts.values() else None

    def __bool__(self) -> bool:
        return bool(self.marks) and all(mark.right for mark in self.marks.values())

    def __str__(self) -> str:
        marks, sentences = self.marks.values(), []
        if labels := [mark.label for mark in marks if mark.right]:
            key = "check.right" if self else "check.right_so_far"
            sentences.append(say(key, parts=say("check.list_comma").join(labels)))
        if self and (forms := [mark.exact_form for mark in marks if mark.exact_form]):
            sentences.append(say("check.exactly", values=say("check.comma").join(forms)))
        sentences += [mark.reason for mark in marks if self or not mark.right]
        return join(*sentences, self.note)

    def __repr__(self) -> str:
        return f"{SIGNS[self.right]} {self}"

    def _repr_html_(self) -> str:
        from svmlib.view.jupyter.verdict import verdict_html

        return verdict_html(self)


def join(*sentences: str) -> str:
    return say("check.sentence_gap").join(filter(None, sentences))

"""What all the readers share: an answer's entries, as plain text without labels."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Set
from itertools import islice

import numpy as np

from svmlib.text import say
from svmlib.text.numbers.reading import plain

LONGEST_NUMBER = 80  # characters in one number
MOST_EXTRA = 1000  # entries past those asked for that are still counted
LABEL = re.compile(r"(?<![^\s,;(\[{])[^\W\d]{1,12}\*?[_\[{]{0,2}(\d{0,6})[\]}]?\*?\s?[=≈:]")
PLAIN_PUNCTUATION = str.maketrans("、。【】〔〕⟨⟩〈〉", ",.[][][][]", "$'\"‘’“”")


class Unreadable(ValueError):
    """An answer that cannot be marked. The message is for the student."""


def entries_of(name: str, value: object, count: int) -> list[object]:
    """Return the entries of a list or an array of about `count`. Text is one entry."""
    if isinstance(value, Mapping | Set | bytes):
        raise Unreadable(say("check.not_a_list", name=name, found=type(value).__name__))
    if hasattr(value, "__array__"):
        value = np.asarray(value).flat
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [value]
    found = list(islice(value, count + MOST_EXTRA))
    if len(found) == count + MOST_EXTRA:
        raise Unreadable(say("check.too_long", name=name))
    # The rows of a column vector hold one entry each.
    return [
        row[0] if isinstance(row, list | tuple | np.ndarray) and len(row) == 1 else row
        for row in found
    ]


def bare_text(name: str, item: object, count: int, before: int) -> str:
    """Return plain lower-case text without labels such as "w =". `before` entries precede it."""
    try:
        text = str(item)
    except ValueError:  # an integer of thousands of digits
        raise Unreadable(say("check.too_long", name=name)) from None
    if isinstance(item, float | np.floating):
        return text.removesuffix(".0")  # Python writes 2 as 2.0 in any array of floats
    if len(text) > 2 * LONGEST_NUMBER * (count + 1):
        raise Unreadable(say("check.too_long", name=name))
    # Normalising these too would make 11/2 of 1½, and 102 of 10².
    parts = re.split("([¼-¾⅐-⅞²³¹⁰⁴-⁹])", text)
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    text = plain("".join(parts).translate(PLAIN_PUNCTUATION)).removesuffix(".")
    numbered = [int(index) for index in LABEL.findall(text) if index]
    if count > 1 and numbered != list(range(before + 1, before + 1 + len(numbered))):
        raise Unreadable(say("check.out_of_order", name=name))
    return LABEL.sub(" ", text).strip().lstrip("=≈")


def require_count(name: str, found: int, count: int, kind: str) -> None:
    if found == 0:
        raise Unreadable(say("check.empty", name=name))
    if found != count:
        key = "check.count_one" if count == 1 else f"check.count_{kind}"
        raise Unreadable(say(key, name=name, found=found, count=count))

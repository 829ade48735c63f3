"""Read numbers and roles as students type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

import numpy as np

from svmlib.core.solution import Role
from svmlib.text import LANGUAGES, say, table
from svmlib.text.names import shorten

LONGEST = 80  # characters in one number
LARGEST = 10**305  # so that it still fits a float
MACHINE_DIGITS = 12  # nobody rounds to so many by hand, and a float's last digits are noise

DIGITS = r"(?:\d+\.?\d*|\.\d+)"
DECIMAL = re.compile(rf"[-+]?({DIGITS})(?:e([-+]?\d{{1,3}}))?")
RATIO = re.compile(rf"([-+]?{DIGITS})/([-+]?{DIGITS})")
MIXED = re.compile(r"([-+]?)(\d*)([¼-¾⅐-⅞])")
LABEL = re.compile(r"(?<![^\s,;(\[{])[^\W\d]{1,12}\*?[_\[{]{0,2}(\d{0,6})[\]}]?\*?\s?[=≈:]")
PUNCTUATION = str.maketrans("−–—‐‑⁄∕÷、。【】〔〕⟨⟩〈〉", "-----///,.[][][][]", "$'\"‘’“”")


class Unreadable(ValueError):
    """An answer that cannot be marked. The message is for the student."""


@dataclass(frozen=True)
class Typed:
    """A number as it was given, and the interval that it stands for."""

    value: Fraction
    low: Fraction
    high: Fraction
    doubt: Fraction = Fraction(0)  # half the last place of a decimal, like 0.5, that is exact

    def fits(self, x: Fraction | float) -> bool:
        return bool(self.low <= x <= self.high)

    def loosened(self) -> "Typed":
        """Read 0.5 as rounded too, to tell a student who rounded too far from one who erred."""
        return Typed(self.value, self.low - self.doubt, self.high + self.doubt)


def read_number(name: str, value: object) -> Typed:
    return read_numbers(name, value, 1)[0]


def read_numbers(name: str, value: object, count: int) -> list[Typed]:
    """Read `count` numbers from text, or from a list of numbers and texts."""
    words: list[str] = []
    for item in items(name, value, count):
        text = tidy(name, item, count, len(words))
        text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", text)
        text = re.sub(r" ?/ ?", "/", text)
        text = re.sub(r"([-+]) ?(?:\(([\d./]+)\))?", r"\1\2", text)  # − 1/2 and −(1/2)
        text = re.sub(r"(?<=[)\]]) ?(\^?t|\.t|\^?⊤)$", "", text)  # a transposed vector
        words += re.findall(r"[^\s,;()\[\]{}]+", text)
    numbers = [parse(name, word) for word in words[: count + 1]]
    require_count(name, len(words), count, "numbers")
    return numbers


def read_roles(name: str, value: object, count: int) -> list[Role]:
    """Read `count` roles: `Role`s, their values, or their names in any language."""
    known = {
        spelling: role
        for language in LANGUAGES
        for role in Role
        for spelling in table("check", language)[f"spellings_{role}"].split()
    }
    # Names hold spaces, and spaces may also be all that parts them.
    names = "|".join("[ _-]?".join(word) for word in sorted(known, key=len, reverse=True))
    roles: list[Role] = []
    for item in items(name, value, count):
        text = tidy(name, item, count, len(roles))
        for role, other in re.findall(rf"({names})s?(?![a-z])|([^\s,;.()\[\]{{}}]+)", text):
            if other:
                raise Unreadable(say("check.not_a_role", text=shorten(other)))
            roles.append(known[re.sub("[ _-]", "", role)])
    require_count(name, len(roles), count, "roles")
    return roles


def items(name: str, value: object, count: int) -> list[object]:
    if isinstance(value, Mapping | Set | bytes):
        raise Unreadable(say("check.not_a_list", name=name, found=type(value).__name__))
    if hasattr(value, "__array__"):
        value = np.asarray(value).flat
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [value]
    found = list(islice(value, count + 1000))
    if len(found) == count + 1000:
        raise Unreadable(say("check.too_long", name=name))
    return found


def written(item: object) -> str:
    if isinstance(item, list | tuple | np.ndarray) and len(item) == 1:  # a row of a column vector
        item = item[0]
    # Python writes 2 as 2.0 whenever it shares an array with a decimal.
    return str(item).removesuffix(".0") if isinstance(item, float | np.floating) else str(item)


def tidy(name: str, item: object, count: int, before: int) -> str:
    """Return plain lower-case text without labels such as "w =". `before` entries precede it."""
    try:
        text = written(item)
    except ValueError:  # an integer of thousands of digits
        raise Unreadable(say("check.too_long", name=name)) from None
    if len(text) > 2 * LONGEST * (count + 1):
        raise Unreadable(say("check.too_long", name=name))
    # Normalising these too would make 11/2 of 1½, and 102 of 10².
    parts = re.split("([¼-¾⅐-⅞²³¹⁰⁴-⁹])", text)
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    text = " ".join("".join(parts).translate(PUNCTUATION).lower().split()).removesuffix(".")
    numbered = [int(index) for index in LABEL.findall(text) if index]
    if count > 1 and numbered != list(range(before + 1, before + 1 + len(numbered))):
        raise Unreadable(say("check.out_of_order", name=name))
    return LABEL.sub(" ", text).strip().lstrip("=≈")


def parse(name: str, word: str) -> Typed:
    if len(word) > LONGEST:
        raise Unreadable(say("check.too_long", name=name))
    radius = doubt = Fraction(0)
    if match := DECIMAL.fullmatch(word):
        value, (whole, _, places) = Fraction(word), match[1].partition(".")
        significant = len((whole + places).lstrip("0"))
        half = Fraction(10) ** (int(match[2] or 0) - len(places)) / 2
        if not places and not match[2]:
            pass  # an integer
        elif significant >= MACHINE_DIGITS:
            radius = abs(value) / 10**7 + Fraction(1, 10**10)
        elif significant >= 2:
            radius = half
        else:
            doubt = half
    elif (match := RATIO.fullmatch(word)) and Fraction(match[2]):
        value = Fraction(match[1]) / Fraction(match[2])
    elif match := MIXED.fullmatch(word):
        part = Fraction(unicodedata.numeric(match[3])).limit_denominator(10)
        value = (int(match[2] or 0) + part) * (-1 if match[1] == "-" else 1)
    else:
        raise Unreadable(say("check.not_a_number", name=name, text=shorten(word)))
    if abs(value) > LARGEST:
        raise Unreadable(say("check.too_large", name=name, text=shorten(word)))
    return Typed(value, value - radius, value + radius, doubt)


def require_count(name: str, found: int, count: int, kind: str) -> None:
    if found == 0:
        raise Unreadable(say("check.empty", name=name))
    if found != count:
        key = "check.count_one" if count == 1 else f"check.count_{kind}"
        raise Unreadable(say(key, name=name, found=found, count=count))

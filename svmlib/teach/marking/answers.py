"""Read numbers and roles as students type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

import numpy as np

from svmlib.core.arithmetic import ROUNDING, Number
from svmlib.core.roles import Role
from svmlib.text import LANGUAGES, say, table
from svmlib.text.names import shorten
from svmlib.text.numbers.reading import DECIMAL, Irrational, fraction, parse, plain

LONGEST = 80  # characters in one number
LARGEST = 10**305  # so that it still fits a float
HAND_DIGITS = 6  # a float with more significant digits comes from a program
MACHINE_DIGITS = 12  # text with so many was copied from a float, whose last digits are noise
COPIED_ERROR = Fraction(1, 10**7)  # such text may be off by this share of its value
COPIED_ZERO = Fraction(1, 10**10)  # and by this much more, since a 0 has no share
ROOT_RADIUS = Fraction(1, 10**30)  # a root is read to more digits than this
MOST_EXTRA = 1000  # entries past those asked for that are still counted

SV = "sv"  # a role that says only α > 0
LABEL = re.compile(r"(?<![^\s,;(\[{])[^\W\d]{1,12}\*?[_\[{]{0,2}(\d{0,6})[\]}]?\*?\s?[=≈:]")
PUNCTUATION = str.maketrans("、。【】〔〕⟨⟩〈〉", ",.[][][][]", "$'\"‘’“”")
NON_MARGIN = re.compile(r"non[ _-]?margin[ _-]?s|非边界支持")  # α = C in some papers
MULTIPLE_OF_C = re.compile(r"(?:([\d./]+)\*?)?c(/\d+)?")
AT_MOST, AT_LEAST = r"(?:<=?|[≤⩽≦]|\\leq?)", r"(?:>=?|[≥⩾≧]|\\geq?)"
RANGE_WORDS = rf"{AT_MOST}|{AT_LEAST}|\\?\b(?:from|to|between|and|in)\b|\.\.+|[∈~〜从到至]"


class Unreadable(ValueError):
    """An answer that cannot be marked. The message is for the student."""


class Typed(NamedTuple):
    """A number as it was given. It stands for all within `radius` of its value."""

    text: str
    value: Fraction
    radius: Fraction = Fraction(0)
    half_unit: Fraction = Fraction(0)  # of a decimal's last place
    digits: int = 0  # a decimal's significant digits
    is_float: bool = False

    @property
    def low(self) -> Fraction:
        return self.value - self.radius

    @property
    def high(self) -> Fraction:
        return self.value + self.radius

    @property
    def computed(self) -> bool:
        return self.is_float and self.digits > HAND_DIGITS

    def fits(self, x: Fraction | float) -> bool:
        return bool(self.low <= x <= self.high)

    def widened(self, radius: Fraction) -> "Typed":
        return self._replace(radius=max(self.radius, radius))

    def loosened(self) -> "Typed":
        """Read 0.5 as rounded too, to tell a student who rounded too far from one who erred."""
        return self if self.computed else self.widened(self.half_unit)


Numbers = dict[str, list[Typed]]  # by the name of the answer


def read_numbers(name: str, value: object, count: int, C: Number = None) -> list[Typed]:
    """Read `count` numbers from text, or from a list of numbers and texts, which may use `C`."""
    words: list[tuple[str, bool]] = []
    for item in items(name, value, count):
        text = re.sub(r"(?<=[)\]]) ?(\^?t|\.t|\^?⊤)$", "", tidy(name, item, count, len(words)))
        is_float = isinstance(item, float | np.floating)
        words += [(word, is_float) for word in re.findall(r"[^\s,;()\[\]{}]+", text)]
    numbers = [read_word(name, *word, C) for word in words[: count + 1]]
    require_count(name, len(words), count, "numbers")
    # Python drops trailing zeros, so a rounded array's longest entry shows how it was rounded.
    places = [number.half_unit for number in numbers if number.is_float and number.half_unit]
    is_array = isinstance(value, Iterable) and getattr(value, "shape", None) != ()
    if places and is_array:
        return [number.widened(min(places)) if number.is_float else number for number in numbers]
    return numbers


def within(numbers: list[Typed], tolerance: Number, least_size: Number) -> list[Typed]:
    """Let a program's floats be off by this share of the largest entry, or of `least_size`."""
    if not any(number.computed for number in numbers):
        return numbers
    size = max(Fraction(least_size), *(abs(number.value) for number in numbers))
    radius = size * Fraction(max(tolerance, ROUNDING))
    return [number.widened(radius) if number.is_float else number for number in numbers]


def is_interval(value: object) -> bool:
    return isinstance(value, str) and all(re.search(p, plain(value)) for p in (RANGE_WORDS, r"\d"))


def read_interval(name: str, value: object) -> list[Typed]:
    """Read the lower and the upper end from a pair, "0 to 1", "0 ≤ b ≤ 1" or "b ≤ 1, b ≥ 0"."""
    if not isinstance(value, str):
        return read_numbers(name, value, 2)
    text = plain(value)
    upper = re.search(rf"b\*? ?{AT_MOST}|{AT_LEAST} ?(?=b)", text)
    lower = re.search(rf"b\*? ?{AT_LEAST}|{AT_MOST} ?(?=b)", text)
    ends = read_numbers(name, re.sub(rf"{RANGE_WORDS}|b\*?(?: ?=)?", " ", text), 2)
    return ends[::-1] if upper and lower and upper.start() < lower.start() else ends


def read_roles(name: str, value: object, count: int) -> list[str]:
    """Read `count` roles: `Role`s, their values, or their names in any language."""
    known = {
        spelling: role
        for language in LANGUAGES
        for role in (*Role, SV)
        for spelling in table("check", language)[f"spellings_{role}"].split()
    }
    names = "|".join("[ _-]?".join(word) for word in sorted(known, key=len, reverse=True))
    entries: list[str] = []
    for item in items(name, value, count):
        text = tidy(name, item, count, len(entries))
        entries += filter(None, map(str.strip, re.split(r"[,;.()\[\]{}]| {2}", text)))
    roles: list[str] = []
    for entry in entries:
        if NON_MARGIN.search(entry):
            raise Unreadable(say("check.non_margin"))
        found = re.findall(rf"({names})s?(?![a-z])|(\S+)", entry)
        for role, other in found:
            # Names hold spaces, so spaces part them only where nothing else does.
            if other or (len(found) > 1 and len(entries) > 1):
                raise Unreadable(say("check.not_a_role", text=shorten(other or entry)))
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
    found = list(islice(value, count + MOST_EXTRA))
    if len(found) == count + MOST_EXTRA:
        raise Unreadable(say("check.too_long", name=name))
    # The rows of a column vector hold one entry each.
    return [
        row[0] if isinstance(row, list | tuple | np.ndarray) and len(row) == 1 else row
        for row in found
    ]


def tidy(name: str, item: object, count: int, before: int) -> str:
    """Return plain lower-case text without labels such as "w =". `before` entries precede it."""
    try:
        text = str(item)
    except ValueError:  # an integer of thousands of digits
        raise Unreadable(say("check.too_long", name=name)) from None
    if isinstance(item, float | np.floating):
        return text.removesuffix(".0")  # Python writes 2 as 2.0 in any array of floats
    if len(text) > 2 * LONGEST * (count + 1):
        raise Unreadable(say("check.too_long", name=name))
    # Normalising these too would make 11/2 of 1½, and 102 of 10².
    parts = re.split("([¼-¾⅐-⅞²³¹⁰⁴-⁹])", text)
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    text = plain("".join(parts).translate(PUNCTUATION)).removesuffix(".")
    numbered = [int(index) for index in LABEL.findall(text) if index]
    if count > 1 and numbered != list(range(before + 1, before + 1 + len(numbered))):
        raise Unreadable(say("check.out_of_order", name=name))
    return LABEL.sub(" ", text).strip().lstrip("=≈")


def read_word(name: str, word: str, is_float: bool, C: Number) -> Typed:
    if len(word) > LONGEST:
        raise Unreadable(say("check.too_long", name=name))
    multiple = MULTIPLE_OF_C.fullmatch(word) if C else None
    if multiple and np.isinf(float(C)):
        raise Unreadable(say("check.no_c"))
    try:
        value = parse((multiple[1] or "1") + (multiple[2] or "") if multiple else word)
    except ValueError:
        raise Unreadable(say("check.not_a_number", name=name, text=shorten(word))) from None
    if multiple:
        value *= fraction(C)
    if abs(value) > LARGEST:
        raise Unreadable(say("check.too_large", name=name, text=shorten(word)))
    number = Typed(word.replace("-", "−"), value, is_float=is_float)
    if isinstance(value, Irrational):
        return number.widened(abs(value) * ROOT_RADIUS)
    decimal = DECIMAL.fullmatch(word)
    whole, _, places = decimal[1].replace("_", "").partition(".") if decimal else ("", "", "")
    if not decimal or not (places or decimal[2]):  # a fraction or an integer
        return number
    half_unit = Fraction(10) ** (int(decimal[2] or 0) - len(places)) / 2
    number = number._replace(half_unit=half_unit, digits=len((whole + places).lstrip("0")))
    if number.digits >= MACHINE_DIGITS and not is_float:
        return number.widened(abs(value) * COPIED_ERROR + COPIED_ZERO)
    return number.widened(half_unit) if number.digits >= 2 else number


def require_count(name: str, found: int, count: int, kind: str) -> None:
    if found == 0:
        raise Unreadable(say("check.empty", name=name))
    if found != count:
        key = "check.count_one" if count == 1 else f"check.count_{kind}"
        raise Unreadable(say(key, name=name, found=found, count=count))

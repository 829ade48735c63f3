"""Numbers as people write them."""

import math
import re
import unicodedata
from fractions import Fraction
from typing import Any

import numpy as np

FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
LOOKALIKES = FULL_WIDTH | str.maketrans("−–—‐‑⁄∕÷。", "-----///.")
# An exponent has at most three digits: Fraction would write out all of 1e999999999.
DECIMAL = re.compile(r"[-+]?(\d[\d_]*(?:\.[\d_]*)?|\.[\d_]+)(?:e([-+]?\d{1,3}))?")
MIXED = re.compile(r"([-+]?)(\d*)([¼-¾⅐-⅞])")
ROOT_DIGITS = 40
LONGEST_TEXT = 1000  # characters in one number; a float, written out in full, has fewer
BRACKETS: list[tuple[str, Any]] = [
    (r"√[({]([\d.]+)/\(?([\d.]+)\)?[)}]", r"√\1/√\2"),  # √(1/2)
    (r"\((\d+)/(\d+)\)(√[\d.]+)", r"\1\3/\2"),  # (1/2)√2
    (r"/\((\d{1,9})√(\d{1,9})\)", lambda m: f"/√{int(m[1]) ** 2 * int(m[2])}"),  # 1/(2√2)
    (r"/\((-?√?[\d.]+)\)", r"/\1"),  # 1/(√2)
    (r"\(([\d.]*√[\d.]+)\)/", r"\1/"),  # (√2)/2
]


class Irrational(Fraction):
    """A fraction that only approximates what was meant, such as √2."""


def plain(text: str) -> str:
    """Respell each number in a text as one lower-case word: "− (1 / 2)" becomes "-1/2"."""
    text = " ".join(text.translate(LOOKALIKES).lower().split())
    text = re.sub(r"(?:\\?sqrt|√|根号) ?", "√", text)
    text = re.sub(r"√[({] ?([\d.]+) ?[)}]", r"√\1", text)
    text = re.sub(r"(?<=[\d)}]) ?(?:[*×·]|\\cdot) ?√", "√", text)
    text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}(√[\d.]+)?", r"\1\3/(\2)", text)
    text = re.sub(r" ?/ ?", "/", text)
    for pattern, respelled in BRACKETS:
        text = re.sub(pattern, respelled, text)
    return re.sub(r"([-+]) ?(?:\(([\d./√]+)\))?", r"\1\2", text)


def parse(text: str) -> Fraction:
    """Read one number: a term, or one term over another. Else raise ValueError.

    This is the grammar of C, of coordinates, of a kernel's parameters and of answers.
    """
    if len(text) > LONGEST_TEXT:
        raise ValueError(text)
    if DECIMAL.fullmatch(text):  # nearly every cell of a large table
        return Fraction(text)
    above, slash, below = plain(text).partition("/")
    if re.search(r"\d√", below):  # 1/2√2 may mean √2/2 or √2/4
        raise ValueError(text)
    (top, top_root), (bottom, bottom_root) = rooted(above), rooted(below if slash else "1")
    try:
        return times_root(top / bottom, top_root / bottom_root)
    except ZeroDivisionError:
        raise ValueError(text) from None


def fraction(value: object) -> Fraction:
    """Return the number meant: "1/4" is 1/4, the float 0.1 is 1/10, and the float 1/6 is 1/6."""
    if isinstance(value, bool | np.bool_):
        return Fraction(int(value))
    written = parse(str(value))
    if isinstance(value, float):
        near = written.limit_denominator(10**6)
        if is_recognisable(near) and float(near) == value:
            return near
    return written


def is_recognisable(value: Fraction) -> bool:
    """Hardly any float is so simple a fraction by chance, so this one was meant."""
    return abs(value.numerator) * value.denominator < 10**10


def rooted(word: str) -> tuple[Fraction, Fraction]:
    """Read a term such as 2 or 2√3, and return its factor and what is under the root."""
    factor, root, under = word.partition("√")
    if root and factor in ("", "+", "-"):
        factor += "1"
    if under.startswith("-"):
        raise ValueError(word)
    return term(factor), term(under) if root else Fraction(1)


def times_root(factor: Fraction, square: Fraction) -> Fraction:
    scale = square.denominator * 10**ROOT_DIGITS
    root = Fraction(math.isqrt(int(square * scale**2)), scale)
    return factor * root if factor == 0 or root**2 == square else Irrational(factor * root)


def term(word: str) -> Fraction:
    """Read 2, -0.5, 1e-3 or 1½."""
    if DECIMAL.fullmatch(word):
        return Fraction(word)
    if match := MIXED.fullmatch(word):
        part = Fraction(unicodedata.numeric(match[3])).limit_denominator(10)
        return (int(match[2] or 0) + part) * (-1 if match[1] == "-" else 1)
    raise ValueError(word)

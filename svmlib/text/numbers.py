"""Numbers as people write them, and as a textbook prints them."""

import math
import re
import unicodedata
from fractions import Fraction

FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
LOOKALIKES = FULL_WIDTH | str.maketrans("−–—‐‑⁄∕÷。", "-----///.")
# An exponent has at most three digits: Fraction would write out all of 1e999999999.
DECIMAL = re.compile(r"[-+]?(\d[\d_]*\.?[\d_]*|\.[\d_]+)(?:e([-+]?\d{1,3}))?")
MIXED = re.compile(r"([-+]?)(\d*)([¼-¾⅐-⅞])")


def plain(text: str) -> str:
    """Respell each number in a text as one lower-case word: "− (1 / 2)" becomes "-1/2"."""
    text = " ".join(text.translate(LOOKALIKES).lower().split())
    text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", text)
    text = re.sub(r" ?/ ?", "/", text)
    return re.sub(r"([-+]) ?(?:\(([\d./]+)\))?", r"\1\2", text)


def parse(text: str) -> Fraction:
    """Read one number exactly: a term, or one term over another. Else raise ValueError.

    This is the grammar of C, of coordinates, of a kernel's parameters and of answers.
    """
    if DECIMAL.fullmatch(text):  # nearly every cell of a large table
        return Fraction(text)
    above, slash, below = plain(text).partition("/")
    try:
        return term(above) / term(below) if slash else term(above)
    except ZeroDivisionError:
        raise ValueError(text) from None


def term(word: str) -> Fraction:
    """Read 2, -0.5, 1e-3 or 1½."""
    if DECIMAL.fullmatch(word):
        return Fraction(word)
    if match := MIXED.fullmatch(word):
        part = Fraction(unicodedata.numeric(match[3])).limit_denominator(10)
        return (int(match[2] or 0) + part) * (-1 if match[1] == "-" else 1)
    raise ValueError(word)


def show(value: float | Fraction, digits: int = 4) -> str:
    """Write a fraction as 2/3 and a float to `digits` significant digits, with a true minus."""
    if isinstance(value, Fraction | int):
        text = str(value)
    elif math.isinf(value):
        text = "∞" if value > 0 else "-∞"
    elif 10**digits <= abs(value) < 1e6:
        text = f"{value:.0f}"
    else:
        mantissa, _, exponent = f"{value + 0.0:.{digits}g}".partition("e")  # −0.0 + 0.0 is 0.0
        text = f"{mantissa}e{int(exponent)}" if exponent else mantissa
    return text.replace("-", "−")

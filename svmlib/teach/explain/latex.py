"""Numbers, sums, equations and tables as Markdown with TeX.

Only TeX that JupyterLab, GitHub and note-taking programs all pass through unharmed is used.
"""

import math
import re
import string
from collections.abc import Iterable, Sequence
from fractions import Fraction

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.teach.explain.roots import closed_form
from svmlib.text.names import shorten
from svmlib.text.numbers.writing import fits_float, rounded

MOST_COORDINATES = 6
LONGEST_NAME = 40
LONGEST_WHOLE = 10**9  # above or below the line of a fraction
LINE = 62  # about this many symbols fit across a notebook
NOISE = 1e-11  # a relative difference this small comes from float64, not from the problem


def is_fraction(number: Number) -> bool:
    """Say whether this is a fraction that is short enough to write."""
    rational = isinstance(number, Fraction | int | np.integer)
    return rational and max(abs(number.numerator), number.denominator) < LONGEST_WHOLE


def is_rounded(number: Number) -> bool:
    """Say whether `tex` drops digits. A decimal that ends within six digits is written in full."""
    if is_fraction(number) or closed_form(number):
        return False
    if isinstance(number, Fraction) and not fits_float(number):
        return True
    return not math.isclose(float(f"{float(number):.6g}"), number, rel_tol=NOISE)


def tex(number: Number) -> str:
    """Write a short fraction as a fraction, and any other number as a decimal or as a root."""
    if is_fraction(number):
        return over(number.numerator, "", number.denominator)
    if form := closed_form(number):
        size, under = form
        return over(size.numerator, rf"\sqrt{{{under}}}" * (under > 1), size.denominator)
    text = rounded(number, 4 if is_rounded(number) else 6).replace("−", "-")
    return re.sub(r"e(.+)", r" \\times 10^{\1}", text).replace("∞", r"\infty")


def over(top: int, root: str, bottom: int) -> str:
    above = root if root and abs(top) == 1 else f"{abs(top)}{root}"
    return "-" * int(top < 0) + (above if bottom == 1 else rf"\frac{{{above}}}{{{bottom}}}")


def vector(numbers: Iterable[Number]) -> str:
    """Write (1, 2); a single coordinate stands bare, and a long vector is cut short."""
    values = list(numbers)
    parts = [tex(value) for value in values[:MOST_COORDINATES]]
    parts += [r"\dots"] * (len(values) > MOST_COORDINATES)
    text = ", ".join(parts)
    if len(parts) == 1:
        return text
    return rf"\left({text}\right)" if r"\frac" in text else f"({text})"


def factor(text: str) -> str:
    """Bracket a negative number, so that it can follow an operator."""
    return rf"\left({text}\right)" if text.startswith("-") else text


def sub(symbol: str, index: int) -> str:
    """Write the symbol of the point with this 0-based index."""
    return f"{symbol}_{index + 1}" if index < 9 else f"{symbol}_{{{index + 1}}}"


def equals(*numbers: Number | Array) -> str:
    """Return the sign for an equation that shows these numbers: ≈ if any of them is rounded."""
    shown = (value for group in numbers for value in np.ravel(group))
    return r"\approx" if any(map(is_rounded, shown)) else "="


def value(symbol: str, number: Number) -> str:
    return f"{symbol} {equals(number)} {tex(number)}"


def total(summands: Array) -> Number:
    """Add up, so that floats which cancel give 0 and not 1e-17."""
    result = summands.sum()
    cancels = summands.dtype != object and abs(result) <= NOISE * np.abs(summands).sum()
    return 0 if cancels else result


def terms(pairs: Iterable[tuple[Number, str]]) -> list[str]:
    """Write Σ coefficient·symbol as signed terms, without zero terms or factors of 1."""
    written = []
    for coefficient, symbol in pairs:
        if coefficient != 0:
            size = tex(abs(coefficient))
            size = "" if size == "1" and symbol and not symbol.startswith(r"\cdot") else size
            written.append(" ".join(filter(None, ["-" if coefficient < 0 else "+", size, symbol])))
    if not written:
        return ["0"]
    return [written[0].removeprefix("+ ").replace("- ", "-", written[0][0] == "-"), *written[1:]]


def linear(pairs: Iterable[tuple[Number, str]]) -> str:
    return " ".join(terms(pairs))


def width(text: str) -> int:
    """Estimate how many symbols wide some TeX is."""
    text = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", lambda m: "0" + max(m.groups(), key=len), text)
    text = re.sub(r"\\left|\\right|[{}_^]", "", text)
    spacing = len(re.findall(r"[-+=]|\\approx|\\sum", text))
    return len(re.sub(r"\\[a-zA-Z]+", "x", text).replace(" ", "")) + spacing


def wrap(parts: Sequence[str]) -> str:
    """Join terms, going on to an indented line of an `aligned` block when one is full."""
    lines = [parts[0]]
    for part in parts[1:]:
        if width(lines[-1] + part) > LINE:
            lines.append(r"&\qquad {}")
        lines[-1] += f" {part}"
    return " \\\\\n".join(lines)


def display(*rows: str) -> str:
    """Set rows of mathematics apart, aligned at their & signs."""
    body = " \\\\\n".join(rows)
    if "&" in body:
        body = f"\\begin{{aligned}}\n{body}\n\\end{{aligned}}"
    return f"$$\n{body}\n$$"


def chain(left: str, *sides: Sequence[str]) -> str:
    """Return the rows of "left = … = …". Each side is its relation and then its terms."""
    kept = [side for k, side in enumerate(sides) if k == 0 or side[1:] != sides[k - 1][1:]]
    line = " ".join(part for side in kept for part in side)
    if width(left + line) <= LINE + 6:
        return f"{left} &{line}"
    return f"{left} &" + " \\\\\n&".join(map(wrap, kept))


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    # A fraction in running text is too small to read in a table.
    lines = [heads, [":-:"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines).replace(r"\frac", r"\dfrac")


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def escape(text: object) -> str:
    """Write a user's label so that neither Markdown, HTML nor MathJax reads anything into it."""
    name = shorten(text, LONGEST_NAME)
    if re.fullmatch(r"[\w .+-]+", name):
        return f"`{name}`"
    # MathJax skips <code>, and Markdown sees no punctuation in a character reference.
    name = "".join(f"&#{ord(c)};" if c in string.punctuation else c for c in name)
    return f"<code>{name}</code>"

"""Numbers, sums, equations and tables as Markdown with TeX.

Only TeX that JupyterLab, GitHub and note-taking programs all pass through unharmed is used.
"""

import re
import string
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.teach.maths.candidate import MOST_COORDINATES
from svmlib.text.names import shorten
from svmlib.text.numbers.notation import current_notation
from svmlib.text.numbers.roots import as_fraction, show_root, simplified_root
from svmlib.text.numbers.writing import is_short

LONGEST_NAME = 40
LINE_WIDTH = 62  # about this many symbols fit across a notebook


def tex(number: Number) -> str:
    """Write a number that was worked out."""
    return _typeset(current_notation().write(number))


def beside_one(margin: Number, error: Number = 0) -> str:
    """Write a y·f(x). One that would be rounded to 1 is written as 1 and its distance from 1."""
    if tex(margin) != "1" or abs(margin - 1) <= error:
        return tex(margin)
    return linear([(1, ""), (margin - 1, "")])


def stated(number: Number) -> str:
    """Write a number of the problem's own, in full."""
    return _typeset(current_notation().state(number))


def root_of(square: Number) -> str | None:
    """Write the root of a short fraction in its simplest form, if the notation has fractions."""
    notation = current_notation()
    if notation.roots and not is_short(square):
        square = as_fraction(float(square))
    if not (notation.fractions and is_short(square)):
        return None
    size, under = simplified_root(square) if square else (square, 1)
    return tex(size) if under == 1 else _typeset(show_root(size, under))


def _typeset(text: str) -> str:
    """Turn a number in plain text, such as −2√3/5 or 1.5e−9, into TeX."""
    sign = "-" if text.startswith("−") else ""
    top, _, bottom = text.removeprefix("−").replace("−", "-").partition("/")
    if "√" in top:
        top = top.replace("√", r"\sqrt{") + "}"
    if "e" in top:
        top = top.replace("e", r" \times 10^{") + "}"
    return sign + (rf"\frac{{{top}}}{{{bottom}}}" if bottom else top.replace("∞", r"\infty"))


def vector(numbers: Iterable[Number], write: Callable[[Number], str] = tex) -> str:
    """Write (1, 2); a single coordinate stands bare, and a long vector is cut short."""
    values = list(numbers)
    parts = [write(value) for value in values[:MOST_COORDINATES]]
    if len(values) > MOST_COORDINATES:
        parts.append(r"\dots")
    text = ", ".join(parts)
    return bracketed(parts) if len(parts) == 1 or r"\frac" in text else f"({text})"


def bracketed(coordinates: Sequence[str]) -> str:
    text = ", ".join(coordinates)
    return text if len(coordinates) == 1 else rf"\left({text}\right)"


def times(number: Number) -> str:
    """Write a number as the second factor of a product."""
    return rf"\cdot {factor(tex(number))}"


def times_point(x: Array) -> str:
    return times(x[0]) if len(x) == 1 else vector(x)


def factor(text: str) -> str:
    """Bracket a negative number, so that it can follow an operator."""
    return rf"\left({text}\right)" if text.startswith("-") else text


def to_the_square(text: str) -> str:
    """Only digits need no brackets before a power."""
    return f"{text}^2" if text.replace(".", "").isdigit() else rf"\left({text}\right)^2"


def sub(symbol: str, index: int) -> str:
    """Write the symbol of the point with this 0-based index."""
    return f"{symbol}_{index + 1}" if index < 9 else f"{symbol}_{{{index + 1}}}"


def equals(*numbers: Number | Array) -> str:
    """Return the sign for an equation that shows these numbers: ≈ if any of them is rounded."""
    shown = (value for group in numbers for value in np.ravel(group))
    return r"\approx" if any(map(current_notation().is_rounded, shown)) else "="


def value(symbol: str, number: Number) -> str:
    return f"{symbol} {equals(number)} {tex(number)}"


def terms(pairs: Iterable[tuple[Number, str]], write: Callable[[Number], str] = tex) -> list[str]:
    """Write Σ coefficient·symbol as signed terms, without zero terms or factors of 1."""
    written = []
    for coefficient, symbol in pairs:
        if coefficient != 0:
            size = write(abs(coefficient))
            size = "" if size == "1" and symbol and not symbol.startswith(r"\cdot") else size
            written.append(" ".join(filter(None, ["-" if coefficient < 0 else "+", size, symbol])))
    if not written:
        return ["0"]
    sign, first = written[0][0], written[0][2:]
    return [f"-{first}" if sign == "-" else first, *written[1:]]


def linear(pairs: Iterable[tuple[Number, str]], write: Callable[[Number], str] = tex) -> str:
    return " ".join(terms(pairs, write))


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
        if width(lines[-1] + part) > LINE_WIDTH:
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
    if width(left + line) <= LINE_WIDTH + 6:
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

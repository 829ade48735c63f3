"""Split text into numbers, names and signs. Unicode, Python and TeX spellings give the same."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import NamedTuple

KEPT = re.compile("([¼-¾⅐-⅞]|[²³¹⁰⁴-⁾]+)")  # NFKC would make 11/2 of 1½, and 102 of 10²
LOOKALIKES = str.maketrans("−–—‐‑⁄∕÷。、【】〔〕⟨⟩〈〉〜", "-----///.,[][][][]~", "$'\"‘’“”`")

# An exponent has at most three digits: Fraction would write out all of 1e999999999.
DECIMAL = r"(?P<digits>\d(?:_?\d)*(?:\.(?!\.)\d*)?|\.\d+)"
POWER = r"[-+]?\d{1,3}(?!\d)"
TIMES_TEN = r" ?(?:[×x*·]|\\times|\\cdot) ?10\^"
EXPONENT = rf"(?:(?:e|{TIMES_TEN})(?P<power>{POWER}|[{{(]{POWER}[)}}]))?"
STAR = r"(?:\^?\*(?=[_\d]* ?(?:[=≈:<>≤≥∈,)]|$))|\^\{\*\})?"  # as in b* = 1, but not x*2
INDEX = r"(?:_?\d{1,9}|_?[\[{]\d{1,9}[\]}]|\^\{\(\d{1,9}\)\}|\^\(\d{1,9}\))?"
SPELLINGS = {
    " ": r"\s+|\\(?:left|right|bigg?[lr]?|q?quad|(?:text|display)style|math\w+|boldsymbol|vec)\b"
    r"|\\(?:begin|end)\{\w+\}|\\[\\,;!: ]|&|\{\}"
    r"|\^?(?:⊤|\{?\\top\}?)|(?<=[)\]]) ?[.^]?(?:t\b|\{t\})"
    r"|(?:from|between)\b|从",
    "vulgar": r"\d{0,9}[¼-¾⅐-⅞]",
    "number": DECIMAL + EXPONENT,
    "√": r"\\?sqrt|√|根号",
    "frac": r"\\[dt]?frac",
    "+": r"\+",
    "-": "-",
    "^": r"\^|\*\*",
    "*": r"[*×·⋅]|\\cdot|\\times",
    "/": "/",
    "(": r"\\?[(\[{]",
    ")": r"\\?[)\]}]",
    ",": r"[,;和与及]|and\b",
    "≤": r"<=?|[≤⩽≦]|\\leq?(?![a-z])",
    "≥": r">=?|[≥⩾≧]|\\geq?(?![a-z])",
    "=": r"[=≈:∈]|\\approx|\\?in\b",
    "to": r"to\b|\.\.+|[~到至]",
    "name": rf"\\?(?P<letters>[^\W\d_¼-¾⅐-⅞]+|∞){STAR}(?P<index>{INDEX}){STAR}",
    "other": ".",
}
KINDS = {f"kind{k}": kind for k, kind in enumerate(SPELLINGS)}
TOKEN = re.compile("|".join(f"(?P<{group}>{SPELLINGS[kind]})" for group, kind in KINDS.items()))


class Token(NamedTuple):
    kind: str  # a key of SPELLINGS
    text: str
    spaced: bool = False  # a space comes before it
    # Of a number:
    value: Fraction = Fraction(0)
    half_unit: Fraction = Fraction(0)  # of a decimal's last place; 0 for any other number
    digits: int = 0  # the significant ones
    is_float: bool = False  # it was a Python float, and not text
    # Of a name, such as α₁:
    letters: str = ""
    subscript: int | None = None


def plain(text: str) -> str:
    """Respell a text in lower case and the usual characters: "１０²" becomes "10^{2}"."""
    parts = KEPT.split(text)
    for k, part in enumerate(parts):
        if k % 2 == 0:
            parts[k] = unicodedata.normalize("NFKC", part)
        elif not unicodedata.decomposition(part[0]).startswith("<fraction>"):
            parts[k] = "^{" + unicodedata.normalize("NFKC", part) + "}"
    return " ".join("".join(parts).translate(LOOKALIKES).lower().split())


def tokenise(text: str) -> list[Token]:
    tokens, spaced = [], False
    for match in TOKEN.finditer(re.sub(r"(?<!\.)\.$", "", plain(text))):
        kind = KINDS[str(match.lastgroup)]
        if kind != " ":
            tokens.append(token_of(kind, match)._replace(spaced=spaced))
        spaced = kind == " "
    return tokens


def token_of(kind: str, match: re.Match[str]) -> Token:
    text = match[0]
    if kind == "number":
        return decimal(text, match["digits"], int((match["power"] or "0").strip("{()}")))
    if kind == "vulgar":
        part = Fraction(unicodedata.numeric(text[-1])).limit_denominator(10)
        return Token("number", text, value=int(text[:-1] or 0) + part)
    if kind == "name":
        index = re.sub(r"\D", "", match["index"])
        return Token(kind, text, letters=match["letters"], subscript=int(index) if index else None)
    return Token(kind, text)


def decimal(text: str, digits: str, power: int = 0) -> Token:
    whole, _, places = digits.replace("_", "").partition(".")
    unit = Fraction(10) ** (power - len(places))
    return Token(
        "number",
        text,
        value=int(whole + places) * unit,
        half_unit=unit / 2 if places or power else Fraction(0),
        digits=len((whole + places).lstrip("0")),
    )


def with_depth(tokens: list[Token]) -> Iterator[tuple[int, Token]]:
    """Give each token the number of brackets round it. A bracket is outside its own pair."""
    depth = 0
    for token in tokens:
        depth -= token.kind == ")"
        yield depth, token
        depth += token.kind == "("


def split(tokens: list[Token], kinds: Collection[str]) -> list[list[Token]]:
    """Cut at each token of these kinds that is outside all brackets."""
    pieces: list[list[Token]] = [[]]
    for depth, token in with_depth(tokens):
        if depth == 0 and token.kind in kinds:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return pieces


def bracket_groups(tokens: list[Token]) -> list[list[Token]] | None:
    """Return what each outer pair of brackets holds, if there are only commas between them."""
    groups: list[list[Token]] = []
    for depth, token in with_depth(tokens):
        if depth > 0:
            groups[-1].append(token)
        elif depth < 0 or token.kind not in ("(", ")", ","):
            return None
        elif token.kind == "(":
            groups.append([])
    kinds = [token.kind for token in tokens]
    return groups if groups and kinds.count("(") == kinds.count(")") else None


def unbracketed(tokens: list[Token]) -> list[Token]:
    """Take off one pair of brackets, if it is round them all."""
    groups = bracket_groups(tokens)
    return groups[0] if groups and len(groups) == 1 else tokens

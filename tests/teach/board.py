"""Read printed TeX as a student would, and work out what it says. Shares no code with svmlib."""

import math
import re
from fractions import Fraction

import numpy as np

RELATIONS = r"(=|\\approx|\\le\b|\\ge\b|<|>)"
LAYOUT = r"\\(?:left|right|big|Big|textstyle|qquad)\b|\\(?:begin|end)\{aligned\}|&|\{\}"
TOKEN = r"\d+(?:\.\d+)?|\\[a-zA-Z]+|\S"
STOPS = {"+", "-", ")", "}", ",", r"\rVert", None}


def statements(markdown):
    """Yield each formula, with the lines that continue it joined on."""
    for block, inline in re.findall(r"\$\$(.+?)\$\$|\$(.+?)\$", markdown, flags=re.DOTALL):
        text = re.sub(r"\\\\\n&(?=\\qquad| ?=| ?\\approx)", " ", block or inline)
        text = text.replace(", & ", r", \quad ")
        for row in re.sub(LAYOUT, " ", text).split("\\\\"):
            row = re.sub(
                r"^.*(?::|\\text\{s\.t\.\}|\\min_\S+( b, \\xi\}| b\})?) \\quad", "", row.strip()
            )
            yield from (part.strip() for part in row.split(r", \quad"))


def sides(statement):
    """Split into the expressions and the relations between them."""
    parts = re.split(RELATIONS, statement)
    return parts[::2], parts[1::2]


def evaluate(text, names):
    tokens = re.findall(TOKEN, text.replace(r"\lVert w \rVert^2", "N").replace(r"\dfrac", r"\frac"))
    reader = Reader(tokens, names)
    result = reader.sum()
    assert reader.peek() is None, text
    return result


class Reader:
    """Recursive descent. `names` maps a symbol to its number, array or function."""

    def __init__(self, tokens, names):
        self.tokens, self.at, self.names = tokens, 0, dict(names)

    def peek(self, ahead=0):
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else None

    def take(self, expected=None):
        token = self.peek()
        assert token is not None and expected in (None, token), self.tokens  # noqa: PT018
        self.at += 1
        return token

    def skip(self, token):
        found = self.peek() == token
        self.at += found
        return found

    def sum(self):
        result = 0
        while True:
            sign = -1 if self.skip("-") else 1
            self.skip("+")
            result = result + sign * self.product()
            if self.peek() not in ("+", "-"):
                return result

    def product(self):
        result = self.power()
        while self.peek() not in STOPS:
            self.skip(r"\cdot") or self.skip(r"\times")
            result = np.dot(result, self.power())
        return result

    def power(self):
        base = self.atom()
        if not self.skip("^"):
            return base
        if self.peek(1) == "(":  # x^{(k)} is a coordinate
            return base[int(self.atom()) - 1]
        return base ** int(self.atom())

    def bracket(self, closing):
        items = [self.sum()]
        while self.skip(","):
            items.append(self.sum())
        self.take(closing)
        return items

    def atom(self):
        token = self.take()
        if token[0].isdigit():
            return Fraction(token)
        if token in ("(", "{"):
            items = self.bracket(")" if token == "(" else "}")
            return items[0] if len(items) == 1 else np.array(items, dtype=object)
        if token == r"\frac":
            return self.atom() / self.atom()
        if token == r"\sqrt":
            return math.sqrt(self.atom())
        if token == r"\max":
            self.take("(")
            return max(self.bracket(")"))
        if token == r"\lVert":
            (inside,) = self.bracket(r"\rVert")
            return math.sqrt(np.dot(inside, inside))
        if token == r"\sum":
            self.take("_")
            index, start, result = self.take(), self.at, 0
            for k in range(len(self.names["y_"])):
                self.at, self.names[index] = start, k + 1
                result = result + self.product()
            del self.names[index]
            return result
        if self.skip("_"):
            return self.names[f"{token}_"][int(self.atom()) - 1]
        if callable(meaning := self.names[token]):
            self.take("(")
            return meaning(*self.bracket(")"))
        return meaning

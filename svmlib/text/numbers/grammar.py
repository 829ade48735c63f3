"""The grammar of typed numbers, and its parser. It reads each token once.

    entries := sum, then more after a comma or a space
    sum     := product, then more after + or −
    product := factor, then more after × or /, or side by side as in 2√2
    factor  := an optional sign, an atom, and an optional ^ with a factor
    atom    := a number | a letter | √ atom | \\frac atom atom | ( entries )

Brackets may hold a vector, so each rule gives a list of sums. A number is a list of one.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from svmlib.text.numbers import terms
from svmlib.text.numbers.terms import CONSTANT, BadNumber, Sum, Term
from svmlib.text.numbers.tokens import Token

MOST_NESTED = 20  # brackets, roots, fractions and powers, one inside another
END = Token("end", "")
Vector = list[Sum]


@dataclass
class Parser:
    tokens: list[Token]
    # Whether every space parts two entries, as in "[1 1/2]". Otherwise that is one and a half.
    spaces_part: bool = False
    letters: Mapping[str, str] = field(default_factory=dict)  # each spelling, with its letter
    radius_of: Callable[[Token], Fraction] = lambda token: Fraction(0)
    at: int = 0
    depth: int = 0

    def read(self) -> list[Vector]:
        """Return the outermost entries."""
        entries = self.entries()
        if self.peek() is not END:
            raise BadNumber("typed.brackets")
        return entries

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else END

    def take(self) -> Token:
        self.at += 1
        return self.peek(-1)

    def entries(self) -> list[Vector]:
        entries = []
        while (token := self.peek()).kind not in (")", "end"):
            if token.kind == ",":
                self.take()
                continue
            entries.append(self.sum())
            if not self.peek().spaced and self.peek().kind not in (",", ")", "end"):
                raise BadNumber("typed.unexpected", text=self.peek().text)
        return entries

    def sum(self) -> Vector:
        total = self.product()
        while (sign := self.peek()).kind in ("+", "-"):
            if sign.spaced and (self.spaces_part or not self.peek(1).spaced):
                break  # it is the sign of the next entry, as in "1 -2"
            self.take()
            other = self.product()
            if len(other) != len(total):
                raise BadNumber("typed.vectors")
            other = other if sign.kind == "+" else list(map(terms.negated, other))
            total = list(map(terms.added, total, other))
        return total

    def product(self) -> Vector:
        product, has_divided = self.factor(), False
        while True:
            token = self.peek()
            is_beside = token.kind in ("√", "(", "name") and not (token.spaced and self.spaces_part)
            if token.kind in ("*", "/"):
                self.take()
            elif not is_beside:
                return product
            other = self.factor()
            # 1/2√2 and 1/2/3 can be grouped in two ways. 1/2(1, 1) and 1/2x cannot.
            if has_divided and token.kind != "*" and len(other) == 1 and terms.is_number(other[0]):
                raise BadNumber("typed.grouping")
            has_divided = token.kind == "/"
            if has_divided:
                product = [terms.divided(entry, only(other)) for entry in product]
            else:
                single, vector = sorted([product, other], key=len)
                product = [terms.multiplied(only(single), entry) for entry in vector]

    def factor(self) -> Vector:
        sign = self.take().kind if self.peek().kind in ("+", "-") else "+"
        factor = self.nested(self.atom)
        if self.peek().kind == "^":
            self.take()
            factor = [terms.raised(only(factor), only(self.nested(self.factor)))]
        return factor if sign == "+" else list(map(terms.negated, factor))

    def nested(self, rule: Callable[[], Vector]) -> Vector:
        if self.depth > MOST_NESTED:
            raise BadNumber("typed.too_deep", most=MOST_NESTED)
        self.depth += 1
        found = rule()
        self.depth -= 1
        return found

    def atom(self) -> Vector:
        token = self.take()
        match token.kind:
            case "number":
                return [{CONSTANT: self.number(token)}]
            case "name" if (name := f"{token.letters}{token.subscript or ''}") in self.letters:
                return [{self.letters[name]: Term(Fraction(1))}]
            case "√":
                return [terms.rooted(only(self.nested(self.atom)))]
            case "frac":
                top, bottom = only(self.nested(self.atom)), only(self.nested(self.atom))
                return [terms.divided(top, bottom)]
            case "(":
                inside = [entry for vector in self.entries() for entry in vector]
                if self.take().kind != ")" or not inside:
                    raise BadNumber("typed.brackets")
                return inside
            case "end":
                raise BadNumber("typed.unfinished")
        raise BadNumber("typed.unexpected", text=token.text)

    def number(self, token: Token) -> Term:
        """Read 2 or 0.5, or a whole number and its fraction, as in 1 1/2."""
        top, slash, bottom = self.peek(), self.peek(1), self.peek(2)
        is_mixed = (
            slash.kind == "/"
            and not self.spaces_part
            and (self.at < 2 or self.tokens[self.at - 2].kind not in ("/", "√", "^"))
            and all(part.text.isdecimal() for part in (token, top, bottom))
            and token.value > 0
            and 0 < top.value < bottom.value
        )
        if not is_mixed:
            return Term(token.value, self.radius_of(token), token=token)
        self.at += 3
        return Term(token.value + top.value / bottom.value)


def only(vector: Vector) -> Sum:
    if len(vector) > 1:
        raise BadNumber("typed.vectors")
    return vector[0]

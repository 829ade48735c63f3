"""Read the equation of a hyperplane, at any scale."""

from contextlib import suppress
from fractions import Fraction

from svmlib.teach.marking.readers.numbers import Typed, rounding_rule, tokens_of, typed
from svmlib.text.names import coordinate
from svmlib.text.numbers.reading import WrongCount, read_sums
from svmlib.text.numbers.terms import CONSTANT, BadNumber, Sum, Term, added, negated
from svmlib.text.numbers.tokens import Token, split

ZERO = [Token("number", "0")]


def read_line(name: str, value: object, size: int, symbol: str = "x") -> list[Typed]:
    """Return the coefficient of each of `size` coordinates, and the constant, of "… = 0"."""
    letters = {f"{symbol}{k + 1}": str(k) for k in range(size)}
    if size <= 3 and symbol == "x":
        letters |= {letter: str(k) for k, letter in enumerate("xyz"[:size])}
    tokens = tokens_of(name, value, size + 1)
    rule = rounding_rule(tokens)
    wrong_shape = BadNumber(
        "typed.not_a_line",
        letters=", ".join(coordinate(k, size, symbol) for k in range(min(size, 6))),
        example=" + ".join(f"{symbol}{k + 1}" for k in range(min(size, 2))) + " = 3",
    )

    def equation(*sides: list[Token]) -> list[Typed]:
        totals: list[Sum] = []
        for radius_of in (rule, lambda token: token.half_unit):
            try:
                left, right = (read_sums(side, 1, letters, radius_of)[0] for side in sides)
            except (WrongCount, BadNumber) as error:
                is_precise = isinstance(error, BadNumber) and error.key != "typed.unexpected"
                raise error if is_precise else wrong_shape from None
            totals.append(added(left, negated(right)))
        names = [*map(str, range(size)), CONSTANT]
        numbers = [typed(*(total.get(key, Term(Fraction(0))) for total in totals)) for key in names]
        if all(number.fits(0) for number in numbers[:-1]):
            raise wrong_shape
        return numbers

    *earlier, left, right = sides_of(tokens)
    line, others = equation(left, right), []
    for side in earlier:
        with suppress(BadNumber):  # a side such as "w·x + b" only names the next one
            others.append(equation(side, right))
    if not all(is_same_line(line, other) for other in others):
        raise wrong_shape
    return line


def is_same_line(line: list[Typed], other: list[Typed]) -> bool:
    """Whether one is a multiple of the other, to the digits that each was typed with."""
    pairs = list(zip(line, other, strict=True))
    a, b = max(pairs, key=lambda pair: abs(pair[0].value))
    return all(
        abs(p.value * b.value - q.value * a.value) <= product_radius(p, b) + product_radius(q, a)
        for p, q in pairs
    )


def product_radius(a: Typed, b: Typed) -> Fraction:
    return abs(a.value) * b.radius + abs(b.value) * a.radius + a.radius * b.radius


def sides_of(tokens: list[Token]) -> list[list[Token]]:
    """Return two sides or more. A lone sum, or "f(x) = …", is set equal to 0."""
    # Nobody means two entries here, so "x1 -x2" is a difference.
    sides = split(
        [token._replace(spaced=token.kind == "number" and token.spaced) for token in tokens], "="
    )
    is_function = len(sides[0]) > 1 and [token.kind for token in sides[0][:2]] == ["name", "("]
    is_formula = is_function and any(token.kind == "name" for token in sides[-1])
    return [sides[-1], ZERO] if len(sides) == 1 or is_formula else sides


def as_equation(numbers: list[Typed], symbol: str = "x") -> str:
    size, text = len(numbers) - 1, ""
    for k, number in enumerate(numbers):
        if number.value:
            amount, letter = number.text.removeprefix("−"), coordinate(k, size, symbol)
            term = amount if k == size else letter if amount == "1" else f"{amount} {letter}"
            text += f" {'−' if number.value < 0 else '+'} {term}"
    return text.removeprefix(" + ").strip() + " = 0"

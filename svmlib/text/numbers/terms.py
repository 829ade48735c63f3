"""Arithmetic on what was typed. The rounding of its decimals is carried along, to first order."""

import math
from fractions import Fraction
from typing import NamedTuple

from svmlib.text import say
from svmlib.text.numbers.tokens import Token

ROOT_DIGITS = 50
MOST_BITS = 10_000  # above or below a fraction's line, so that no step can take long
CONSTANT = ""


class BadNumber(ValueError):
    """Text that cannot be read. Its message is the cause, a sentence from typed.toml."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(say(key, **values))
        self.key = key


class Term(NamedTuple):
    """A number, which stands for all within `radius` of its value."""

    value: Fraction
    radius: Fraction = Fraction(0)
    has_root: bool = False  # so the value is good to ROOT_DIGITS only
    token: Token | None = None  # if it was typed as one number, with or without a sign


# The coefficient of each letter, such as "c" or "x1", and the CONSTANT. A number has only that.
Sum = dict[str, Term]


def computed(value: Fraction, radius: Fraction, *sources: Term) -> Term:
    terms = (*value.as_integer_ratio(), *radius.as_integer_ratio())
    if max(term.bit_length() for term in terms) > MOST_BITS:
        raise BadNumber("typed.too_large")
    return Term(value, radius, any(source.has_root for source in sources))


def is_number(total: Sum) -> bool:
    return total.keys() == {CONSTANT}


def number_in(total: Sum) -> Term:
    if not is_number(total):
        raise BadNumber("typed.not_linear")
    return total[CONSTANT]


def negated(total: Sum) -> Sum:
    return {letter: term._replace(value=-term.value) for letter, term in total.items()}


def added(left: Sum, right: Sum) -> Sum:
    total = left | right
    for letter in left.keys() & right.keys():
        p, q = left[letter], right[letter]
        total[letter] = computed(p.value + q.value, p.radius + q.radius, p, q)
    return total


def multiplied(left: Sum, right: Sum) -> Sum:
    k, total = (number_in(left), right) if is_number(left) else (number_in(right), left)
    return {
        letter: computed(k.value * p.value, abs(k.value) * p.radius + abs(p.value) * k.radius, k, p)
        for letter, p in total.items()
    }


def raised(base: Sum, exponent: Sum) -> Sum:
    p, n = number_in(base), number_in(exponent).value
    if n.denominator != 1:
        raise BadNumber("typed.bad_power")
    if abs(n) * max(term.bit_length() for term in p.value.as_integer_ratio()) > MOST_BITS:
        raise BadNumber("typed.too_large")
    if p.value == 0 and n <= 0:
        raise BadNumber("typed.by_zero")
    slope = n * p.value ** (int(n) - 1)
    return {CONSTANT: computed(p.value ** int(n), abs(slope) * p.radius, p)}


def divided(top: Sum, bottom: Sum) -> Sum:
    return multiplied(top, raised(bottom, {CONSTANT: Term(Fraction(-1))}))


def rooted(total: Sum) -> Sum:
    p = number_in(total)
    if p.value < 0:
        raise BadNumber("typed.negative_root")
    scale = p.value.denominator * 10**ROOT_DIGITS
    root = Fraction(math.isqrt(int(p.value * scale**2)), scale)
    term = computed(root, p.radius / (2 * root or 1), p)
    return {CONSTANT: term._replace(has_root=term.has_root or root**2 != p.value)}

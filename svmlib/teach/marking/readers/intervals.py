"""Read an interval of b, and a b that may be one."""

from itertools import pairwise

from svmlib.teach.marking.readers.entries import statements
from svmlib.teach.marking.readers.numbers import Typed, as_vector, numbers_in, tokens_of
from svmlib.text.numbers.reading import with_decimal_commas
from svmlib.text.numbers.terms import BadNumber
from svmlib.text.numbers.tokens import Token, bracket_groups, split, with_depth

SEPARATOR = Token(",", ";")


def read_b(name: str, value: object) -> list[Typed]:
    """Read one number, or the two ends of an interval."""
    tokens = tokens_of(name, value, 2)
    if any(token.kind in ("≤", "≥", "to") for token in tokens):
        return ends_in(tokens)
    # Two numbers in brackets are an interval. Otherwise one number is preferred, as in "-1,5".
    first, second = (2, 1) if bracket_groups(statements(tokens)[-1].value) else (1, 2)
    try:
        return numbers_in(tokens, first)
    except BadNumber as error:
        if error.key not in ("typed.count_one", "typed.count_numbers"):
            raise
        try:
            return numbers_in(tokens, second)
        except BadNumber:
            return numbers_in(tokens, 1)  # for its message


def read_interval(name: str, value: object) -> list[Typed]:
    """Read the lower and the upper end from a pair, "0 to 1", "0 - 1" or "0 ≤ b ≤ 1"."""
    return ends_in(tokens_of(name, value, 2))


def ends_in(tokens: list[Token]) -> list[Typed]:
    if any(token.kind in ("≤", "≥") for token in tokens):
        return numbers_in(bounds(with_decimal_commas(tokens)), 2)
    tokens = [SEPARATOR if token.kind == "to" else token for token in statements(tokens)[-1].value]
    dashes = [
        k for k, (depth, _) in enumerate(with_depth(tokens)) if is_dash(tokens, k) and not depth
    ]
    if len(dashes) == 1 and len(split(with_decimal_commas(tokens), ",")) == 1:
        tokens[dashes[0]] = SEPARATOR
    return numbers_in(tokens, 2)


def is_dash(tokens: list[Token], k: int) -> bool:
    """A minus after a number, spaced alike on both sides. In "0 -1" it is a sign."""
    if not 0 < k < len(tokens) - 1 or tokens[k].kind != "-":
        return False
    return tokens[k - 1].kind in ("number", ")") and tokens[k].spaced == tokens[k + 1].spaced


def bounds(tokens: list[Token]) -> list[Token]:
    """Turn inequalities about one name into its lower end and its upper end."""
    lower, upper = [], []
    for chain in split(tokens, ","):
        signs = [
            token.kind for depth, token in with_depth(chain) if token.kind in "≤≥" and not depth
        ]
        for sign, sides in zip(signs, pairwise(split(chain, "≤≥")), strict=True):
            less, more = sides if sign == "≤" else sides[::-1]
            if [token.kind for token in more] == ["name"]:
                lower.append(less)
            elif [token.kind for token in less] == ["name"]:
                upper.append(more)
    if len(lower) != 1 or len(upper) != 1:
        raise BadNumber("typed.not_an_interval")
    return [*lower[0], SEPARATOR, *upper[0]]


def as_interval(numbers: list[Typed]) -> str:
    return as_vector(numbers) if len(numbers) == 1 else " ≤ b ≤ ".join(end.text for end in numbers)

"""Read labelled points as a paper prints them.

A line has one label. With brackets, each pair holds a point and the label stands before or after
them all: "(3, 3) +1", "+1: (3, 3), (4, 3)". Without them it is one point and then its label.
"""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.text.numbers.reading import Irrational, fraction, parse
from svmlib.text.numbers.tokens import LOOKALIKES, plain

Coordinates = list[Fraction | float]

MOST_CHARACTERS = 5000  # characters in all
LARGEST_TYPED = 10**305  # so that a number still fits a float
LABELS = {"1": 1, "+1": 1, "+": 1, "-1": -1, "-": -1}
PUNCTUATION = str.maketrans("、[]{}【】〔〕⟨⟩〈〉", ",()()()()()()")

SIGN = r"[-+]?1|[-+]"
GROUP = re.compile(r"\(([^()]*)\)")
TRANSPOSED = re.compile(r"(?<=[)\]]) ?\^?[t⊤]")
# "x_1 =" or "label:" anywhere, or a letter that opens the line, as in "A(3, 3)".
NAME = re.compile(r"(?<![\w.])([^\W\d]+)[{\[]?(\d{0,6})[}\]]? ?[=:]|^([a-z])_?(\d{0,6})(?=[ (,])")
# Brackets and spaces part points and coordinates here, so a number is first freed of its own.
ONE_WORD = [
    (re.compile(r"(?:\\?sqrt|√) ?[({]([\d.]+)[)}]"), r"√\1"),
    (re.compile(r"\\[dt]?frac\{(-?[\d.√]+)\}\{(√?[\d.]+)\}"), r"\1/\2"),
    (re.compile(r" ?/ ?(?:\(([\d.√]+)\))?"), r"/\1"),
]
LABEL_WORDS = ("y", "label", "class")
# "y = +1, …", "+1: …", or a sign before brackets that end the line.
LABEL_FIRST = re.compile(
    rf"(?:{'|'.join(LABEL_WORDS)})[_{{\d}}]* ?[=:] ?({SIGN})(?=[ ,;:(])[,;:]?"
    rf"|({SIGN}) ?:|([-+]) ?(?=[(\[{{].*[)\]}}]$)"
)


class TypedLine(NamedTuple):
    place: int  # counting from 1
    points: list[list[str]]
    label: str
    label_first: bool
    first_word: str  # as typed, in a row without brackets; otherwise ""
    numbers: list[int]  # of the points, where they have names such as x₃


def read_labelled(text: str) -> tuple[list[Coordinates], list[int]]:
    if len(text) > MOST_CHARACTERS:
        raise ValueError(say("site.paper_too_long", limit=MOST_CHARACTERS))
    lines = [read_line(k, line) for k, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not lines:
        raise ValueError(say("site.paper_empty"))
    if labels_are_in_doubt(lines):
        raise ValueError(say("site.paper_which_label"))
    rows, size = [], len(lines[0].points[0])
    for line in lines:
        name = say("site.paper_line", line=line.place)
        for point in line.points:
            rows.append(([read_number(name, word) for word in point], LABELS[line.label]))
            if len(point) != size:
                values = {"line": line.place, "found": len(point), "expected": size}
                raise ValueError(say("site.paper_ragged", **values))
    rows = [rows[i] for i in order_by_name(lines)]
    return [x for x, _ in rows], [sign for _, sign in rows]


def read_number(name: str, text: str) -> Fraction | float:
    try:
        value = parse(text)
    except ValueError:
        raise ValueError(say("site.paper_not_a_number", name=name, text=shorten(text))) from None
    if abs(value) > LARGEST_TYPED:
        raise ValueError(say("site.paper_number_too_large", name=name, text=shorten(text)))
    # A decimal stays one, so that the working writes it as it was typed.
    is_decimal = "." in text and fraction(float(value)) == value
    return float(value) if is_decimal or isinstance(value, Irrational) else value


def read_line(place: int, typed: str) -> TypedLine:
    text = tidy(typed)
    opening = LABEL_FIRST.match(text)
    rest = text[opening.end() :] if opening else text
    body = plain(NAME.sub(" ", rest)).translate(PUNCTUATION).strip(" ,;")
    if opening:
        label = "".join(opening.groups(""))
        body = f"{label} {body}" if "(" in body else f"{label} ({body})"
    # One pair of brackets may hold a whole row, but "x = (3, 1)" is a point that lacks its label.
    elif text.startswith(("(", "[", "{")) and GROUP.fullmatch(body):
        body = body[1:-1].strip()
    elif (found := re.fullmatch(rf"(.+)\(({SIGN})\)", body)) and found[1].strip() not in LABELS:
        body = f"{found[1]} {found[2]}"  # "(3, 3) (+1)"

    bare = "(" not in body
    parts = split_row(body) if bare else split_bracketed(body)
    if parts is None:
        raise ValueError(say("site.paper_no_label", line=place, text=shorten(typed.strip(), 40)))
    groups, label, label_first = parts
    if any(map(mixes_separators, groups)) or (bare and has_decimal_comma(body)):
        raise ValueError(say("site.paper_commas", line=place))
    points = [words(group) for group in groups]
    first_word = words(text)[0] if bare else ""
    return TypedLine(
        place, points, label, label_first, first_word, point_numbers(place, text, points)
    )


def tidy(line: str) -> str:
    # Normalising these too would make 11/2 of 1½, and 102 of 10².
    parts = re.split("([¼-¾⅐-⅞²³¹⁰⁴-⁹])", re.sub("[$'\"‘’“”]", "", line))
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    text = " ".join("".join(parts).translate(LOOKALIKES).lower().split())
    for spread_out, one_word in ONE_WORD:
        text = spread_out.sub(one_word, text)
    return TRANSPOSED.sub("", text).rstrip(" ,;.")


def words(text: str) -> list[str]:
    return re.findall(r"[^ ,;]+", text)


def split_row(body: str) -> tuple[list[str], str, bool] | None:
    """Return what `split_bracketed` does, for coordinates and then a label."""
    *coordinates, label = words(body) or [""]
    counted = re.match(r"\d+\. [^.]*$", body)  # "1. 3 3 +1" opens with the number of its line
    if label not in LABELS or not coordinates or counted:
        return None
    return [body.rstrip(" ,;").removesuffix(label)], label, False


def split_bracketed(body: str) -> tuple[list[str], str, bool] | None:
    """Return each point's text, the label and whether it came first; None if that is unclear."""
    pieces = GROUP.split(body)
    groups = pieces[1::2]
    outside = [words(re.sub("[()]", " ", piece)) for piece in pieces[::2]]
    labels = outside[0] + outside[-1]
    if not groups or any(outside[1:-1]) or len(labels) != 1 or labels[0] not in LABELS:
        return None
    least = 1 if len(groups) == 1 else 2  # "(1/2) (1/3) +1" may be one point or two
    if any(len(words(group)) < least for group in groups):
        return None
    return groups, labels[0], bool(outside[0])


def mixes_separators(point: str) -> bool:
    """As two points do in "3 3; 4 3", and two decimals in "1,5, 2,5"."""
    separators = re.findall(r"[ ,;]+", point.strip(" ,;"))
    kinds = {separator.strip() for separator in separators}
    return len(kinds) > 1 or (", " in separators and bool(re.search(r"\d,\d", point)))


def has_decimal_comma(row: str) -> bool:
    """As "1,5 +1" may."""
    return bool(re.search(r"\d,\d", row) and re.search(r"\d[; ] ?[-+]?\d", row))


def point_numbers(place: int, text: str, points: list[list[str]]) -> list[int]:
    """Numbered names are those of the line's points, or else those of one point's coordinates."""
    of_x: list[int] = []
    of_y: list[int] = []
    for name, number, letter, its_number in NAME.findall(text):
        if number or its_number:
            is_label = (name or letter).rstrip("_") in LABEL_WORDS
            (of_y if is_label else of_x).append(int(number or its_number))
    if len(of_x) == len(points) and of_y in ([], of_x):
        return of_x
    if len(of_x) > 1 and of_x == list(range(1, len(points[0]) + 1)):
        return of_y
    if of_x or len(of_y) not in (0, len(points)):
        raise ValueError(say("site.paper_line_names", line=place))
    return of_y


def labels_are_in_doubt(lines: list[TypedLine]) -> bool:
    if len(lines[0].points[0]) == 1 and len({line.label_first for line in lines}) > 1:
        return True  # "2 (+1)" beside "-1 (+1)"
    # In "+1 3 1", the plus suggests that the first column holds the labels.
    rows = [line for line in lines if line.first_word]
    firsts, lasts = {row.first_word for row in rows}, {row.label for row in rows}
    return firsts <= LABELS.keys() and bool(firsts & {"+", "+1"}) and not lasts & {"+", "+1"}


def order_by_name(lines: list[TypedLine]) -> list[int]:
    """The working calls the points x₁, x₂, …, so a point that is named x₃ must come third."""
    numbers: list[int] = []
    for line in lines:
        numbers += line.numbers or range(len(numbers) + 1, len(numbers) + len(line.points) + 1)
    if sorted(numbers) != list(range(1, len(numbers) + 1)):
        found = shorten(", ".join(map(str, numbers)), 40)
        raise ValueError(say("site.paper_names", found=found, count=len(numbers)))
    return sorted(range(len(numbers)), key=numbers.__getitem__)

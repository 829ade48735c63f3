"""What one cell holds: a number, a word or nothing."""

import math
import re
import unicodedata

Cell = str | float  # a workbook's numbers arrive as numbers, with no spelling to doubt
Column = str | int

NO_LABEL = {"", "na", "n/a", "#n/a", "nan", "<na>", "null", "?", "缺失"}
NO_NUMBER = NO_LABEL | {"none", "-", "--", "–", "—", "."}  # "none" and "-" can name a class
SURE_LABEL_NAMES = {"label", "labels", "target", "标签"}
LABEL_NAMES = SURE_LABEL_NAMES | {"y", "class", "category", "species", "类别", "分类"}
LABEL_NAMES |= {"outcome", "diagnosis", "survived"}

NUMBER = r"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:{group}\d{{3}})+)(?:{mark}\d*)?|{mark}\d+)(?:e[+-]?\d+)?"
WITH_POINT = re.compile(NUMBER.format(mark=r"\.", group="[, '’]"))
WITH_COMMA = re.compile(NUMBER.format(mark=",", group="[. '’]"))
FROM_POINT, FROM_COMMA = str.maketrans("", "", ", '’"), str.maketrans(",", ".", ". '’")


def fold(cell: object) -> str:
    """Return the text without its differences of case, spacing and character width."""
    text = str(cell)
    if not text.isascii():
        text = re.sub("[\u200b-\u200f\ufeff]", "", unicodedata.normalize("NFKC", text))
        text = re.sub("[−–](?=[0-9.,]|$)", "-", text)
    return " ".join(text.casefold().split())


def readings(cell: Cell) -> tuple[float | None, float | None]:
    """Return the cell's value if the decimal mark is a point, and if it is a comma."""
    if not isinstance(cell, str):
        return cell, cell
    if not cell.isascii() and len(cell) > 1 and any(c.isnumeric() > c.isdecimal() for c in cell):
        return None, None  # folding would make 102 of 10²
    text, exponent = fold(cell), ""
    if text.endswith("%") and "e" not in text:
        text, exponent = text[:-1].rstrip(), "e-2"
    point = float(text.translate(FROM_POINT) + exponent) if WITH_POINT.fullmatch(text) else None
    comma = float(text.translate(FROM_COMMA) + exponent) if WITH_COMMA.fullmatch(text) else None
    return (None, None) if math.isinf(point or comma or 0) else (point, comma)


def is_number(cell: Cell) -> bool:
    return readings(cell) != (None, None)


def is_word(cell: Cell) -> bool:
    return not is_number(cell) and fold(cell) not in NO_NUMBER


def key(cell: Cell) -> Cell:
    """Return what the spellings of one value share."""
    return next((value for value in readings(cell) if value is not None), fold(cell))

"""Split delimited text into a grid of cells."""

import csv
import io
import re
from itertools import islice

import pandas as pd

from svmlib.datasets.reader.cells import is_number
from svmlib.datasets.reader.limits import check_shape
from svmlib.text import say

SEPARATORS = "\t;|,，； "  # the later, the likelier to occur inside a cell
SPACES = re.compile(r"[^\S\n]+")


def is_glued(cell: str) -> bool:
    """Whether a wrong separator has left several numbers, or a number and a separator, in one."""
    pieces = re.split(r"[,;\s]+", cell.strip())
    return (
        len(pieces) > 1
        and is_number(pieces[0])
        and not is_number(cell)
        and (all(is_number(piece) for piece in pieces if piece))
    )


def find_separator(lines: list[str]) -> str:
    sample = [line[:2000] for line in islice(filter(str.strip, lines), 200)]
    sample = sample[len(sample) // 2 :]  # clear of any title
    splitting = []
    for separator in SEPARATORS:
        tidy = [SPACES.sub(" ", line) if separator == " " else line for line in sample]
        rows = [next(csv.reader([line.strip(" ")], delimiter=separator)) for line in tidy]
        rows = [row for row in rows if len(row) > 1]
        if 2 * len(rows) < len(sample) or not rows:
            continue
        clean = sum(any(map(is_number, row)) and not any(map(is_glued, row)) for row in rows)
        if 2 * clean >= len(rows):
            return separator
        splitting.append(separator)
    if not splitting:
        raise ValueError(say("read.one_column"))
    return splitting[0]


def is_aligned(lines: list[str]) -> bool:
    """Whether runs of tabs only line the columns up: rows differ in tabs but not in values."""
    rows = [line.strip() for line in lines if "\t" in line.strip()]
    tabs = {row.count("\t") for row in rows}
    return len(tabs) > 1 and len({len(re.findall("\t+", row)) for row in rows}) == 1


def read_delimited(text: str) -> tuple[pd.DataFrame, str]:
    """Return the cells, indexed by their rows in a spreadsheet, and the separator."""
    # NumPy writes its header as a comment.
    text = re.sub(r"(?m)^#+ +(?=[^\W\d])", "", text)
    lines = text.split("\n")
    separator = find_separator(lines)
    if separator == "\t" and is_aligned(lines):
        lines = [re.sub("\t+", "\t", line) for line in lines]
    if separator == " ":
        lines = [SPACES.sub(" ", line).strip() for line in lines]
    width = max(line.count(separator) for line in lines) + 1
    check_shape(len(lines), width)
    if not separator.isascii():
        lines, separator = [line.replace(separator, ",") for line in lines], ","
    try:
        grid = pd.read_csv(
            io.StringIO("\n".join(lines)),
            sep=separator,
            names=range(width),
            index_col=False,
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
        )
    except pd.errors.ParserError:
        row = next((i for i, line in enumerate(lines, 1) if line.count('"') % 2), len(lines))
        raise ValueError(say("read.open_quote", row=row)) from None
    grid.index += 1
    # A download that stopped leaves a short last row with no line end.
    last, before = lines[-1], [line.count(separator) for line in lines[-6:-1] if line]
    if (
        last.strip()
        and last.count(separator) < min(before, default=0)
        and is_number(grid.iat[-1, 0])
    ):
        raise ValueError(say("read.cut_off", row=len(grid)))
    return grid.map(str.strip).astype(object), separator

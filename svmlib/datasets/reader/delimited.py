"""Split delimited text into a grid of cells."""

import csv
import io
import re
from statistics import median_low

import pandas as pd

from svmlib.datasets.reader.cells import is_number
from svmlib.datasets.reader.limits import check_shape
from svmlib.text import say

SEPARATORS = "\t;|,，； "  # the later, the likelier to occur inside a cell
SPACES = re.compile(r"[^\S\n]+")
COMMENT = "\ue000"  # stands for "# " while a line is split, so as not to be a cell of its own


def split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[:100_000].strip(" ")], delimiter=separator))


def is_glued(cell: str) -> bool:
    """Whether a wrong separator has left several numbers, or a number and a separator, in one."""
    pieces = re.split(r"[,;\s]+", cell.strip())
    return is_number(pieces[0]) and not is_number(cell) and all(is_number(p) for p in pieces if p)


def find_separator(lines: list[str]) -> str:
    sample = [line[:2000] for line in lines if line.strip()][:200]
    sample = sample[len(sample) // 2 :]  # clear of any title
    splitting = []
    for separator in SEPARATORS:
        tidy = [SPACES.sub(" ", line) if separator == " " else line for line in sample]
        rows = [row for line in tidy if len(row := split(line, separator)) > 1]
        if rows and 2 * len(rows) >= len(sample):
            clean = sum(any(map(is_number, row)) and not any(map(is_glued, row)) for row in rows)
            if 2 * clean >= len(rows):
                return separator
            splitting.append(separator)
    if not splitting:
        raise ValueError(say("read.one_column"))
    return splitting[0]


def check_quotes(text: str, separator: str, usual: int) -> None:
    """Refuse a quoted cell that has no end, or that holds a row, as one between two dittos does."""
    for match in re.finditer(rf'(?<![^{separator}\n]) *+"((?:[^"]+|"")*+)("?)', text):
        pieces = re.split(f"[{separator}\n]", match[1]) if "\n" in match[1] else []
        if not match[2] or (match[1].count(separator) >= usual and any(map(is_number, pieces))):
            raise ValueError(say("read.open_quote", row=text.count("\n", 0, match.start()) + 1))


def read_delimited(text: str) -> tuple[pd.DataFrame, str, pd.Index]:
    """Return the cells, indexed by their rows in a spreadsheet, the separator and the comments."""
    # A comment may be the header, as NumPy writes it. In "# of rooms" the sign is a word.
    lines = re.sub(r"(?m)^#+ +(?![Oo]f )(?=[^\W\d])", COMMENT, text).rstrip("\n").split("\n")
    separator = find_separator(lines)
    # Runs of tabs only line the columns up if the rows differ in tabs but not in values.
    runs = [re.findall("\t+", line.strip()) for line in lines if "\t" in line.strip()]
    if separator == "\t" and len({len("".join(r)) for r in runs}) > len(set(map(len, runs))) == 1:
        lines = [re.sub("\t+", "\t", line) for line in lines]
    if separator == " ":
        lines = [SPACES.sub(" ", line).strip() for line in lines]
    if not separator.isascii():
        lines, separator = [line.replace(separator, ",") for line in lines], ","
    # R quotes its row numbers, and gives them no heading.
    if len(lines) > 1 and all(re.match(r'"\d+"', line) for line in lines[1:]):
        header, first = (split(line, separator) for line in lines[:2])
        if len(header) == len(first) - 1:
            lines[0] = f'""{separator}{lines[0]}'
    counts = [line.count(separator) for line in lines if line]
    check_shape(len(lines), max(counts) + 1)
    check_quotes(tidy := "\n".join(lines), separator, median_low(counts))
    as_typed = {"dtype": object, "na_filter": False, "skip_blank_lines": False, "low_memory": False}
    columns = {"names": range(max(counts) + 1), "index_col": False, "skipinitialspace": True}
    grid = pd.read_csv(io.StringIO(tidy), sep=separator, **columns, **as_typed)
    grid.index += 1
    # A download that stopped leaves a short last row with no line end.
    short = counts[-1] < min(counts[-6:-1], default=0)
    if short and not text.endswith("\n") and is_number(grid.iat[-1, 0]):
        raise ValueError(say("read.cut_off", row=len(grid)))
    comments = grid.index[grid[0].str.startswith(COMMENT)]
    return grid.map(lambda c: c.replace(COMMENT, "").strip()).astype(object), separator, comments

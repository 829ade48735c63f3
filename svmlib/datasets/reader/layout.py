"""Find the table in a grid of cells: what is a title, what the header and what data."""

from collections import Counter
from itertools import count, pairwise
from typing import Any

import pandas as pd

from svmlib.datasets.reader.cells import LABEL_NAMES, Cell, Column, fold, is_number, is_word, key
from svmlib.datasets.reader.messages import say
from svmlib.text.names import quoted

Row = list[Cell]


class Profile:
    """What the rows of data look like: the columns in use, and how often each value occurs."""

    def __init__(self, grid: pd.DataFrame) -> None:
        full = grid[(grid != "").sum(axis=1) > 1]
        if full.empty:
            raise ValueError(say("read.one_column"))
        lower = full.iloc[len(full) // 2 :]  # clear of the title and the header
        lower = lower.iloc[:: len(lower) // 200 + 1]
        numbers, words = lower.map(is_number).sum(), lower.map(is_word).sum()
        self.numeric = [j for j in grid if numbers[j] and numbers[j] >= words[j]]
        if not self.numeric:
            raise ValueError(say("read.no_numbers"))
        self.used = [j for j in grid if (lower[j] != "").mean() >= 0.5 or j in self.numeric]
        sample = pd.concat([full.iloc[:200], full.iloc[200 :: len(full) // 200 + 1]])
        self.counts = {j: Counter(key(c) for c in sample[j] if c != "") for j in self.used}

    def recurs(self, row: Row, column: int) -> bool:
        return row[column] != "" and self.counts[column][key(row[column])] > 1

    def is_all_names(self, row: Row) -> bool:
        return all(is_word(row[j]) and not self.recurs(row, j) for j in self.used)

    def is_data(self, row: Row, below_names: bool) -> bool:
        numbers = sum(is_number(row[j]) for j in self.numeric)
        words = sum(is_word(row[j]) for j in self.numeric)
        known = any(self.recurs(row, j) for j in self.used if j not in self.numeric)
        if sum(cell != "" for cell in row) < 2 and not known:
            return False
        if not numbers:
            return known and (below_names or not words)
        # A stray word in a first row, or a title such as "Exercise 6"?
        full = all(row[j] != "" for j in self.used)
        alike = numbers >= words and (self.recurs(row, self.used[-1]) or (full and numbers > words))
        return (known or not words or alike) and (below_names or not self.has_numeric_names(row))

    def has_numeric_names(self, row: Row) -> bool:
        """Whether this is a header such as 0,1,2 or 2019,2020,class."""
        if any(self.recurs(row, j) for j in self.used if is_word(row[j])):
            return False
        numbers = [key(row[j]) for j in self.used if is_number(row[j])]
        whole = [x for x in numbers if not isinstance(x, str) and x % 1 == 0]
        rising = len(whole) == len(numbers) and all(a < b for a, b in pairwise(whole))
        positions = whole in (list(range(len(whole))), list(range(1, len(whole) + 1)))
        # Its cell above the labels is none of the classes, of which there are two without it.
        for j in {self.used[0], self.used[-1]}:
            counts = self.counts[j]
            if row[j] == "" or self.recurs(row, j) or len(counts) < 3:
                continue
            few = len(counts) - 1 <= max(2, counts.total() // 5)
            heading = is_word(row[j]) or (positions and j == self.used[-1])
            if fold(row[j]) in LABEL_NAMES or (few and rising and heading):
                return True
        return False


def find_header(
    grid: pd.DataFrame, shape: Profile, spaced: bool, comments: Any
) -> tuple[int | None, int]:
    """Return the header's row, if there is one, and the first row below the titles and header."""
    header, most = None, 0
    for number, *row in grid.itertuples(name=None):
        below_names = most == len(shape.used)
        if shape.is_data(row, below_names):
            following = grid.loc[number + 1 :].head(1).to_numpy().tolist()
            if not below_names and any(map(shape.is_all_names, following)):
                continue  # a title with numbers in it
            if header is None:
                return None, number
            # Rows with no number, such as units or types, may come between the names and the data.
            between = grid.loc[header + 1 : number - 1].map(is_number).any(axis=1)
            return header, min(between.index[between], default=number)
        named = sum(row[j] != "" for j in shape.used)
        filled = sum(cell != "" for cell in row)
        if filled > 1:  # the words of a title or header are not classes
            for j in shape.used:
                shape.counts[j] -= Counter([key(row[j])])
        if spaced:  # any title falls into words, so only an exact fit counts
            short = named == len(shape.used) - 1
            short = short and (row[0] == "" or may_name_rows(grid[0].loc[number + 1 :]))
            fits = filled == named and (named == len(shape.used) or short)
        else:
            fits = named == len(shape.used) or (named > 1 and number + 1 in grid.index)
        if named < len(shape.used) and row[shape.used[-1]] == "":
            fits = fits and not any(map(is_number, row))
        if fits and below_names and header and is_heading(grid, header, number, comments):
            if not spaced:
                continue  # the names come first, and then their units or types
            if not any(map(is_number, row)):  # but here the first may be a title
                raise ValueError(say("read.two_headers", first=header, second=number))
        if fits and named >= most and (filled > 1 or row[shape.used[0]] == ""):
            header, most = number, named
    raise ValueError(say("read.no_numbers"))


def is_heading(grid: pd.DataFrame, row: int, below: int, comments: Any) -> bool:
    """Whether a row that fills every column holds names, and is no title above a later row."""
    cells = [cell for cell in grid.loc[row] if cell != ""]
    adjoins = len(grid.loc[row:below]) == below - row + 1  # no empty row lies between
    words = len(set(cells)) == len(cells) and not any(map(is_number, cells))
    return adjoins and words and row not in comments


def column_names(header: Row) -> list[Column]:
    names: list[Column] = []
    for position, cell in enumerate(header):
        stem = " ".join(str(cell).split())
        copies = (f"{stem} ({k})" if k > 1 else stem for k in count(1))
        names.append(next(name for name in copies if name not in names) or position)
    return names


def find_table(grid: pd.DataFrame, separator: str, comments: Any) -> tuple[pd.DataFrame, list[str]]:
    """Return the named rows of data, and notes on the rest. A workbook has no separator."""
    grid = grid.loc[(grid != "").any(axis=1), (grid != "").any()]
    if grid.empty:
        raise ValueError(say("read.empty"))
    grid = grid.set_axis(range(grid.shape[1]), axis=1)
    shape = Profile(grid)
    header, start = find_header(grid, shape, separator == " ", comments)
    body = grid.loc[start:].drop(comments, errors="ignore")
    while len(body) and (body.iloc[-1, 1:] == "").all() and is_word(body.iat[-1, 0]):
        body = body.iloc[:-1]  # a footnote
    if body.empty:
        raise ValueError(say("read.no_numbers"))
    outside = grid.index.difference(body.index).difference([header] if header else [])
    notes = [say("read.not_data", rows=quoted(outside.tolist()))] if len(outside) else []

    filled = body != ""
    names: Row = grid.loc[header].tolist() if header else [""] * grid.shape[1]
    last = max((j for j in grid if names[j] != ""), default=-1)
    if header and separator and last == shape.used[-1] - 1 and is_row_names(body[0]):
        names, last = ["", *names[:-1]], last + 1  # R gives its row names no heading
    elif not header or not separator:
        last = max([last, *(j for j in grid if 2 * filled[j].sum() > len(body))])
    # Cells have slipped sideways if a row is too long or, with only spaces between, too short.
    uneven = filled.iloc[:, last + 1 :].any(axis=1) | (~filled[last] & (separator == " "))
    if uneven.any():
        found = filled.columns[filled.loc[row := uneven.idxmax()]][-1] + 1
        raise ValueError(say("read.uneven", row=row, found=found, expected=last + 1))

    kept = [j for j in range(last + 1) if names[j] != "" or filled[j].any()]
    numbers = [key(names[j]) for j in kept if is_number(names[j])]
    if numbers and (len(numbers) < 3 or numbers != list(range(len(numbers)))):  # pandas's 0,1,2
        notes.append(say("read.numeric_header", row=header))
    return body[kept].set_axis(column_names([names[j] for j in kept]), axis=1), notes


def may_name_rows(cells: pd.Series) -> bool:
    return cells.is_unique and (all(str(c).isdecimal() for c in cells) or all(map(is_word, cells)))


def is_row_names(cells: pd.Series) -> bool:
    """A few whole numbers in no order may as well be a feature, beside a label with no name."""
    counting = cells.tolist() == [str(i + 1) for i in range(len(cells))]
    return counting or (may_name_rows(cells) and (len(cells) >= 10 or is_word(cells.iloc[0])))

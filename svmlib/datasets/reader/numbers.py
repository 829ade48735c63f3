"""Turn columns of cells into columns of numbers, never silently guessing what 1,234 means."""

import re

import pandas as pd

from svmlib.datasets.reader.cells import Cell, Column, is_word, readings
from svmlib.datasets.reader.messages import say
from svmlib.text.names import quoted

POINT, COMMA = 0, 1  # positions in `readings`
MEASURE = re.compile(r"([$¥￥€£]?) ?[+-]?\d[\d.,]*+ ?(\D{0,12})")  # $5 or 5 kg
ByColumn = dict[Column, str]


class Spellings:
    """The distinct cells of a column, sorted by what they reveal of the decimal mark."""

    def __init__(self, name: Column, cells: pd.Series) -> None:
        self.name, self.cells = name, cells
        self.values = {cell: readings(cell) for cell in cells.unique()}
        self.words: list[Cell] = []
        self.proofs: dict[int, list[Cell]] = {}  # the cells that are numbers with that mark only
        self.doubtful: list[Cell] = []  # 1,234 and 1.234
        for cell, (point, comma) in list(self.values.items()):
            if point is None and comma is None:
                del self.values[cell]
                if is_word(cell):
                    self.words.append(cell)
            elif point is None or comma is None:
                self.proofs.setdefault(POINT if comma is None else COMMA, []).append(cell)
            elif point != comma:
                self.doubtful.append(cell)
        self.numeric = cells.isin(list(self.values)).sum() >= max(1, cells.isin(self.words).sum())

    def has_unit(self) -> bool:
        """Whether the words are all numbers with one unit, so that the column is no mere text."""
        matches = [MEASURE.fullmatch(str(word)) for word in self.words[:200]]
        return len(matches) > 1 and all(matches) and len({m.groups() for m in matches if m}) == 1

    def locate(self, cell: Cell) -> dict[str, object]:
        row = (self.cells == cell).idxmax()
        return {"row": row, "column": quoted([self.name]), "value": quoted([cell])}


def decimal_mark(column: Spellings, elsewhere: set[int], separator: str) -> tuple[int, str]:
    """Return the column's decimal mark, and a note if the column itself does not settle it."""
    if column.words:
        where = column.locate(column.words[0])
        if column.has_unit():
            raise ValueError(say("read.unit", "drop_feature", **where))
        raise ValueError(say("read.stray_word", "drop_feature", **where))
    if len(column.proofs) == 2:
        rare, usual = sorted(column.proofs.values(), key=len)
        raise ValueError(say("read.mixed_marks", other=quoted(usual[:1]), **column.locate(rare[0])))
    holding = [[cell for cell in column.doubtful if sign in str(cell)] for sign in ".,"]
    if column.proofs:
        [(mark, proofs)] = column.proofs.items()
        # Among 0.5 and 2.75, "1,234" may be a slip. Beside 2,500.75 it is a thousand.
        grouped = any(re.search(r"[.,].*[.,]", str(cell)) for cell in proofs)
        if holding[1 - mark] and not grouped:
            raise ValueError(say("read.ambiguous", **column.locate(holding[1 - mark][0])))
        return mark, ""
    if not column.doubtful or (not holding[COMMA] and elsewhere == {POINT}):
        return POINT, ""
    cell = column.doubtful[0]
    # Beside 950, 1.200 may well be a thousand and two hundred, and so it may between semicolons.
    hundreds = any(re.fullmatch(r"[+-]?\d{3}", str(other)) for other in column.values)
    if len(elsewhere) == 1 and not all(holding):
        [mark] = elsewhere
    elif elsewhere or holding[COMMA] or separator == ";" or hundreds:
        raise ValueError(say("read.ambiguous", **column.locate(cell)))
    else:
        mark = POINT
    values = {"number": f"{column.values[cell][mark]:g}", **column.locate(cell)}
    if not holding[mark]:
        return mark, say("read.settled", **values)
    # Only cells copied from a spreadsheet, which come with tabs, keep its thousands separators.
    return mark, say("read.assumed_point", **values) if separator == "\t" and not elsewhere else ""


def convert(cells: pd.DataFrame, separator: str) -> tuple[pd.DataFrame, ByColumn, ByColumn]:
    """Return floats where it can, and faults and remarks, which matter only in a chosen column."""
    columns = {name: cells[name] for name in cells.columns.tolist()}
    spellings = {name: Spellings(name, cells[name]) for name in columns}
    numeric = {
        name: found for name, found in spellings.items() if found.numeric or found.has_unit()
    }
    marks = {mark for column in numeric.values() for mark in column.proofs}
    faults, remarks = {}, {}
    for name, column in numeric.items():
        try:
            mark, remarks[name] = decimal_mark(column, marks, separator)
        except ValueError as fault:
            faults[name] = str(fault)
        else:
            values = {cell: both[mark] for cell, both in column.values.items()}
            columns[name] = cells[name].map(values.get).astype(float)
    return pd.DataFrame(columns), faults, remarks

"""Turn columns of cells into columns of numbers, never guessing what 1,234 means."""

import re
from dataclasses import dataclass

import pandas as pd

from svmlib.datasets.reader.advice import advised
from svmlib.datasets.reader.cells import Cell, Column, is_missing, listed, readings
from svmlib.text import say

POINT, COMMA = 0, 1  # positions in `readings`


@dataclass
class Spellings:
    """The distinct cells of a column, sorted by what they reveal of the decimal mark."""

    name: Column
    cells: pd.Series
    values: dict[Cell, tuple[float | None, float | None]]
    words: list[Cell]
    proofs: dict[int, list[Cell]]  # the cells that are numbers with that mark only
    doubtful: list[Cell]  # 1,234 and 1.234

    @property
    def numeric(self) -> bool:
        numbers = self.cells.isin(list(self.values)).sum()
        return bool(numbers and numbers >= self.cells.isin(self.words).sum())

    def locate(self, cell: Cell) -> dict[str, object]:
        row = (self.cells == cell).idxmax()
        return {"row": row, "column": listed([self.name]), "value": listed([cell])}


def survey(name: Column, cells: pd.Series) -> Spellings:
    found = Spellings(name, cells, {}, [], {}, [])
    for cell in cells.unique():
        point, comma = readings(cell)
        if point is None and comma is None:
            if not is_missing(cell):
                found.words.append(cell)
            continue
        found.values[cell] = point, comma
        if point is None or comma is None:
            found.proofs.setdefault(POINT if comma is None else COMMA, []).append(cell)
        elif point != comma:
            found.doubtful.append(cell)
    return found


def decimal_mark(column: Spellings, elsewhere: set[int], semicolons: bool) -> tuple[int, str]:
    """Return the column's decimal mark, and a note if it took other columns to settle it."""
    if len(column.proofs) == 2:
        rare, usual = sorted(column.proofs.values(), key=len)
        raise ValueError(say("read.mixed_marks", other=listed(usual[:1]), **column.locate(rare[0])))
    holding = [[cell for cell in column.doubtful if sign in str(cell)] for sign in ".,"]
    if column.proofs:
        [(mark, proofs)] = column.proofs.items()
        # Among 0.5 and 2.75, "1,234" may be a slip. Beside 2,500.75 it is a thousand.
        grouped = any(re.search(r"[.,].*[.,]", str(cell)) for cell in proofs)
        if holding[1 - mark] and not grouped:
            raise ValueError(say("read.ambiguous", **column.locate(holding[1 - mark][0])))
        return mark, ""
    if not column.doubtful:
        return POINT, ""
    # Semicolons are the habit of countries that write a thousand as 1.000.
    if not holding[COMMA] and (elsewhere == {POINT} or not (elsewhere or semicolons)):
        return POINT, ""
    cell = column.doubtful[0]
    if len(elsewhere) != 1 or all(holding):
        raise ValueError(say("read.ambiguous", **column.locate(cell)))
    [mark] = elsewhere
    return mark, say("read.settled", number=f"{column.values[cell][mark]:g}", **column.locate(cell))


def convert(
    cells: pd.DataFrame, semicolons: bool
) -> tuple[pd.DataFrame, dict[Column, str], dict[Column, str]]:
    """Return the table with floats where it can, and the faults and remarks by column.

    A fault is kept, not raised, because it matters only if its column is chosen.
    """
    surveys = {name: survey(name, cells[name]) for name in cells.columns.tolist()}
    numeric = {name: column for name, column in surveys.items() if column.numeric}
    marks = {mark for column in numeric.values() for mark in column.proofs}
    columns = {name: cells[name] for name in cells}
    faults, remarks = {}, {}
    for name, column in numeric.items():
        try:
            if column.words:
                raise ValueError(
                    advised(
                        say("read.stray_word", **column.locate(column.words[0])), "drop_feature"
                    )
                )
            mark, remarks[name] = decimal_mark(column, marks, semicolons)
        except ValueError as fault:
            faults[name] = str(fault)
        else:
            values = {cell: both[mark] for cell, both in column.values.items()}
            columns[name] = cells[name].map(values.get).astype(float)
    return pd.DataFrame(columns), faults, remarks

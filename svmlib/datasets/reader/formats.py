"""Workbooks, and LIBSVM's sparse rows."""

import io
import math
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from svmlib.datasets.reader.cells import Cell, is_number
from svmlib.datasets.reader.limits import check_bytes, check_shape
from svmlib.datasets.reader.messages import say
from svmlib.text.names import quoted

PAIR = re.compile(r"(?i)(\d{1,18}):([+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|nan))")
SPARSE_ROW = re.compile(r"\s*[^\s,;:#]+\s+(\d+|qid):[-+.\deE]+(?=\s+\d+:|\s*(#|$))")
UNLABELLED_ROW = re.compile(r"(\s*+\d++:[-+.\deE]++)++\s*+(#|$)")


@contextmanager
def parsing(kind: str) -> Iterator[None]:
    """Name the cause for a library, which meets a damaged file with almost any exception."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which hold no data
            yield
    except Exception as error:
        raise ValueError(say("read.damaged", kind=kind)) from error


def as_cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value):
        return value
    return "" if value is None else str(value).strip()


def sheet_rows(sheet: Any) -> Iterator[list[Cell]]:
    sheet.reset_dimensions()  # the size that a sheet declares is often wrong
    with parsing("xlsx"):
        for values in sheet.iter_rows(values_only=True):
            yield [as_cell(value) for value in values]


def is_blank(sheet: Any) -> bool:
    return all(cell == "" for row in islice(sheet_rows(sheet), 1000) for cell in row)


def read_workbook(data: bytes) -> tuple[pd.DataFrame, list[str]]:
    """Return the first sheet with two rows of numbers, and a note if there are other sheets."""
    import openpyxl

    with parsing("xlsx"):
        archive = zipfile.ZipFile(io.BytesIO(data))
    check_bytes(sum(member.file_size for member in archive.infolist()))
    if "xl/workbook.xml" not in archive.namelist():
        raise ValueError(say("read.wrong_kind", kind="ZIP (zip, docx, ods, npz)"))
    with parsing("xlsx"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    rows: dict[int, list[Cell]] = {}
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
        rows, width = {}, 1
        for number, row in enumerate(sheet_rows(sheet), 1):
            check_shape(number, width := max(width, len(row)))
            rows |= {number: row} if row else {}
        if sum(len(row) > 1 and any(map(is_number, row)) for row in rows.values()) > 1:
            others = [s.title for s in book.worksheets if s is not sheet and not is_blank(s)]
            note = say("read.sheets", sheet=repr(sheet.title), others=quoted(others))
            padded = [row + [""] * (width - len(row)) for row in rows.values()]
            return pd.DataFrame(padded, list(rows), dtype=object), [note] if others else []
    raise ValueError(say("read.no_numbers" if rows else "read.empty"))


def is_sparse(text: str) -> bool:
    lines = [line for line in text[:100_000].split("\n") if ":" in line.partition("#")[0]]
    sparse = [line for line in lines if SPARSE_ROW.match(line) or UNLABELLED_ROW.match(line)]
    return 2 * len(sparse) > len(lines)


def read_sparse(text: str) -> pd.DataFrame:
    """Return LIBSVM's `label index:value …` rows, with the label as column 0."""
    labels: dict[int, str] = {}
    points: list[dict[int, float]] = []
    for row, line in enumerate(re.sub(r"\bqid:\d+", "", text).split("\n"), 1):
        if not (fields := line.partition("#")[0].split()):
            continue
        if PAIR.fullmatch(fields[0]):
            raise ValueError(say("read.no_label", row=row))
        labels[row], point = fields[0], {}
        for field in fields[1:]:
            pair = PAIR.fullmatch(field)
            if not pair or int(pair[1]) in point or math.isinf(float(pair[2])):
                raise ValueError(say("read.bad_pair", row=row, value=quoted([field])))
            point[int(pair[1])] = float(pair[2])
        check_shape(len(labels), max(point, default=0))
        points.append(point)
    shift = any(0 in point for point in points)  # scikit-learn counts from 0
    width = max(max(point, default=0) for point in points) + shift + 1
    check_shape(len(points), width)
    dense = np.zeros((len(points), width))  # an absent index means zero
    for i, point in enumerate(points):
        dense[i, [j + shift for j in point]] = list(point.values())
    return pd.DataFrame({**pd.DataFrame(dense, list(labels)), 0: pd.Series(labels, dtype=object)})

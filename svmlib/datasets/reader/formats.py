"""The files that are not delimited text: workbooks, MATLAB's, Weka's and LIBSVM's."""

import html
import io
import math
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import pandas as pd
import scipy

from svmlib.datasets.reader.cells import Cell, is_number
from svmlib.datasets.reader.limits import check_bytes, check_shape
from svmlib.datasets.reader.messages import listed, say

OPAQUE = ("cell", "struct", "object", "char", "function", "opaque")
PAIR = re.compile(r"(?i)(\d{1,18}):([+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|nan))")
SPARSE_ROW = re.compile(r"\s*[^\s,;:#]+\s+(\d+|qid):[-+.\deE]+(?=\s+\d+:|\s*(#|$))")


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
            others = [name for name in book.sheetnames if name != sheet.title]
            note = say("read.sheets", sheet=repr(sheet.title), others=listed(others))
            padded = [row + [""] * (width - len(row)) for row in rows.values()]
            return pd.DataFrame(padded, list(rows), dtype=object), [note] * bool(others)
    raise ValueError(say("read.no_numbers" if rows else "read.empty"))


def read_matlab(data: bytes) -> pd.DataFrame:
    """Return the columns of X, named 0, 1, 2…, and then y."""
    with parsing("MATLAB"):
        variables = scipy.io.whosmat(io.BytesIO(data))
    shapes = {name: size for name, size, kind in variables if len(size) == 2 and kind not in OPAQUE}
    names = [next((n for n in pair if n in shapes), "") for pair in ("Xx", "yY")]
    if not all(names):  # then one matrix and one vector will do
        names = sorted((n for n in shapes if max(shapes[n]) > 1), key=lambda n: 1 in shapes[n])
        if [1 in shapes[name] for name in names] != [False, True]:
            raise ValueError(say("read.matlab_names", names=listed(v[0] for v in variables)))
    for name in names:
        check_shape(max(shapes[name]), min(shapes[name]))
    with parsing("MATLAB"):
        held = scipy.io.loadmat(io.BytesIO(data), variable_names=names)
        X, y = (held[n].toarray() if scipy.sparse.issparse(held[n]) else held[n] for n in names)
    for name, array in zip(names, (X, y), strict=True):
        if array.dtype.kind not in "biuf" or np.isinf(array).any():
            raise ValueError(say("read.matlab_type", name=name))
    if min(y.shape) != 1 or y.size not in X.shape:
        raise ValueError(say("read.matlab_shapes", X=X.shape, y=y.shape))
    points = X if len(X) == y.size else X.T
    check_shape(*points.shape)
    return pd.DataFrame(points, range(1, y.size + 1)).assign(y=y.ravel()).astype(float)


def read_arff(text: str) -> pd.DataFrame:
    """Return the cells under the names of their attributes."""
    from scipy.io.arff import loadarff

    # SciPy takes only ASCII in a class's name, and no comment or padding beside the data.
    plain = text.replace("&", "&amp;").encode("ascii", "xmlcharrefreplace").decode()
    lines = (",".join(map(str.strip, line.split(","))) for line in plain.split("\n"))
    kept = {row: line for row, line in enumerate(lines, 1) if line and line[0] != "%"}
    if not (rows := [row for row, line in kept.items() if line[0] != "@"]):
        raise ValueError(say("read.no_numbers"))
    if any(kept[row][0] == "{" for row in rows):
        raise ValueError(say("read.wrong_kind", kind="sparse ARFF"))
    width = sum(line.lower().startswith("@attribute") for line in kept.values())
    check_shape(len(rows), width)
    for row in rows:  # SciPy would drop a surplus cell without a word
        found = len(re.split("[,\t]", re.sub(r"""(['"]).*?\1""", "_", kept[row])))
        if found != width:
            raise ValueError(say("read.uneven", row=row, found=found, expected=width))
    try:
        records, about = loadarff(io.StringIO("\n".join(kept.values())))
    except Exception as error:
        raise ValueError(say("read.bad_arff", reason=html.unescape(str(error))[:200])) from error
    frame = pd.DataFrame(records.tolist(), rows, list(map(html.unescape, about.names())), object)
    return frame.map(lambda v: html.unescape(v.decode()) if isinstance(v, bytes) else as_cell(v))


def is_sparse(text: str) -> bool:
    lines = [line for line in text[:100_000].split("\n") if ":" in line.partition("#")[0]]
    return 2 * sum(bool(SPARSE_ROW.match(line)) for line in lines) > len(lines)


def read_sparse(text: str) -> pd.DataFrame:
    """Return LIBSVM's `label index:value …` rows, with the label as column 0."""
    labels: dict[int, str] = {}
    points: list[dict[int, float]] = []
    for row, line in enumerate(re.sub(r"\bqid:\d+", "", text).split("\n"), 1):
        if not (fields := line.partition("#")[0].split()):
            continue
        labels[row], point = fields[0], {}
        for field in fields[1:]:
            pair = PAIR.fullmatch(field)
            if not pair or int(pair[1]) in point or math.isinf(float(pair[2])):
                raise ValueError(say("read.bad_pair", row=row, value=listed([field])))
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

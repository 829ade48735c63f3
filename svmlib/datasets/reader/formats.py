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

from svmlib.datasets.reader.cells import Cell, is_number
from svmlib.datasets.reader.limits import check_bytes, check_shape
from svmlib.datasets.reader.messages import listed, say

OPAQUE = ("cell", "struct", "object", "char", "function", "opaque")
SPARSE_ROW = re.compile(
    r"(?m)^[ \t]*[^\s,;:#]+[ \t]+(\d+|qid):[-+.\deE]+(?=[ \t]+\d+:|[ \t]*(#|$))"
)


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
    notes = []
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
        found, width = {}, 1
        for number, row in enumerate(sheet_rows(sheet), 1):
            width = max(width, len(row))
            check_shape(number, width)
            if row:
                found[number] = row
        rows = rows or found
        if sum(len(row) > 1 and any(map(is_number, row)) for row in found.values()) > 1:
            rows = found
            if others := [name for name in book.sheetnames if name != sheet.title]:
                notes = [say("read.sheets", sheet=repr(sheet.title), others=listed(others))]
            break
    width = max(map(len, rows.values()), default=0)
    padded = [row + [""] * (width - len(row)) for row in rows.values()]
    return pd.DataFrame(padded, index=list(rows), dtype=object), notes


def read_matlab(data: bytes) -> pd.DataFrame:
    """Return the columns of X, named 0, 1, 2…, and then y."""
    from scipy import io as matlab
    from scipy import sparse

    with parsing("MATLAB"):
        variables = {name: rest for name, *rest in matlab.whosmat(io.BytesIO(data))}
    names = [next((n for n in pair if n in variables), "") for pair in ("Xx", "yY")]
    if not all(names):  # then one matrix and one vector will do
        arrays = {n: s for n, (s, kind) in variables.items() if max(s) > 1 and kind not in OPAQUE}
        names = sorted(arrays, key=lambda name: min(arrays[name]) == 1)
        if [min(arrays[name]) == 1 for name in names] != [False, True]:
            raise ValueError(say("read.matlab_names", names=listed(variables)))
    for name in names:
        shape, kind = variables[name]
        if len(shape) != 2 or kind in OPAQUE:
            raise ValueError(say("read.matlab_type", name=name))
        check_shape(max(shape), min(shape))
    with parsing("MATLAB"):
        loaded = matlab.loadmat(io.BytesIO(data), variable_names=names)
        X, y = (loaded[n].toarray() if sparse.issparse(loaded[n]) else loaded[n] for n in names)
    for name, array in zip(names, (X, y), strict=True):
        if array.dtype.kind not in "biuf" or np.isinf(array).any():
            raise ValueError(say("read.matlab_type", name=name))
    if min(y.shape) != 1 or y.size not in X.shape:
        raise ValueError(say("read.matlab_shapes", X=X.shape, y=y.shape))
    points = X if len(X) == y.size else X.T
    check_shape(*points.shape)
    frame = pd.DataFrame(points.astype(float), index=range(1, y.size + 1))
    return frame.assign(y=y.ravel().astype(float))


def read_arff(text: str) -> pd.DataFrame:
    """Return the cells under the names of their attributes."""
    from scipy.io.arff import loadarff

    # SciPy takes only ASCII in a class's name, and no comment or padding beside the data.
    plain = text.replace("&", "&amp;").encode("ascii", "xmlcharrefreplace").decode()
    lines = (line.strip() for line in plain.split("\n"))
    kept = {row: line for row, line in enumerate(lines, 1) if line and line[0] != "%"}
    rows = [row for row, line in kept.items() if line[0] != "@"]
    if any(kept[row][0] == "{" for row in rows):
        raise ValueError(say("read.wrong_kind", kind="sparse ARFF"))
    width = sum(line.lower().startswith("@attribute") for line in kept.values())
    check_shape(len(rows), width)
    for row in rows:  # SciPy would drop a surplus cell without a word
        found = len(re.split(r"\s*[,\t]\s*", re.sub(r"""(['"]).*?\1""", "_", kept[row])))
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
            index, _, value = field.partition(":")
            try:
                j, x = int(index), float(value)
            except ValueError:
                j, x = -1, math.nan
            if j < 0 or j in point or math.isinf(x):
                raise ValueError(say("read.bad_pair", row=row, value=listed([field])))
            point[j] = x
        check_shape(len(labels), max(point, default=0))
        points.append(point)
    shift = any(0 in point for point in points)  # scikit-learn counts from 0
    width = max(max(point, default=0) for point in points) + shift + 1
    check_shape(len(points), width)
    dense = np.zeros((len(points), width))  # an absent index means zero
    for i, point in enumerate(points):
        dense[i, [j + shift for j in point]] = list(point.values())
    frame = pd.DataFrame(dense, index=list(labels))
    frame[0] = pd.Series(labels, dtype=object)
    return frame

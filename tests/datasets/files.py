"""One small table, ways to make a file of it, and a way to read one."""

import io
import warnings
from pathlib import Path

import openpyxl
from scipy.io import savemat

from svmlib import datasets

POINTS = [[1.5, 20.0], [-2.25, 7.5], [0.5, 31.0], [4.0, 12.5], [3.5, 9.0], [2.5, 14.0]]
LABELS = [0, 1, 0, 1, 1, 0]
BODY = "".join(f"{a},{b},{c}\n" for (a, b), c in zip(POINTS, LABELS, strict=True))
WORDS = BODY.replace(",0\n", ",no\n").replace(",1\n", ",yes\n")
HEAD = "u,v,kind\n"
CSV = HEAD + BODY


def read(data, **options):
    """Return X, y and the warning's text."""
    file = io.BytesIO(data.encode() if isinstance(data, str) else data)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        X, y = datasets.read(file, **options)
    assert len(caught) <= 1
    return X, y, "".join(str(warning.message) for warning in caught)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def matlab(**variables):
    file = io.BytesIO()
    savemat(file, variables, do_compression=True)
    return file.getvalue()


def numbered(name, numbers):
    rows = [f"{n},{i * 7 % 5}.5,{i % 2}\n" for i, n in enumerate(numbers)]
    return (f"{name},v,kind\n" if name else "") + "".join(rows)


def sample(name):
    return (Path(__file__).parent / "samples" / name).read_bytes()

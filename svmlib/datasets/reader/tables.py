"""From a file to a `Table` of all its columns. The content decides the format, not the name."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import IO

import pandas as pd
from charset_normalizer import from_bytes

from svmlib.datasets.reader import formats
from svmlib.datasets.reader.arff import is_arff, read_arff
from svmlib.datasets.reader.cells import Column
from svmlib.datasets.reader.delimited import read_delimited
from svmlib.datasets.reader.labels import default_label
from svmlib.datasets.reader.layout import find_table
from svmlib.datasets.reader.limits import MAX_BYTES, check_bytes
from svmlib.datasets.reader.matlab import Variables, is_matlab
from svmlib.datasets.reader.messages import say
from svmlib.datasets.reader.numbers import convert

ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]  # given them all, it takes GBK for Korean
OTHER_KINDS = {
    b"%PDF": "PDF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"\x1f\x8b": "gzip",
    b"\xd0\xcf\x11\xe0": "Office 97–2003 (xls, doc)",
    b"\x93NUMPY": "NumPy",
    b"PAR1": "Parquet",
    b"MATLAB 7.": "MATLAB 7.3 (HDF5)",
    b"\x89HDF": "HDF5",
    b"# Created by Octave": "Octave",
    b"{\\rtf": "RTF",
}


@dataclass(frozen=True)
class Table:
    frame: pd.DataFrame  # indexed by the file's own row numbers
    label: Column  # the default
    notes: list[str] = field(default_factory=list)  # what in the file is not in the frame
    faults: dict[Column, str] = field(default_factory=dict)  # why a column is not all numbers
    remarks: dict[Column, str] = field(default_factory=dict)  # to be said if a column is chosen
    # Each label's features, where the format itself says which they are. Then none is an ID.
    features: dict[Column, list[Column]] = field(default_factory=dict)

    @classmethod
    def of_matrix(cls, frame: pd.DataFrame, label: Column, notes: Sequence[str] = ()) -> "Table":
        features = [name for name in frame.columns.tolist() if name != label]
        return cls(frame, label, list(notes), features={label: features})


def read_table(file: str | PathLike[str] | IO[bytes], encoding: str | None = None) -> Table:
    """Return all that a form can pick from."""
    if not is_matlab(data := read_bytes(file)):
        return parse(data, encoding)
    variables = Variables(data)
    if len(pairs := variables.pairs()) == 1:
        return Table.of_matrix(variables.frame(*pairs[0]), "y")
    frame, features = variables.side_by_side()
    return Table(frame, pairs[0][1], features=features)


def parse(data: bytes, encoding: str | None) -> Table:
    """Return the table in a file of any format but MATLAB's."""
    separator = ""
    if kinds := [kind for start, kind in OTHER_KINDS.items() if data.startswith(start)]:
        raise ValueError(say("read.wrong_kind", kind=kinds[0]))
    if data.startswith(b"PK\x03\x04"):
        grid, notes = formats.read_workbook(data)
        cells, outside = find_table(grid, separator, [])
    else:
        text, notes = decode(data, encoding)
        if formats.is_sparse(text):
            return Table.of_matrix(formats.read_sparse(text), 0, notes)
        if is_arff(text):
            cells, outside = read_arff(text), []
        else:
            grid, separator, comments = read_delimited(text)
            cells, outside = find_table(grid, separator, comments)
    frame, faults, remarks = convert(cells, separator)
    return Table(frame, default_label(frame), notes + outside, faults, remarks)


def read_bytes(file: str | PathLike[str] | IO[bytes]) -> bytes:
    if isinstance(file, str | PathLike):
        try:
            with Path(file).expanduser().open("rb") as stream:
                return read_bytes(stream)
        except OSError as error:
            where = {"path": repr(str(file)[:200]), "folder": Path.cwd()}
            raise ValueError(say("read.cannot_open", reason=error.strerror, **where)) from None
    if not hasattr(file, "read") or not isinstance(file.read(0), bytes):
        raise ValueError(say("read.not_a_file", found=type(file).__name__))
    data = file.read(MAX_BYTES + 1)
    with suppress(AttributeError, OSError):  # so that a suggested call can read it again
        file.seek(file.tell() - len(data))
    check_bytes(len(data))
    return data


def decode(data: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """Return the text, with newlines for line ends, and a note if its encoding was guessed."""
    notes = []
    if encoding is None:
        # A table is not prose, so no reading is refused for looking odd.
        matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0)
        match = next((m for m in matches if "utf_8" in m.could_be_from_charset), matches.best())
        if match is None:
            raise ValueError(say("read.not_text", "encoding"))
        encoding = match.encoding
        if not match.bom and "utf_8" not in match.could_be_from_charset:
            notes.append(say("read.assumed_encoding", "encoding", name=encoding))
    try:
        text = data.decode(encoding)
    except (LookupError, UnicodeError):
        raise ValueError(say("read.bad_encoding", encoding=repr(encoding))) from None
    text = re.sub("\r+\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise ValueError(say("read.empty"))
    if "\0" in text:
        raise ValueError(say("read.not_text", "encoding"))
    if markup := re.match(r'(?i)\s*(?:(<!doctype|<html|<\?xml)|\{\s*"|\[\s*[\[{])', text):
        raise ValueError(say("read.wrong_kind", kind="HTML/XML" if markup[1] else "JSON"))
    return text, notes

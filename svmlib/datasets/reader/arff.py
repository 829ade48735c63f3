"""Weka's ARFF files. SciPy's reader refuses a file that quotes some values and not others."""

import re

import pandas as pd

from svmlib.datasets.reader.cells import Cell, readings
from svmlib.datasets.reader.layout import column_names
from svmlib.datasets.reader.limits import check_shape
from svmlib.datasets.reader.messages import say
from svmlib.text.names import quoted

QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
ATTRIBUTE = re.compile(rf"(?i)@attribute\s+({QUOTED}|[^\s{{]+)\s*(.*)")
# A value and what ends it: a separator, a comment or the end of the line.
VALUE = re.compile(rf" *+((?:{QUOTED})?[^,\t%]*+)(\s*+,\s*+|\t\s*+(?=[^%])|.*)")


def is_arff(text: str) -> bool:
    return bool(re.search(r"(?im)^[ \t]*@attribute\s", text))


def unquote(value: str) -> str:
    return re.sub(r"\\(.)", r"\1", value[1:-1]) if re.fullmatch(QUOTED, value) else value


def split(line: str) -> list[str]:
    values = []
    for value, end in VALUE.findall(line.strip()):
        values.append(unquote(value.strip()))
        if end.strip() != "," and not end.isspace():
            break
    return values


def read_arff(text: str) -> pd.DataFrame:
    """Return the cells under the names of their attributes."""
    lines = dict(enumerate(map(str.strip, text.split("\n")), 1))
    attributes = [match for line in lines.values() if (match := ATTRIBUTE.match(line))]
    data = {row: line for row, line in lines.items() if line and line[0] not in "%@"}
    if not data:
        raise ValueError(say("read.no_numbers"))
    if any(line[0] == "{" for line in data.values()):
        raise ValueError(say("read.wrong_kind", kind="sparse ARFF"))
    check_shape(len(data), len(attributes))
    rows = {row: split(line) for row, line in data.items()}
    for row, cells in rows.items():
        if len(cells) != len(attributes):
            raise ValueError(
                say("read.uneven", row=row, found=len(cells), expected=len(attributes))
            )
    names = column_names([unquote(attribute[1]) for attribute in attributes])
    frame = pd.DataFrame(list(rows.values()), list(rows), names, object)
    for name, attribute in zip(names, attributes, strict=True):
        if nominal := re.match(r"\{(.*)\}", attribute[2]):
            check_declared(frame[name], split(nominal[1]))
        else:
            frame[name] = frame[name].map(with_decimal_point).astype(object)
    return frame


def with_decimal_point(cell: str) -> Cell:
    number = readings(cell)[0]
    return cell if number is None else number


def check_declared(cells: pd.Series, declared: list[str]) -> None:
    if (unknown := ~cells.isin([*declared, "?"])).any():
        row = unknown.idxmax()
        where = {"row": row, "column": repr(cells.name), "value": quoted([cells[row]])}
        raise ValueError(say("read.undeclared", declared=quoted(declared), **where))

"""Answer a call of `datasets.read`. Where the file leaves a choice open, ask for a fuller call.

A form does not come here: its pickers show each choice, so it goes straight to `choose`.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd
from pandas.api.types import is_list_like

from svmlib.datasets.reader.cells import LABEL_NAMES, Column, fold
from svmlib.datasets.reader.choosing import (
    choose,
    default_features,
    doubtful_ids,
    find_column,
    numeric_columns,
    written,
)
from svmlib.datasets.reader.labels import (
    FEW,
    are_classes,
    commonest_two,
    distinct,
    labels_in,
    rival_labels,
)
from svmlib.datasets.reader.matlab import Variables, is_matlab
from svmlib.datasets.reader.messages import say
from svmlib.datasets.reader.tables import Table, parse, read_bytes
from svmlib.text.names import quoted

MOST_TRIED = 6  # each suggestion is tried first, which takes time


@dataclass(frozen=True)
class Call:
    """The arguments of `datasets.read`."""

    file: Any
    label: Column | None = None
    features: Any = None
    classes: Any = None
    encoding: str | None = None

    @property
    def wanted(self) -> list[Any]:
        """The features that were given."""
        if self.features is None:
            return []
        return list(self.features) if is_list_like(self.features) else [self.features]

    def text(self, table: Table | None = None) -> str:
        """Write the call. With the table, a long list of its columns is shortened."""
        named = isinstance(self.file, str | os.PathLike)
        parts = [repr(os.fspath(self.file)) if named else "file"]
        if self.label is not None:
            parts.append(f"label={self.label!r}")
        if table and is_list_like(self.features):
            parts.append(f"features={written(table, self.features)}")
        elif self.features is not None:
            parts.append(f"features={self.features!r}")
        if self.classes is not None:
            parts.append(f"classes={self.classes!r}")
        if self.encoding is not None:
            parts.append(f"encoding={self.encoding!r}")
        return f"datasets.read({', '.join(parts)})"


def answer(call: Call) -> tuple[pd.DataFrame, pd.Series, str]:
    """Return X, y and the text of the warning."""
    if is_list_like(call.features):
        call = replace(call, features=plain_list(call.features))
    if is_list_like(call.classes):
        call = replace(call, classes=tuple(plain_list(call.classes)))
    data = read_bytes(call.file)
    if is_matlab(data):
        return answer_matlab(Variables(data), call)
    table = parse(data, call.encoding)
    label = label_for(table, call)
    if call.classes is None and len(distinct(labels_in(table.frame[label]))) != 2:
        raise ValueError(not_two_classes(table, call, label))
    result = choose(table, label, call.features, call.classes)
    if call.label is None and not table.features:
        ask_which_label(table, call, label)
    if call.features is None:
        ask_whether_id(table, call, label)
    return result


def plain_list(values: Any) -> list[Any]:
    """Return a list that can be read twice, and written without numpy's names."""
    return [value.item() if hasattr(value, "item") else value for value in values]


def label_for(table: Table, call: Call) -> Column:
    if call.label is not None:
        return find_column(table, call.label)
    taken = [find_column(table, name) for name in call.wanted]
    if table.label in taken and not table.features:
        return find_column(table, -1)
    return table.label


def working_calls(table: Table, call: Call, labels: list[Column]) -> Iterator[str]:
    """Yield, for each of these labels that can be read, a call that leaves nothing open."""
    for label in labels[:MOST_TRIED]:
        found = labels_in(table.frame[label])
        fuller = replace(call, label=label)
        if call.classes is None and found.nunique() > 2:
            fuller = replace(fuller, classes=commonest_two(found))
        if call.features is None:
            usual = default_features(table, label)
            sound = [name for name in usual if name not in table.faults]
            if sound != usual or doubtful_ids(table, label):
                fuller = replace(fuller, features=sound)
        try:
            choose(table, label, fuller.features, fuller.classes)
        except ValueError:
            continue
        yield fuller.text(table)


def not_two_classes(table: Table, call: Call, label: Column) -> str:
    """Return a message that lists what was found and shows a call that works."""
    labels = labels_in(table.frame[label])
    # A repeated header or a row of totals spoils the labels too, and is the better clue.
    parts = [table.faults[n] for n in default_features(table, label) if n in table.faults][:1]
    parts.append(count_classes(labels))
    few = 2 < labels.nunique() <= FEW
    options = {label: labels}
    if not table.features and not (call.label is not None and (few or are_classes(labels))):
        options |= {n: labels_in(table.frame[n]) for n in table.frame.columns[:50].tolist()}
    classes = {name: distinct(found) for name, found in options.items() if are_classes(found)}
    if pairs := [name for name in classes if len(classes[name]) == 2]:
        parts.append(say("read.two_class_columns", columns=quoted(pairs)))
    parts.append(say("read.columns", columns=quoted(table.frame.columns.tolist(), 30)))

    def merit(name: Column) -> tuple[bool, bool, bool, bool, int]:
        count, words = len(classes[name]), isinstance(classes[name][-1], str)
        return fold(name) in LABEL_NAMES, name == label and words, count == 2, words, -count

    likeliest = sorted(classes, key=merit, reverse=True)
    words = all(isinstance(value, str) for value in distinct(labels))
    if few and label not in likeliest and (words or call.label is not None):  # a row for each class
        likeliest.append(label)
    if working := next(working_calls(table, call, likeliest), None):
        parts.append(say("read.pick_label", call=working))
    else:
        parts.append(say("read.need_label"))
    return " ".join(parts)


def count_classes(labels: pd.Series) -> str:
    found, counts = distinct(labels), labels.value_counts()
    text = say("read.not_two", column=repr(labels.name), count=len(found), classes=quoted(found))
    if 2 < len(found) <= FEW and counts.iloc[-1] == 1 < counts.iloc[1]:
        rare = counts.index[-1]
        text += " " + say("read.lone_label", value=quoted([rare]), row=(labels == rare).idxmax())
    return text


def ask_which_label(table: Table, call: Call, label: Column) -> None:
    # A rival drops out if it is among the given features, or lacks the given classes.
    rivals = rival_labels(table.frame, label)
    if others := list(working_calls(table, call, rivals)):
        calls = [*others, *working_calls(table, call, [label])]
        raise ValueError(say("read.which_label", calls="\n".join(calls)))


def ask_whether_id(table: Table, call: Call, label: Column) -> None:
    if ids := doubtful_ids(table, label):
        usual = default_features(table, label)
        kept = {*usual, *ids} - set(table.faults)
        every = [name for name in numeric_columns(table) if name in kept]
        calls = {
            "without": replace(call, features=usual).text(table),
            "keeping": replace(call, features=every).text(table),
        }
        raise ValueError(say("read.id_or_feature", columns=quoted(ids), **calls))


def answer_matlab(variables: Variables, call: Call) -> tuple[pd.DataFrame, pd.Series, str]:
    """Here a word in `features` or `label` names a variable, and a number a column of X."""
    points = call.wanted[0] if len(call.wanted) == 1 and is_name(call.wanted[0]) else None
    # The labels' column is called y, whatever the variable is.
    column_y = call.label == "y" and "y" not in variables.names
    labels = str(call.label) if is_name(call.label) and not column_y else None
    pairs = variables.pairs(points, labels)
    if len(pairs) > 1:
        calls = []
        for X, y in pairs[:MOST_TRIED]:
            found = labels_in(pd.Series(variables.load(y).ravel()))
            classes = call.classes or (commonest_two(found) if found.nunique() > 2 else None)
            if are_classes(found):
                calls.append(replace(call, label=y, features=X, classes=classes).text())
        if not calls:
            raise ValueError(say("read.matlab_names", names=variables.quoted_names()))
        names = variables.quoted_names()
        raise ValueError(say("read.which_variables", names=names, calls="\n".join(calls)))
    table = Table.of_matrix(variables.frame(*pairs[0]), "y")
    label = "y" if labels or call.label is None else find_column(table, call.label)
    found = labels_in(table.frame[label])
    if call.classes is None and found.nunique() != 2:
        advice = say("read.need_label")
        if found.nunique() > 2:
            advice = say("read.pick_label", call=replace(call, classes=commonest_two(found)).text())
        raise ValueError(f"{count_classes(found)} {advice}")
    return choose(table, label, None if points else call.features, call.classes)


def is_name(value: object) -> bool:
    return isinstance(value, str) and not value.isdecimal()

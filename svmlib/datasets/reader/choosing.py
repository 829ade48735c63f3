"""Choose the label, the two classes and the features of a `Table`, and say what is left out."""

import re
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like

from svmlib.datasets.reader.cells import LABEL_NAMES, NO_LABEL, Column, fold, is_word, readings
from svmlib.datasets.reader.messages import listed, say
from svmlib.datasets.reader.tables import Table

ID_NAME = re.compile(
    r"(?i:(^|[\W_])id$|^id[\W_]|^(idx|index|no|nr|#|unnamed: [\d.]+|row.?names?)\.?$"
    r"|^(row|sample|serial|case|obs)([ _.]?(code )?(id|no|number))?\.?$)"
    r"|[a-z]I[Dd]$|[编序学行]号|(?<=[^\x00-\x7f])I[Dd]$"
)
FEW = 12  # a column with more values than this is not offered as the label


def find_column(table: Table, wanted: object) -> Column:
    """Return the column with that name or position."""
    names = table.frame.columns.tolist()
    if isinstance(wanted, Integral) and -len(names) <= int(wanted) < len(names):
        return names[int(wanted)]
    matches = [n for n in names if n == wanted] or [n for n in names if fold(n) == fold(wanted)]
    if len(matches) != 1:
        raise ValueError(say("read.no_column", name=listed([wanted]), columns=listed(names, 30)))
    return matches[0]


def label_key(cell: Any) -> Any:
    """Return what all spellings of a label share: 1 for "+1" and "1.0", "yes" for " Yes"."""
    if fold(cell) in NO_LABEL:
        return None
    if (number := readings(cell)[0]) is None:
        return fold(cell)
    return int(number) if number % 1 == 0 and abs(number) < 2**53 else float(number)


def labels_in(table: Table, label: Column) -> pd.Series:
    """Return each row's label, with a word in its commonest spelling, or None."""
    cells = table.frame[label].astype(object)
    spellings, cleaned = dict[Any, Any](), {}
    for cell in cells.value_counts(sort=False).sort_values(ascending=False, kind="stable").index:
        key = label_key(cell)
        tidy = " ".join(str(cell).split()) if isinstance(key, str) else key
        cleaned[cell] = spellings.setdefault(key, tidy)
    return pd.Series([cleaned.get(cell) for cell in cells], cells.index, object, label)


def distinct(labels: pd.Series) -> list[Any]:
    return sorted(set(labels.dropna()), key=lambda label: (isinstance(label, str), label))


def classes_in(table: Table, label: Column) -> list[Any]:
    return distinct(labels_in(table, find_column(table, label)))


def numeric_columns(table: Table) -> list[Column]:
    """Return the columns of numbers, even those that a stray word spoils: it must be reported."""
    return [n for n, dtype in table.frame.dtypes.items() if dtype.kind == "f" or n in table.faults]


def counts_rows(table: Table, name: Column) -> bool:
    """Whether the values look like row numbers, whatever the column is called."""
    if name in table.faults or re.fullmatch(r"x_?\d*", fold(name)):
        return False
    values, columns = table.frame[name].dropna().to_numpy(), table.frame.columns
    if name == 0 and all(isinstance(other, str) for other in columns[1:]):
        # R and pandas give their row names no heading, and R calls a copy of row 3 "3.1".
        return bool((values % 1 == 0).mean() >= 0.5)
    if len(values) < 4 or (values % 1).any():
        return False
    first, many, steps = name == columns[0], len(values) >= 10, np.diff(values)
    if (steps == 1).all():
        return bool(many or (first and values[0] in (0, 1)))
    shuffled = values.min() in (0, 1) and (np.diff(np.sort(values)) == 1).all()
    # With no name to go by, gaps are taken for deleted rows.
    return bool(first and many and (shuffled or (name == 0 and (steps > 0).all())))


def default_features(table: Table, label: Column) -> list[Column]:
    numeric = [name for name in numeric_columns(table) if name != label]
    if table.matrix:
        return numeric
    numeric = [name for name in numeric if not ID_NAME.search(str(name))]
    return [name for name in numeric if not counts_rows(table, name)] or numeric


def call_for(table: Table, label: Column) -> str:
    labels = labels_in(table, label)
    pair = tuple(distinct(labels[labels.isin(labels.value_counts().index[:2])]))
    return f"datasets.read(file, label={label!r}{f', classes={pair!r}' * (labels.nunique() > 2)})"


def not_two_classes(table: Table, label: Column, labels: pd.Series, asked: bool) -> str:
    """Return a message that lists what was found and shows a call that would work."""
    found, counts = distinct(labels), labels.value_counts()
    parts = [say("read.not_two", column=repr(label), count=len(found), classes=listed(found))]
    if 2 < len(found) <= FEW and counts.iloc[-1] == 1 < counts.iloc[1]:
        rare = counts.index[-1]
        parts.append(say("read.lone_label", value=listed([rare]), row=(labels == rare).idxmax()))
    options = {label: found}
    if not (asked and 2 < len(found) <= FEW) and not table.matrix:
        options |= {name: classes_in(table, name) for name in table.frame.columns[:50].tolist()}
    if pairs := [name for name in options if len(options[name]) == 2]:
        parts.append(say("read.two_class_columns", columns=listed(pairs)))
    usable = pairs + [n for n in options if 2 < len(options[n]) <= min(FEW, len(labels) - 2)]

    def merit(name: Column) -> tuple[bool, bool, int, bool]:
        words = isinstance(options[name][-1], str)  # several numbers are likelier a code
        return fold(name) in LABEL_NAMES, name == label and words, -len(options[name]), words

    call = call_for(table, max(usable, key=merit)) if usable else "label=…, classes=(…, …)"
    columns = listed(table.frame.columns.tolist(), 30)
    return " ".join([*parts, say("read.columns", "pick_label", columns=columns, call=call)])


def doubt_label(table: Table, features: list[Column]) -> list[str]:
    """Return a note if the last column was taken, though another is as likely to be the label."""
    names = {fold(name): name for name in table.frame.columns.tolist()}
    if table.matrix or fold(table.label) in LABEL_NAMES:
        return []
    # Beside x, y is a coordinate. With no header, the label is often first.
    rivals = [names[n] for n in names if n in LABEL_NAMES and not (n == "y" and "x" in names)]
    rivals += [0] * (0 in names.values() and isinstance(table.label, int) and len(table.frame) > 9)
    for name in rivals:
        if name not in features and 2 <= len(classes_in(table, name)) <= (FEW if name else 2):
            both = {"label": repr(table.label), "other": repr(name), "call": call_for(table, name)}
            return [say("read.assumed_label", "pick_label", **both)]
    return []


def pick_classes(labels: pd.Series, classes: Any) -> list[Any]:
    found = {label_key(value): value for value in distinct(labels)}
    wanted = list(classes) if is_list_like(classes) else [classes]
    keys = [label_key(str(c)) for c in wanted]
    if len(keys) != 2 or keys[0] == keys[1] or not all(key in found for key in keys):
        values = {"wanted": listed(wanted), "classes": listed(found.values(), FEW)}
        raise ValueError(say("read.bad_classes", column=repr(labels.name), **values))
    return [found[key] for key in keys]


def pick_features(table: Table, label: Column, features: Any) -> tuple[list[Column], list[str]]:
    """Return the feature columns, and notes on those that the default leaves out."""
    numeric, notes = numeric_columns(table), []
    if features is None:
        chosen = default_features(table, label)
        others = [name for name in table.frame if name != label and name not in {*chosen}]
        if ids := [name for name in others if name in numeric]:
            every = listed((name for name in numeric if name != label), 30)
            notes.append(say("read.ids", "keep_feature", columns=listed(ids), features=every))
        if text := [name for name in others if name not in numeric]:
            notes.append(say("read.text_columns", columns=listed(text)))
        # Long whole numbers that hardly recur may as well be prices, so they stay.
        first = table.frame[0] if 0 in chosen and not table.matrix else []
        codes = {x for x in first if isinstance(x, float) and x >= 1000 and x % 1 == 0}
        if len(codes) > max(3, 0.8 * len(first)):
            notes.append(say("read.maybe_id", "drop_feature"))
    else:
        wanted = features if is_list_like(features) else [features]
        chosen = list(dict.fromkeys(find_column(table, name) for name in wanted))
    if not chosen:
        notes.insert(0, say("read.no_features", "pick_feature", label=repr(label)))
        raise ValueError(" ".join(notes))
    for name in chosen:
        if name == label:
            raise ValueError(say("read.label_as_feature", "drop_feature", column=repr(name)))
        if name in table.faults:
            raise ValueError(table.faults[name])
        if (cells := table.frame[name]).dtype.kind != "f":
            row = cells.map(is_word).idxmax()
            where = {"row": row, "column": repr(name), "value": listed([cells[row]])}
            raise ValueError(say("read.stray_word", "drop_feature", **where))
    return chosen, notes + [table.remarks[name] for name in chosen if table.remarks.get(name)]


def choose(
    table: Table, label: Column | None = None, features: Any = None, classes: Any = None
) -> tuple[pd.DataFrame, pd.Series, str]:
    """Return X, y and the text of the warning, which is empty if there is nothing to say."""
    column = table.label if label is None else find_column(table, label)
    labels = labels_in(table, column)
    pair = distinct(labels) if classes is None else pick_classes(labels, classes)
    if len(pair) != 2:
        # A repeated header or a row of units spoils the labels too, and is the better clue.
        faults = [table.faults[n] for n in default_features(table, column) if n in table.faults]
        message = not_two_classes(table, column, labels, asked=label is not None)
        raise ValueError(" ".join([*faults[:1], message]))
    chosen, notes = pick_features(table, column, features)
    if label is None and classes is None:
        notes += doubt_label(table, [] if features is None else chosen)

    wanted = labels.isin(pair) | labels.isna()
    X, y = table.frame.loc[wanted, chosen], labels[wanted]
    gaps = pd.concat([X.isna(), y.isna()], axis=1)
    if (lacking := gaps.any(axis=1)).any():
        rows, columns = X.index[lacking].tolist(), gaps.columns[gaps.any()].tolist()
        notes.append(say("read.gaps", count=len(rows), rows=listed(rows), columns=listed(columns)))
        X, y = X[~lacking], y[~lacking]
        if y.nunique() < 2:
            raise ValueError(f"{notes[-1]} {say('read.class_lost', 'drop_feature')}")
    if not wanted.all():
        others = listed(distinct(labels[~wanted]))
        notes.append(say("read.other_classes", count=(~wanted).sum(), classes=others))
    if isinstance(pair[0], str) != isinstance(pair[1], str):
        y = y.map(str)  # a number and a word have no order
    y = pd.Series(y.tolist(), name=column)
    return X.reset_index(drop=True), y, "\n".join(table.notes + notes)

"""Choose the label, the two classes and the features of a `Table`, and say what is left out."""

from numbers import Integral
from typing import Any

import pandas as pd
from pandas.api.types import is_list_like

from svmlib.datasets.reader.cells import Column, fold, is_word
from svmlib.datasets.reader.ids import is_id, may_be_id
from svmlib.datasets.reader.labels import FEW, distinct, label_key, labels_in
from svmlib.datasets.reader.messages import say
from svmlib.datasets.reader.tables import Table
from svmlib.text.names import quoted


def find_column(table: Table, wanted: object) -> Column:
    """Return the column with that name or position."""
    names = table.frame.columns.tolist()
    if isinstance(wanted, Integral) and -len(names) <= int(wanted) < len(names):
        return names[int(wanted)]
    matches = [n for n in names if n == wanted] or [n for n in names if fold(n) == fold(wanted)]
    if len(matches) != 1:
        raise ValueError(say("read.no_column", name=quoted([wanted]), columns=quoted(names, 30)))
    return matches[0]


def written(table: Table, features: list[Any]) -> str:
    """Write the value of `features=` in full, with positions where the names would be many."""
    if len(features) <= 8:
        return repr(features)
    places = {name: place for place, name in enumerate(table.frame.columns)}
    positions = [places[name if name in places else find_column(table, name)] for name in features]
    run = range(positions[0], positions[-1] + 1)
    return repr(run if positions == list(run) else positions)


def classes_in(table: Table, label: Column) -> list[Any]:
    return distinct(labels_in(table.frame[find_column(table, label)]))


def numeric_columns(table: Table) -> list[Column]:
    """Return the columns of numbers, even those that a stray word spoils: it must be reported."""
    return [n for n, dtype in table.frame.dtypes.items() if dtype.kind == "f" or n in table.faults]


def default_features(table: Table, label: Column) -> list[Column]:
    """Return the numeric columns, less the label and all that are or may be IDs."""
    if table.features:
        return table.features.get(label) or [n for n in numeric_columns(table) if n != label]
    unused = {label, *doubtful_ids(table, label)}
    return [
        name for name in numeric_columns(table) if name not in unused and not is_id(table, name)
    ]


def doubtful_ids(table: Table, label: Column) -> list[Column]:
    """Return the columns that may be IDs or features. With no other feature, they are features."""
    if table.features:
        return []
    rest = [name for name in numeric_columns(table) if name != label and not is_id(table, name)]
    doubtful = [name for name in rest if may_be_id(table, name)]
    return doubtful if doubtful != rest else []


def pick_classes(labels: pd.Series, classes: Any) -> list[Any]:
    found = {label_key(value): value for value in distinct(labels)}
    wanted = list(classes) if is_list_like(classes) else [classes]
    keys = [label_key(str(c)) for c in wanted]
    if len(keys) != 2 or keys[0] == keys[1] or not all(key in found for key in keys):
        values = {"wanted": quoted(wanted), "classes": quoted(found.values(), FEW)}
        raise ValueError(say("read.bad_classes", column=repr(labels.name), **values))
    return [found[key] for key in keys]


def left_out(table: Table, label: Column, chosen: list[Column]) -> list[str]:
    """Return notes on the columns that are neither the label nor among the default features."""
    numeric, used, notes = numeric_columns(table), {label, *chosen}, []
    others = [name for name in table.frame.columns.tolist() if name not in used]
    if ids := [name for name in others if name in numeric]:
        every = [name for name in numeric if name != label and name not in table.faults]
        topic = "" if set(ids) & set(table.faults) else "keep_feature"
        notes.append(say("read.ids", topic, columns=quoted(ids), features=written(table, every)))
    if text := [name for name in others if name not in numeric]:
        notes.append(say("read.text_columns", columns=quoted(text)))
    return notes


def pick_features(table: Table, label: Column, features: Any) -> tuple[list[Column], list[str]]:
    """Return the feature columns, and notes on those that the default leaves out."""
    notes = []
    if features is None:
        chosen = default_features(table, label)
        if not table.features:
            notes = left_out(table, label, chosen)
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
            where = {"row": row, "column": repr(name), "value": quoted([cells[row]])}
            raise ValueError(say("read.stray_word", "drop_feature", **where))
    return chosen, notes + [table.remarks[name] for name in chosen if table.remarks.get(name)]


def choose(
    table: Table, label: Column, features: Any = None, classes: Any = None
) -> tuple[pd.DataFrame, pd.Series, str]:
    """Return X, y and the text of the warning. Without `classes`, the label must hold two."""
    column = find_column(table, label)
    labels = labels_in(table.frame[column])
    pair = pick_classes(labels, distinct(labels) if classes is None else classes)
    chosen, notes = pick_features(table, column, features)

    wanted = labels.isin(pair) | labels.isna()
    X, y = table.frame.loc[wanted, chosen], labels[wanted]
    if len(table.features) > 1:  # a variable ends above the longest one
        filled = X.notna().any(axis=1) | y.notna()
        X, y = X[filled], y[filled]
    gaps = pd.concat([X.isna(), y.isna()], axis=1)
    if (lacking := gaps.any(axis=1)).any():
        rows, columns = X.index[lacking].tolist(), gaps.columns[gaps.any()].tolist()
        notes.append(say("read.gaps", count=len(rows), rows=quoted(rows), columns=quoted(columns)))
        X, y = X[~lacking], y[~lacking]
        if y.nunique() < 2:
            raise ValueError(f"{notes[-1]} {say('read.class_lost', 'drop_feature')}")
    if not wanted.all():
        others = quoted(distinct(labels[~wanted]))
        notes.append(say("read.other_classes", count=(~wanted).sum(), classes=others))
    if isinstance(pair[0], str) != isinstance(pair[1], str):
        y = y.map(str)  # a number and a word have no order
    y = pd.Series(y.tolist(), name=column)
    return X.reset_index(drop=True), y, "\n".join(table.notes + notes)

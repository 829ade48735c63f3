"""From a file or a pasted table to the explorer, for those with no local disk."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from io import BytesIO
from typing import Any

import ipywidgets as widgets
import numpy as np
import traitlets

from svmlib.core.arithmetic import LARGEST
from svmlib.core.inputs.data import LIMITS, read_problem
from svmlib.datasets.reader import (
    Table,
    advising,
    choose,
    classes_in,
    default_features,
    numeric_columns,
    read_table,
)
from svmlib.text import say
from svmlib.text.names import shorten
from svmlib.view.assets import asset
from svmlib.view.counter import progress_to
from svmlib.view.jupyter.explorer import Explorer
from svmlib.view.jupyter.forms import paragraph
from svmlib.view.jupyter.reruns import Replaceable

MOST_BYTES = 10 * 2**20 - 2**13  # the server drops the connection at 10 MiB, header included
MOST_CLASSES = 30  # past this a column holds measurements, not classes
MOST_COLUMNS = 60  # past this there are too many for a button each
MOST_EXPLORED, MOST_WITH_KERNEL = LIMITS["explore"]
ADVICE = ("drop_feature", "keep_feature", "pick_feature", "pick_label", "encoding")


def upload() -> "Uploader":
    """Return a widget that takes a file or a pasted table. Its `explorer` is None until then."""
    return Uploader()


class Chooser(Replaceable):
    """The file button, the paste box and the notes on the whole form: web/entries/upload.js."""

    _esm, _css = asset("static/upload.js"), asset("static/upload.css")
    limit = traitlets.Int(MOST_BYTES).tag(sync=True)
    text = traitlets.Dict().tag(sync=True)

    def __init__(self, take: Callable[[str | None, int, bytes | None], None]) -> None:
        """`take` gets the file's name (None for a paste), its size, and its bytes if they came."""
        keys = ("choose_file", "paste_here", "use_pasted", "no_answer", "offline")
        super().__init__(text={key: say(f"upload.{key}") for key in keys})
        self._take = take
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: dict[str, Any], buffers: list[bytes]) -> None:
        self.send({"type": "received"})
        content = b"" if message["size"] == 0 else bytes(buffers[0]) if buffers else None
        self._take(message["name"], message["size"], content)


class Uploader(widgets.VBox):  # type: ignore[misc]
    def __init__(self) -> None:
        self._table: Table | None = None
        self._name = ""  # of the table's file
        self._explorer: Explorer | None = None
        self._kept: dict[str, Any] = {}  # how the last explorer of this table was set
        self._quiet = False
        self._chooser = Chooser(self._load)
        self._label, *self._classes = (
            self._watched(widgets.Dropdown(description=say(f"upload.{name}")))
            for name in ("label", "first_class", "second_class")
        )
        self._features: dict[Any, widgets.ToggleButton] = {}
        self._toggles = wrapped([])
        self._sample = self._watched(widgets.Checkbox(indent=False, layout={"width": "auto"}))
        self._sample.description = say("upload.sample", count=MOST_EXPLORED)
        choices = [wrapped([self._label, *self._classes]), self._toggles, self._sample]
        self._choices = widgets.VBox(choices, layout={"display": "none"}).add_class("svm-choices")
        self._source = widgets.HTML(paragraph(say("upload.intro"), "status"))
        self._message, self._stage = widgets.HTML(), widgets.VBox()
        self._notes = widgets.HTML()  # under the picture, which they would push off the screen
        parts = [self._chooser, self._source, self._choices, self._message]
        parts += [self._stage, self._notes]
        super().__init__(parts)
        self.add_class("svm-uploader")

    @property
    def explorer(self) -> Explorer | None:
        return self._explorer

    def _watched(self, control: widgets.Widget) -> widgets.Widget:
        control.observe(self._on_choice, "value")
        return control

    def _load(self, name: str | None, size: int, content: bytes | None) -> None:
        shown = say("upload.pasted") if name is None else say("upload.file", name=name)
        self._source.value = paragraph(say("upload.working"), "status")
        try:
            self._table = table = read_upload(name, size, content)
        except ValueError as error:  # the last table stays in place, under its own name
            said = [say("upload.not_read", name=shown), str(error)]
            if self._name:
                said.append(say("upload.still_showing", name=self._name))
            self._source.value = paragraph("\n".join(said), "alert")
            return
        self._name = shown
        self._source.value = paragraph(say("upload.showing", name=shown), "status")
        with self._working():
            self._kept = {}
            self._label.options = [(title(column), column) for column in table.frame.columns]
            self._label.value, self._sample.value = table.label, False
            self._sample.layout.display = None if len(table.frame) > MOST_EXPLORED else "none"
            self._choices.layout.display = None
            self._offer_classes(table)
            self._offer_features(table)
            self._explore(table)

    def _on_choice(self, change: Any) -> None:
        if self._quiet or self._table is None:
            return
        self._source.value = paragraph(say("upload.showing", name=self._name), "status")
        with self._working():
            if change.owner is self._label:
                self._offer_classes(self._table)
                self._offer_features(self._table)
            elif change.owner in self._classes:
                other = self._classes[change.owner is self._classes[0]]
                if other.value == change.new:  # picking the other picker's class swaps the two
                    other.value = change.old
            self._explore(self._table)

    @contextmanager
    def _working(self) -> Iterator[None]:
        """Close the explorer, ignore our own changes to the controls, and show any error."""
        self._quiet, self._notes.value = True, ""
        self._tell(say("upload.working"))
        if view := self._explorer:
            kernel = view._session.solved.problem.kernel
            self._kept = {"C": view.C, "kernel": kernel, "show": view._settings["show"]}
            self._explorer, self._stage.children = None, []
            view.close()
        try:
            with picker_advice(), progress_to(self._tell):
                yield
        except ValueError as error:
            self._message.value = paragraph(str(error), "alert")
        finally:
            self._quiet = False

    def _tell(self, text: str) -> None:
        self._message.value = paragraph(text, "status")

    def _offer_classes(self, table: Table) -> None:
        classes = classes_in(table, self._label.value)
        # Of three or more, never guess.
        picked = positive_first(classes) if len(classes) == 2 else [None, None]
        for picker, value in zip(self._classes, picked, strict=True):
            picker.options = [(str(c), c) for c in classes] if len(classes) <= MOST_CLASSES else []
            picker.value = value

    def _offer_features(self, table: Table) -> None:
        label = self._label.value
        usual = set(default_features(table, label))
        offered = [column for column in numeric_columns(table) if column != label]
        if len(offered) > MOST_COLUMNS:  # offer those that a message may ask about
            gaps = table.frame.isna().any()
            odd = [c for c in offered[1:] if c not in usual or c in table.faults or gaps[c]]
            offered = [offered[0], *odd]
        for old in self._toggles.children:
            old.close()
        self._features = {
            column: self._watched(widgets.ToggleButton(column in usual, description=title(column)))
            for column in offered[:MOST_COLUMNS]
        }
        heading = [widgets.Label(say("upload.features"))] if self._features else []
        self._toggles.children = [*heading, *self._features.values()]

    def _explore(self, table: Table) -> None:
        for toggle in self._features.values():
            toggle.icon, toggle.layout.width = "check" if toggle.value else "", "auto"
        label, classes = self._label.value, [picker.value for picker in self._classes]
        if None in classes:
            count = len(classes_in(table, label))
            key = "pick_classes" if 2 <= count <= MOST_CLASSES else "not_a_label"
            advice = say(f"upload.{key}", label=title(label), count=count)
            self._tell(advice)
            return
        usual = default_features(table, label)
        picked = dict.fromkeys(usual, True) | {c: t.value for c, t in self._features.items()}
        features = [column for column in table.frame if picked.get(column)]
        if self._features and not features and usual:
            raise ValueError(say("upload.pick_feature"))
        # Left at their defaults, the features get the reader's account of what it left out.
        X, y, left_out = choose(table, label, None if features == usual else features, classes)
        if huge := [column for column in X if X[column].abs().max() > LARGEST]:
            raise ValueError(say("upload.huge_number", column=title(huge[0])))
        if len(X) > MOST_EXPLORED:
            if not self._sample.value:
                raise ValueError(say("upload.too_many", count=len(X), limit=MOST_EXPLORED))
            X, y = sample(X, y)

        # Next to a word, a number has become text in y.
        positive, negative = (c if (y == c).any() else str(c) for c in classes)
        # Popped, so that a kernel which fails on these points is not tried again.
        kernel = self._kept.pop("kernel", None) if len(X) <= MOST_WITH_KERNEL else None
        problem = read_problem("explore", X, np.where(y == positive, 1, -1), kernel)
        problem = replace(problem, classes=(negative, positive))
        C, show = self._kept.get("C", 1.0), self._kept.get("show", ())
        self._explorer = Explorer(problem, None, C, show=show)
        self._stage.children = [self._explorer]
        names = {"positive": shorten(positive), "negative": shorten(negative)}
        said = [say("upload.ready", rows=len(X), features=X.shape[1], **names)]
        if X.shape[1] > 2 and len(usual) <= MOST_COLUMNS:
            said.append(say("upload.pick_two"))
        self._tell(" ".join(said))
        self._notes.value = paragraph(left_out, "status") if left_out else ""

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        self._chooser.show_again()
        still = say("upload.run_to_upload")
        fallback = {"text/html": paragraph(still, "italic"), "text/plain": still}
        return dict(super()._repr_mimebundle_(**kwargs)) | fallback


def picker_advice() -> AbstractContextManager[None]:
    """Make the reader's messages speak of this form, and not of Python's arguments."""
    return advising({topic: say(f"upload.{topic}") for topic in ADVICE})


def read_upload(name: str | None, size: int, content: bytes | None) -> Table:
    if size > MOST_BYTES:
        raise ValueError(say("upload.too_large", size=size / 1e6))
    if content is None:
        raise ValueError(say("upload.cannot_open"))
    if name is None and not content.strip():
        raise ValueError(say("upload.nothing_pasted"))
    with picker_advice():
        return read_table(BytesIO(content), "utf-8" if name is None else None)


def positive_first(pair: list[Any]) -> list[Any]:
    """Order two labels by the rule of `solve`."""
    labels = list(map(str, pair)) if isinstance(pair[0], str) != isinstance(pair[1], str) else pair
    return pair if read_problem("explore", [0, 1], labels, None).y[0] > 0 else pair[::-1]


def sample(X: Any, y: Any) -> tuple[Any, Any]:
    """Return random rows in their order, with at least one of even a rare class."""
    shuffled = y.sample(frac=1, random_state=0)
    rows = shuffled.duplicated().sort_values(kind="stable").index[:MOST_EXPLORED].sort_values()
    return X.loc[rows], y.loc[rows]


def wrapped(children: list[widgets.Widget]) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap"})


def title(column: object) -> str:
    return column if isinstance(column, str) else say("upload.column", number=column)

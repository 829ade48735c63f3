"""From a file or a pasted table to the explorer, for those with no local disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from io import BytesIO
from typing import Any

import ipywidgets as widgets

from svmlib.core.inputs import LIMITS
from svmlib.datasets.choosing import choose, classes_in, default_features, numeric_columns
from svmlib.datasets.tables import Table, read_table
from svmlib.text import say
from svmlib.view.explorer import Explorer
from svmlib.view.forms import button, paragraph, wrapped

MOST_CLASSES = 30  # past this a column holds measurements, not classes
MOST_COLUMNS = 60  # past this there are too many for a button each
MOST_POINTS = LIMITS["explore"][0]


def upload() -> "Uploader":
    """Return a widget that takes a file or a pasted table. Its `explorer` is None until then."""
    return Uploader()


class Uploader(widgets.VBox):  # type: ignore[misc]
    def __init__(self) -> None:
        self._table: Table | None = None
        self._explorer: Explorer | None = None
        self._quiet = False
        self._file = widgets.FileUpload(description=say("upload.choose_file"))
        self._file.layout.width = "auto"
        self._file.observe(self._take_file, "value")
        self._pasted = widgets.Textarea(placeholder=say("upload.paste_here"), rows=3)
        self._pasted.layout.flex = "1 1 16em"
        use = button(say("upload.use_pasted"), self._take_text)

        self._label, *self._classes = (
            self._watched(widgets.Dropdown(description=say(f"upload.{name}")))
            for name in ("label", "first_class", "second_class")
        )
        self._features: dict[Any, widgets.ToggleButton] = {}
        self._toggles = wrapped([])
        self._sample = self._watched(widgets.Checkbox(indent=False, layout={"width": "auto"}))
        self._sample.description = say("upload.sample", count=MOST_POINTS)
        choices = [wrapped([self._label, *self._classes]), self._toggles, self._sample]
        self._choices = widgets.VBox(choices, layout={"display": "none"})
        self._message, self._stage = widgets.HTML(paragraph(say("upload.intro"))), widgets.VBox()
        sources = wrapped([self._file, self._pasted, use], max_width="56em")
        super().__init__([sources, self._choices, self._message, self._stage])

    @property
    def explorer(self) -> Explorer | None:
        return self._explorer

    def _watched(self, control: widgets.Widget) -> widgets.Widget:
        control.observe(self._on_choice, "value")
        return control

    @contextmanager
    def _working(self) -> Iterator[None]:
        """Ignore our own changes to the controls, and turn an error into a message."""
        self._quiet = True
        self._message.value = paragraph(say("upload.working"))
        try:
            yield
        except ValueError as error:
            self._tell(str(error), alert=True)
        finally:
            self._quiet = False

    def _tell(self, text: str, alert: bool = False) -> None:
        style = "white-space:pre-line" + ";color:var(--jp-error-color1,#c62828)" * alert
        role = "alert" if alert else "status"
        self._message.value = paragraph(
            f'<span role="{role}" style="{style}">{escape(text)}</span>'
        )

    def _take_file(self, change: Any) -> None:
        if change.new:
            self._load(bytes(change.new[0].content))

    def _take_text(self, _button: object) -> None:
        self._load(self._pasted.value.encode(), "utf-8")

    def _load(self, content: bytes, encoding: str | None = None) -> None:
        with self._working():  # a file that cannot be read leaves the last one in place
            self._table = table = read_table(BytesIO(content), encoding)
            columns = list(table.frame.columns)
            self._label.options = [(title(column), column) for column in columns]
            self._label.value, self._sample.value = table.label, False
            self._choices.layout.display = None
            self._offer_for_label(table)
            self._explore(table)

    def _on_choice(self, change: Any) -> None:
        if self._quiet or self._table is None:
            return
        with self._working():
            if change.owner is self._label:
                self._offer_for_label(self._table)
            self._explore(self._table)

    def _offer_for_label(self, table: Table) -> None:
        label = self._label.value
        classes = classes_in(table, label)
        for k, picker in enumerate(self._classes):
            picker.options = [(str(c), c) for c in classes] if len(classes) <= MOST_CLASSES else []
            picker.index = k if len(classes) == 2 else None  # of three or more, never guess
        chosen = default_features(table, label)
        offered = [column for column in numeric_columns(table) if column != label]
        offered += [column for column in chosen if column not in offered]
        self._features = {
            column: self._watched(widgets.ToggleButton(column in chosen, description=title(column)))
            for column in (offered if len(offered) <= MOST_COLUMNS else [])
        }
        heading = [widgets.Label(say("upload.features"))] * bool(self._features)
        self._toggles.children = [*heading, *self._features.values()]

    def _explore(self, table: Table) -> None:
        for toggle in self._features.values():
            toggle.icon, toggle.layout.width = "check" * toggle.value, "auto"
        if self._explorer is not None:
            self._stage.children = []
            self._explorer.close()
            self._explorer = None
        self._sample.layout.display = None if len(table.frame) > MOST_POINTS else "none"
        label, classes = self._label.value, tuple(picker.value for picker in self._classes)
        features = [column for column, toggle in self._features.items() if toggle.value]
        if None in classes or classes[0] == classes[1]:
            count = len(classes_in(table, label))
            key = "pick_classes" if 2 <= count <= MOST_CLASSES else "pick_label"
            return self._tell(say(f"upload.{key}", label=title(label), count=count))
        if self._features and not features:
            return self._tell(say("upload.pick_features"))
        # Left at their defaults, the features get the reader's account of what it left out.
        usual = not features or features == default_features(table, label)
        X, y, left_out = choose(table, label, None if usual else features, classes)
        if self._sample.value and len(X) > MOST_POINTS:
            X = X.sample(MOST_POINTS, random_state=0).sort_index()
            y = y[X.index]
        self._explorer = Explorer(X, y)
        self._stage.children = [self._explorer]
        said = [say("upload.ready", rows=len(X), features=X.shape[1]), left_out]
        return self._tell(
            "\n".join(filter(None, [*said, say("upload.pick_two") * (X.shape[1] > 2)]))
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        still = say("upload.run_to_upload")
        fallback = {"text/html": paragraph(f"<i>{still}</i>"), "text/plain": still}
        return dict(super()._repr_mimebundle_(**kwargs)) | fallback


def title(column: object) -> str:
    return column if isinstance(column, str) else say("upload.column", number=column)

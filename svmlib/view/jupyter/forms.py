"""Pieces that the forms in Jupyter share."""

from base64 import b64encode
from typing import Any

import ipywidgets as widgets
import traitlets
from IPython.display import publish_display_data

from svmlib.text import say
from svmlib.view.assets import Markup, asset, fill
from svmlib.view.jupyter.reruns import Replaceable

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class ConnectionNote(Replaceable):
    """Put one first in a form, to say when the form's Python is gone, or the form is old.

    It also dims the form, and keeps it in a notebook saved again.
    """

    _esm, _css = asset("static/connection.js"), asset("static/connection.css")
    _text = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(_text=say("explorer.form_offline"))


def publish(still: dict[str, str], widget: widgets.Widget | None, **metadata: Any) -> None:
    """Add one output to the cell: the widget where it can be shown, and elsewhere `still`."""
    data: dict[str, Any] = dict(still)
    if widget:
        data[WIDGET_VIEW] = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    publish_display_data(data, metadata)  # type: ignore[no-untyped-call]


def publish_picture(png: bytes, widget: widgets.Widget | None = None) -> None:
    """A picture needs an output of its own, since Jupyter shows only one form of each output."""
    publish({"image/png": b64encode(png).decode()}, widget, **{"image/png": {"width": 640}})


def paragraph(text: str, style: str = "") -> Markup:
    """`style` is "bold", "italic", "status" or "alert"."""
    return fill("paragraph", text=fill(style, text=text) if style else text)


def wrapped(children: list[widgets.Widget], **layout: str) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap", **layout})

"""Pieces that the ipywidgets forms share."""

import anywidget
import ipywidgets as widgets
import traitlets

from svmlib.text import say
from svmlib.view.assets import Markup, asset, fill


class ConnectionNote(anywidget.AnyWidget):
    """Put one first in a form, to say when the form's Python is gone.

    It also dims the form, and keeps it in a notebook saved again.
    """

    _esm, _css = asset("static/connection.js"), asset("static/connection.css")
    _text = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(_text=say("explorer.form_offline"))


def paragraph(text: str, style: str = "") -> Markup:
    """`style` is "bold", "italic", "status" or "alert"."""
    return fill("paragraph", text=fill(style, text=text) if style else text)


def wrapped(children: list[widgets.Widget], **layout: str) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap", **layout})

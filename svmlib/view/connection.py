"""A note for a form, which shows only when the form's Python is gone."""

from pathlib import Path

import anywidget
import traitlets

from svmlib.text import say


class ConnectionNote(anywidget.AnyWidget):
    """Put one first in a form. It also dims the form, and keeps it in a notebook saved again."""

    _esm = (Path(__file__).with_name("static") / "connection.js").read_text("utf-8")
    _css = """
    .svm-connection.svm-connection::before { display: none; }
    .svm-connection p { margin: 0 0 .4em; padding: .3em .7em; border-left: .2em solid #d55e00; }
    .jupyter-widgets:has(> .svm-connection p)::before,
    .svm-connection:has(p) ~ .jupyter-widgets::before,
    .svm-connection:has(p) ~ * .jupyter-widgets-disconnected::before { display: none; }
    .svm-connection:has(p) ~ * :is(button, input, select, textarea):not(
      .svm-explorer *, .svm-explanation *) { opacity: .4; pointer-events: none; }
    """
    _text = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(_text=say("explorer.form_offline"))

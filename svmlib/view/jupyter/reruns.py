"""Tell a widget that its cell has been run again and has made another in its place.

The old one may still be on the screen: in another cell, or after a page is reloaded unsaved.
"""

from typing import Any

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from svmlib.text import say


class Replaceable(anywidget.AnyWidget):
    """web/hosts/reruns.js shows `_old_note` unless it is empty."""

    _old_note = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        kernel: Any = getattr(get_ipython(), "kernel", None)
        request = kernel.get_parent() if hasattr(kernel, "get_parent") else {}
        if cell := request.get("metadata", {}).get("cellId"):
            self._replace_earlier(cell, request["header"]["msg_id"])

    def _replace_earlier(self, cell: str, run: str) -> None:
        # anywidget gives each instance a class of its own, so go by the name.
        place = cell, type(self).__name__
        last_run, widgets = _latest.get(place, (run, []))
        if last_run != run:
            for widget in widgets:
                widget._old_note = say("form.old")
            widgets = []
        _latest[place] = run, [*widgets, self]

    def show_again(self) -> None:
        """Code that displays an old widget means that very one."""
        self._old_note = ""


# For each cell and kind of widget: the last run that made any, and those that it made.
_latest: dict[tuple[str, str], tuple[str, list[Replaceable]]] = {}

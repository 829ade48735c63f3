"""Pieces that the forms in Jupyter share."""

from base64 import b64encode
from typing import Any

import ipywidgets as widgets
from IPython.display import publish_display_data

from svmlib.view.assets import Markup, fill

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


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

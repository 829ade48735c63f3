"""Pieces that the ipywidgets forms share."""

from collections.abc import Callable

import ipywidgets as widgets


def paragraph(markup: str) -> str:
    return f'<p style="line-height:1.5;margin:0 0 .4em;max-width:54em;font-size:14px">{markup}</p>'


def wrapped(children: list[widgets.Widget], **layout: str) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap", **layout})


def button(text: str, press: Callable[[widgets.Button], None]) -> widgets.Button:
    made = widgets.Button(description=text, layout={"width": "auto", "min_width": "6em"})
    made.on_click(press)
    return made

"""The explorer as one HTML file."""

from typing import Any

from svmlib.view.assets import Markup, asset, fill
from svmlib.view.explorer.scene import describe_c, to_json


def page(scene: dict[str, Any], settings: dict[str, Any], C: float) -> str:
    data = to_json({"scene": scene, "settings": settings, "C": describe_c(C)})
    return fill(
        "page",
        language=settings["language"],
        title=settings["text"]["title"],
        noscript=settings["text"]["noscript"],
        css=Markup(asset("static/explorer.css")),
        data=Markup(data.replace("<", "\\u003c")),  # so that no label can close the script element
        script=Markup(asset("static/widget.js")),
    )

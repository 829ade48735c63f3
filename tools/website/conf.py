"""Sphinx's settings. build.py copies this file beside each language's pages and context.json."""

import json
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from tools.website import HERE

html_context = json.loads(Path("context.json").read_text("utf-8"))
language = {"en": "en", "zh": "zh_CN"}[html_context["config"]["language"]]
project = html_title = html_context["config"]["text"]["site_title"]

extensions = ["myst_parser", "sphinx_copybutton"]
myst_enable_extensions = ["attrs_block", "dollarmath", "html_image"]
myst_heading_anchors = 4
myst_update_mathjax = False
smartquotes = False

html_theme = "furo"
templates_path = [str(HERE / "templates")]
html_sidebars = {
    "**": [f"sidebar/{part}.html" for part in ("brand", "scroll-start", "navigation", "scroll-end")]
}
html_use_index = html_copy_source = False
html_math_renderer = "tex"


def write_tex(writer: Any, node: nodes.Element) -> None:
    """web/site/maths.js typesets it, because only the browser knows how wide the screen is."""
    tag = "div" if isinstance(node, nodes.math_block) else "span"
    writer.body.append(f'<{tag} class="math">{writer.encode(node.astext())}</{tag}>')
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("tex", (write_tex, None), (write_tex, None))
    # Sphinx's search cannot split Chinese into words without a further package.
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))

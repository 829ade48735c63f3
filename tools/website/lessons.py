"""A lesson's source as a page of MyST Markdown, with the output of each code cell.

A cell's tags say how it is shown. The output of `predict` is folded, `notebook` gets a link to the
notebook, and `yours` has no output because it needs the reader's own file or code. Code is folded
unless it is the subject: it is for the notebook, or what it prints would mean nothing without it.
"""

import re
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from nbformat import NotebookNode

from svmlib.text import current_language, say
from tools.build_notebooks import editions, target
from tools.website import cells
from tools.website.links import relink
from tools.website.mounts import raw
from tools.website.pages import WIDE

# Sphinx makes a section of each heading, so the class goes on that and not on a div around it.
SUMMARY = re.compile(r'<div class="svm-summary">\s*(.*)</div>', re.DOTALL)


def page(source: Path, built: Path) -> str:
    """The lesson's figures are saved under `built`."""
    language, parts, names = current_language(), [], {"__name__": "__main__"}
    # A lesson may set its own print options, and a missing glyph would be only a warning.
    with np.printoptions(), warnings.catch_warnings(action="error", category=UserWarning):
        for k, cell in enumerate(editions(source, "site")[language].cells):
            if cell.cell_type == "markdown":
                text = SUMMARY.sub(r"{.svm-summary}\n\1", cell.source)
                parts.append(relink(text, target(source, language)))
            else:
                picture = built / "figures" / f"{source.stem}-{k}"
                parts += code(cell, names, picture)
                if "notebook" in cell.metadata.get("tags", []):
                    parts.append(note("site.needs_notebook", source))
    return "\n\n".join([WIDE, *parts, note("site.as_notebook", source)])


def code(cell: NotebookNode, names: dict[str, Any], picture: Path) -> list[str]:
    tags = cell.metadata.get("tags", [])
    outputs = [] if "yours" in tags else cells.run(cell.source, names, picture)
    subject = "notebook" in tags or any(cells.is_text(output) for output in outputs)
    source = [f"```python\n{cell.source}\n```"]
    if outputs and "predict" in tags:
        outputs = folded("svm-folded", "site.show_output", outputs)
    if subject:
        return [*source, *outputs]
    return [*outputs, *folded("svm-code", "site.show_code", source)]


def folded(kind: str, key: str, parts: list[str]) -> list[str]:
    opening = f'<details class="{kind}"><summary>{say(key)}</summary>'
    return [raw(opening), *parts, raw("</details>")]


def note(key: str, source: Path) -> str:
    download = f'<a href="{source.stem}.ipynb" download>{say("site.download")}</a>'
    how = f'<a href="notebooks.html">{say("site.how")}</a>'
    return raw(f'<p class="svm-notebook">{say(key, download=download, how=how)}</p>')

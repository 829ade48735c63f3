"""Build notebooks/en and notebooks/zh, executed, from the lessons in notebooks/source.

A source is jupytext Markdown. Code cells are shared; in a text cell, the line `<!-- zh -->`
ends the English and starts the Chinese. Name some lessons to build only those.

The web site is built from the same sources. In a text cell, `<notebook>…</notebook>` is kept
only in the notebook, and `<site>…</site>` only on the site. Either may be inline or span
paragraphs, but must close within its cell and language, and cannot hold another.
"""

import hashlib
import re
import sys
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
DIGESTS = NOTEBOOKS / "digests.txt"  # tools/lab_settings trusts the notebooks that it lists
DIVIDER = "<!-- zh -->"
MEDIA = ("notebook", "site")
TAG = re.compile(r"</?(?:notebook|site)>")
# An opening tag, text with no tag in it, and the closing tag.
PASSAGE = re.compile(rf"<(notebook|site)>((?:(?!{TAG.pattern}).)*)</\1>", re.DOTALL)
IMPORT = re.compile(r"from svmlib import (.*)\n\n")
# JupyterLab shows the first line of a folded cell.
FOLDED_CODE = {
    "en": "# The code of the picture below. Shift+Enter runs it.",
    "zh": "# 下图的代码，按 Shift+Enter 运行。",
}
# The backgrounds are faint and transparent, so that they suit a dark theme too.
BOX = "border-left: 4px solid rgb({0}); background-color: rgba({0}, 0.1)"
STEPS = {
    "predict": (r"\*\*(?:Predict\.|猜一猜。)\*\*", "150, 100, 220"),
    "try": (r"\*\*(?:Try\.|试一试。)\*\*", "20, 160, 130"),
}
ANSWER_COLOUR = "140, 140, 140"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
STILL = {"image/png", "text/html", "text/markdown"}
# No Python version here: it would change with whoever builds.
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python"},
}


def sources() -> list[Path]:
    return sorted((NOTEBOOKS / "source").glob("*.md"))


def target(source: Path, language: str) -> Path:
    return NOTEBOOKS / language / f"{source.stem}.ipynb"


def editions(source: Path, medium: str = "notebook") -> dict[str, NotebookNode]:
    """Return the lesson, not yet run, in each language, worded for the notebook or the site."""
    cells = jupytext.read(source, fmt="md").cells
    texts = [cell.source for cell in cells if cell.cell_type == "markdown"]
    for text in texts:
        if text.count(DIVIDER) != 1:
            raise ValueError(f"{source.name}: this cell needs exactly one {DIVIDER}:\n{text}")
        for half in text.split(DIVIDER):
            if stray := TAG.search(PASSAGE.sub("", half)):
                raise ValueError(
                    f"{source.name}: {stray[0]} is unbalanced. Close each tag before the next "
                    f"one opens, in the same cell and language:\n{half.strip()}"
                )
    return {language: edition(cells, language, medium) for language in ("en", "zh")}


def edition(cells: list[NotebookNode], language: str, medium: str = "notebook") -> NotebookNode:
    if medium not in MEDIA:
        raise ValueError(f"The medium must be one of {MEDIA}, not {medium!r}.")
    notebook = new_notebook(metadata=nbformat.from_dict(METADATA))
    seen: Counter[str] = Counter()
    for cell in cells:
        if cell.cell_type == "code":
            built = code_cell(cell, language, medium)
        else:
            text = worded_for(medium, cell.source.split(DIVIDER)[language == "zh"])
            if not text:  # the whole cell is for the other medium
                continue
            built = new_markdown_cell(boxed(text))
        # An id made from the text stays the same when cells are added around it.
        seen[built.source] += 1
        built.id = hashlib.sha256(f"{seen[built.source]}{built.source}".encode()).hexdigest()[:8]
        built.metadata.update(cell.metadata)
        notebook.cells.append(built)
    return notebook


def code_cell(cell: NotebookNode, language: str, medium: str) -> NotebookNode:
    """A reader may start at any cell, so each one that uses svmlib sets its language."""
    code = cell.source
    if language != "en" and (found := IMPORT.search(code)):
        names = ", ".join(sorted([*found[1].split(", "), "set_language"]))
        gap = "\n" if code[found.end() :].startswith("\n") else ""
        set_up = f'from svmlib import {names}\n\nset_language("{language}")\n{gap}'
        code = code.replace(found[0], set_up)
    if medium == "notebook" and "folded" in cell.metadata.get("tags", []):
        folded = {"jupyter": {"source_hidden": True}}
        return new_code_cell(f"{FOLDED_CODE[language]}\n{code}", metadata=folded)
    return new_code_cell(code)


def boxed(text: str) -> str:
    """Set each Predict, Try and folded answer apart. A notebook can carry only inline styles."""
    for kind, (label, colour) in STEPS.items():
        look = f"display: block; padding: 0.2em 0.6em; {BOX.format(colour)}"
        text = re.sub(
            rf"(?m)^{label}.*", rf'<span class="svm-{kind}" style="{look}">\g<0></span>', text
        )
    # With no margin, a folded answer sits nearer to the next question than to its own.
    look = f"margin-bottom: 1.5em; padding: 0.2em 0.6em; {BOX.format(ANSWER_COLOUR)}"
    return text.replace("<details>", f'<details style="{look}">')


def worded_for(medium: str, text: str) -> str:
    """Keep this medium's passages, without their tags, and remove the other's."""
    # A NUL stands for whatever is cut, so that only the lines emptied here are closed up.
    text = PASSAGE.sub(lambda found: f"\0{found[2]}\0" if found[1] == medium else "\0", text)
    text = re.sub(r"(?m)\n*(?:^\0+$\n*)+", lambda gap: "\n\n" if "\n\n" in gap[0] else "\n", text)
    return text.replace("\0", "").strip()


def execute(notebook: NotebookNode) -> None:
    """Run the notebook, and leave a picture where each widget was."""
    NotebookClient(
        notebook, timeout=120, record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute()
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                raise ValueError(f"This cell warns:\n{cell.source}\n\n{output.text}")
        if cell.cell_type == "code":
            remove_widgets(cell)
            if "predict" in cell.metadata.get("tags", []):  # its output would give the answer away
                cell.outputs = []
            if not cell.outputs:  # with a number, the imports would look as if they had been run
                cell.execution_count = None


def remove_widgets(cell: NotebookNode) -> None:
    """Keep a widget's own still form. Drop a bare control if its cell shows a picture."""
    kept = []
    for output in cell.outputs:
        data = output.get("data", {})
        if not data.pop(WIDGET_VIEW, None) or STILL & data.keys():
            kept.append(output)
    if kept != cell.outputs and not any("image/png" in output.get("data", {}) for output in kept):
        raise ValueError(f"This cell's widget has no picture to save:\n{cell.source}")
    cell.outputs = kept


def digests() -> str:
    lines = []
    for path in sorted(NOTEBOOKS.glob("??/*.ipynb")):
        digest = hashlib.sha256(path.read_text("utf-8").encode()).hexdigest()
        lines.append(f"{digest}  {path.relative_to(NOTEBOOKS).as_posix()}\n")
    return "".join(lines)


def main(lessons: list[str]) -> None:
    for source in [NOTEBOOKS / "source" / f"{name}.md" for name in lessons] or sources():
        for language, notebook in editions(source).items():
            execute(notebook)
            path = target(source, language)
            path.parent.mkdir(exist_ok=True)
            path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
            print(path.relative_to(NOTEBOOKS.parent))
    DIGESTS.write_text(digests(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])

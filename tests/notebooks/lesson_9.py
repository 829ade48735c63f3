"""Lesson 9's two cells, with the lines that a student has written."""

import html
import linecache
import re

from tools.build_notebooks import NOTEBOOKS, editions

CELLS = [cell.source for cell in editions(NOTEBOOKS / "source/09_your_solver.md")["en"].cells]
ANSWERS = "".join(re.findall(r"(?s)<pre>(.*?)</pre>", "".join(CELLS)))
MODEL = {line[-1]: html.unescape(line) for line in ANSWERS.splitlines() if line}


def cell(task, lines):
    """`lines` maps a line's number to its new text."""
    (code,) = (code for code in CELLS if f'= grade("{task}"' in code)
    return re.sub(r"(?m)\S.*# ([①-⑦])$", lambda found: lines.get(found[1], found[0]), code)


def function(code):
    """Run the cell up to its call of `grade`. Python can find its lines, as it can in Jupyter."""
    linecache.cache["<cell>"] = len(code), None, code.splitlines(keepends=True), "<cell>"
    names = {}
    exec(compile(code.partition("\nverdict = ")[0], "<cell>", "exec"), names)
    return names.get("update") or names["subgradient"]

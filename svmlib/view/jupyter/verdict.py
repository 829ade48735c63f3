"""A verdict in Jupyter: one line if all is right, and otherwise a line for each part."""

from svmlib.teach.marking.verdict import SIGNS, Verdict
from svmlib.view.assets import fill

COLOURS = {True: "#2e9e5b", False: "#e0533d", None: "#b8860b"}


def verdict_html(verdict: Verdict) -> str:
    rows = [(verdict.right, "", str(verdict))]
    if not verdict and len(verdict.marks) > 1:
        rows = [(mark.right, mark.label, mark.reason) for mark in verdict.marks.values()]
    lines = [
        fill("mark", colour=COLOURS[right], sign=f"{SIGNS[right]} {label}".strip(), text=text)
        for right, label, text in rows
    ]
    right = str(verdict.right).lower()
    return str(fill("verdict", right=right, colour=COLOURS[verdict.right], lines=lines))

"""A worked solution in Jupyter: its steps as Markdown, then its picture.

There is no widget, so a saved notebook reads the same without a kernel. A script adds the
buttons; where scripts are stripped, as on GitHub, the steps remain as open folds.
"""

import json
from base64 import b64encode
from html import escape

from IPython.display import publish_display_data
from matplotlib.axes import Axes

from svmlib.core.solution import Solution, details
from svmlib.teach.explanation import Explanation
from svmlib.text import say
from svmlib.view.figures.picture import plot, snapshot

# The picture is the next output. It gives the answer away, so it waits for the last step.
STYLE = """
.svm-explanation { max-width: 62em; }
.svm-explanation > details { margin: 0.8em 0; }
.svm-explanation summary { cursor: pointer; font-size: 1.15em; margin-bottom: 0.5em; }
.svm-explanation.svm-explanation table { margin-left: 0; font-size: inherit; table-layout: auto;
  display: block; max-width: 100%; overflow-x: auto; }
.svm-explanation.svm-explanation :is(td, th) { padding: 0.35em 0.9em; max-width: none; }
.svm-explanation mjx-container[display] { overflow: auto hidden; padding: 0.2em 0; }
.svm-explanation mjx-container:not([display]) { display: inline-block; white-space: nowrap; }
.svm-explanation button { font: inherit; color: inherit; background: none; cursor: pointer;
  border: 1px solid #888; border-radius: 4px; padding: 0.3em 0.9em; margin: 0.3em 0.6em 0.3em 0; }
.jp-OutputArea-child:has(.svm-explanation > details[hidden]) + .jp-OutputArea-child {
  display: none; }
"""
SCRIPT = """
const root = document.currentScript.closest(".svm-explanation");
const steps = [...root.querySelectorAll(":scope > details")];
const [start, next, all] = labels.map((label) =>
  Object.assign(document.createElement("button"), { textContent: label }));
const reveal = (count) => {
  steps.forEach((step, k) => Object.assign(step, { hidden: k >= count, open: true }));
  next.hidden = all.hidden = count >= steps.length;
  start.hidden = !next.hidden;
};
start.onclick = () => { reveal(1); next.focus(); };
next.onclick = () => {
  const k = steps.findIndex((step) => step.hidden);
  reveal(k + 1);
  (next.hidden ? steps[k] : next).scrollIntoView({ block: "nearest" });
};
all.onclick = () => reveal(steps.length);
root.prepend(start);
root.append(next, all);
reveal(steps.length);
"""


def show_explanation(explanation: Explanation) -> None:
    text = {"text/markdown": markdown(explanation), "text/plain": str(explanation)}
    publish_display_data(text)  # type: ignore[no-untyped-call]
    image = {"image/png": b64encode(snapshot(explanation._solution, draw=plot_for_text)).decode()}
    publish_display_data(image, {"image/png": {"width": 640}})  # type: ignore[no-untyped-call]


def markdown(explanation: Explanation) -> str:
    folds = [
        f"<details open><summary><b>{k}. {escape(step.title)}</b></summary>\n\n"
        f"{step.body}\n\n</details>"
        for k, step in enumerate(explanation._steps, start=1)
    ]
    labels = [say("explain.step_by_step"), say("explain.next_step"), say("explain.show_all")]
    script = (
        f"<script>{{const labels = {json.dumps(labels, ensure_ascii=False)};{SCRIPT}}}</script>"
    )
    extras = [f"<style>{STYLE}</style>"] + [script] * (len(folds) > 1)
    return "\n\n".join(['<div class="svm-explanation">', *folds, *extras, "</div>"])


def plot_for_text(solution: Solution, *, ax: Axes) -> Axes:
    plot(solution, ax=ax)
    if details(solution).problem.feature_names is None:  # in the text x₁ is a point, not an axis
        names = {1: ["$x$"], 2: ["$x^{(1)}$", "$x^{(2)}$"]}.get(solution.X.shape[1], [])
        for axis, name in zip((ax.xaxis, ax.yaxis), names, strict=False):
            axis.set_label_text(name, parse_math=True)
    return ax

"""A worked solution in Jupyter: its form, or Markdown for readers with no widget, and a picture."""

import traitlets
from matplotlib.axes import Axes

from svmlib.core.solution import Solution
from svmlib.teach.explain.explanation import Explanation
from svmlib.view.assets import Markup, asset, fill
from svmlib.view.figures.picture import plot, snapshot
from svmlib.view.forms.solution import SolutionForm
from svmlib.view.jupyter.adapter import Adapter
from svmlib.view.jupyter.forms import publish, publish_picture


class WorkedSolution(Adapter):
    _esm, _css = asset("static/explanation.js"), asset("static/explanation.css")

    _solution = traitlets.Dict().tag(sync=True)


def show_explanation(explanation: Explanation) -> None:
    markdown = "".join(
        fill("step", number=k, title=step.title, body=Markup(step.body))
        for k, step in enumerate(explanation.steps, start=1)
    )
    still = {"text/markdown": markdown, "text/plain": str(explanation)}
    publish(still, WorkedSolution(SolutionForm(explanation)))
    if explanation.solution:
        publish_picture(snapshot(explanation.solution, draw=plot_for_text))


def plot_for_text(solution: Solution, *, ax: Axes) -> Axes:
    plot(solution, ax=ax)
    if solution.problem.feature_names is None:  # in the text x₁ is a point, not an axis
        names = {1: ["$x$"], 2: ["$x^{(1)}$", "$x^{(2)}$"]}.get(solution.X.shape[1], [])
        for axis, name in zip((ax.xaxis, ax.yaxis), names, strict=False):
            axis.set_label_text(name, parse_math=True)
    return ax

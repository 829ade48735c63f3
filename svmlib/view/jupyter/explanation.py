"""A worked solution in Jupyter: its form, or Markdown for readers with no widget, and a picture."""

import traitlets

from svmlib.teach.explain.explanation import Explanation
from svmlib.view.assets import Markup, asset, fill
from svmlib.view.figures.picture import plot_worked, snapshot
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
        publish_picture(snapshot(explanation.solution, draw=plot_worked))

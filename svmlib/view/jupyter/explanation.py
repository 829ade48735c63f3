"""A worked solution in Jupyter: its steps as Markdown, then its picture.

There is no widget, so a saved notebook reads the same without a kernel. A script adds the
buttons; where scripts are stripped, as on GitHub, the steps remain as open folds.
"""

from base64 import b64encode
from collections.abc import Sequence

from IPython.display import publish_display_data
from matplotlib.axes import Axes

from svmlib.core.solution import Solution, details
from svmlib.teach.explain.board import Step
from svmlib.text import say
from svmlib.view.assets import Markup, asset, fill
from svmlib.view.figures.picture import plot, snapshot


def show_explanation(steps: Sequence[Step], solution: Solution, plain: str) -> None:
    text = {"text/markdown": markdown(steps), "text/plain": plain}
    publish_display_data(text)  # type: ignore[no-untyped-call]
    image = {"image/png": b64encode(snapshot(solution, draw=plot_for_text)).decode()}
    publish_display_data(image, {"image/png": {"width": 640}})  # type: ignore[no-untyped-call]


def markdown(steps: Sequence[Step]) -> str:
    folds = [
        fill("step", number=k, title=step.title, body=Markup(step.body))
        for k, step in enumerate(steps, start=1)
    ]
    buttons = fill(
        "step_buttons",
        start=say("explain.step_by_step"),
        next=say("explain.next_step"),
        all=say("explain.show_all"),
        script=Markup(asset("static/explanation.js")),
    )
    css = Markup(asset("static/explanation.css"))
    return fill("explanation", steps=folds, css=css, script=buttons if len(steps) > 1 else "")


def plot_for_text(solution: Solution, *, ax: Axes) -> Axes:
    plot(solution, ax=ax)
    if details(solution).problem.feature_names is None:  # in the text x₁ is a point, not an axis
        names = {1: ["$x$"], 2: ["$x^{(1)}$", "$x^{(2)}$"]}.get(solution.X.shape[1], [])
        for axis, name in zip((ax.xaxis, ax.yaxis), names, strict=False):
            axis.set_label_text(name, parse_math=True)
    return ax

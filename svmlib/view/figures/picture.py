"""A solution, a path, a given line or an exercise as a matplotlib picture."""

import io
from collections.abc import Callable
from dataclasses import replace

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from svmlib.core.path import SolutionPath
from svmlib.core.roles import ROLES, Role
from svmlib.core.solution import Solution
from svmlib.teach.evaluation import Evaluation
from svmlib.teach.exercises.exercise import Exercise
from svmlib.teach.maths.search import worked_result
from svmlib.text import say
from svmlib.view.assets import STYLE
from svmlib.view.classifier import of_evaluation, of_solution
from svmlib.view.figures.captions import (
    class_keys,
    draw_heading,
    draw_legend,
    legible,
    line_keys,
    place_legend,
)
from svmlib.view.figures.hinge import draw_hinge
from svmlib.view.figures.hulls import draw_hulls
from svmlib.view.figures.kernel import draw_curves, frame_curves, gamma_remarks, out_of_reach
from svmlib.view.figures.marks import draw_points
from svmlib.view.figures.path import draw_path
from svmlib.view.figures.plane import draw_straight, frame, in_plane
from svmlib.view.figures.question import draw_question
from svmlib.view.figures.style import fill_room, plain_text, style_axes, wrap_sentence
from svmlib.view.summary import costs, line_summary, summary

WIDTH = 6.4  # of a snapshot, in inches
Drawable = Solution | SolutionPath | Evaluation | Exercise


def plot(solution_or_path: Drawable, *, ax: Axes | None = None) -> Axes:
    """Draw the points by class and role, the hyperplane, both margins and every slack.

    With a kernel the lines are curves, and slack is a disc round its point.
    One feature is drawn on a line. With more than two, each point sits at its y·f(x) on the
    hinge loss. A path from `solve_path` is drawn as every α against C.
    An `Evaluation` shows its line, with no roles; an `Exercise` its points, with no answer.
    The picture goes into `ax`, or else into a new pyplot figure; either is returned.
    Give a figure with several rows `layout="constrained"`, which makes room for the legends.
    """
    if not isinstance(solution_or_path, Drawable):
        raise ValueError(say("figure.not_a_solution", kind=type(solution_or_path).__name__))
    if isinstance(solution_or_path, Exercise) and solution_or_path.X.shape[1] > 2:
        raise ValueError(say("figure.no_question", count=solution_or_path.X.shape[1]))
    if ax is None:
        import matplotlib.pyplot as plt

        figure, ax = plt.subplots(layout="constrained")
        figure.set_figheight(_height(solution_or_path))
    style_axes(ax)
    if isinstance(solution_or_path, SolutionPath):
        draw_path(ax, solution_or_path)
    elif isinstance(solution_or_path, Evaluation):
        _draw_evaluation(ax, solution_or_path)
    elif isinstance(solution_or_path, Exercise):
        draw_question(ax, solution_or_path.sheet)
    else:
        _draw_solution(ax, solution_or_path)
    return ax


def _draw_solution(
    ax: Axes, solution: Solution, hulls: bool = False, roles: tuple[Role, ...] | None = None
) -> None:
    fits_plane = solution.X.shape[1] <= 2
    problem, unnamed = legible(solution.problem, features=fits_plane)
    shown = replace(of_solution(solution), problem=problem, roles=roles or solution.roles)
    curved = fits_plane and not problem.kernel.straight
    draw = frame_curves if curved else draw_straight if fits_plane else draw_hinge
    places, remarks = draw(ax, shown)
    if hulls:
        draw_hulls(ax, solution)
        remarks.append(say("figure.hulls"))
    draw_heading(ax, *summary(shown))
    too_fine = curved and out_of_reach(problem)
    has_lines = not shown.flat and not too_fine
    draw_legend(ax, shown, gamma_remarks(problem) + remarks + unnamed, curved, has_lines)
    fill_room(ax)
    if curved and not too_fine:
        draw_curves(ax, shown)
    draw_points(ax, problem.y, places, shown.roles)


def _draw_evaluation(ax: Axes, evaluation: Evaluation) -> None:
    fits_plane = evaluation.problem.X.shape[1] <= 2
    problem, unnamed = legible(evaluation.problem, features=fits_plane)
    shown = replace(of_evaluation(evaluation), problem=problem)
    curved = fits_plane and not problem.kernel.straight
    draw = frame_curves if curved else draw_straight if fits_plane else draw_hinge
    places, remarks = draw(ax, shown)
    if evaluation.margins is None:
        draw_heading(ax, say("figure.given_line"), *line_summary(shown))
        remarks.append(say("evaluate.predicted_colours"))
    else:
        C, *numbers = summary(shown)
        draw_heading(ax, say("figure.given_title", C=C), *numbers, *costs(evaluation))
    keys, too_fine = class_keys(ax, problem), curved and out_of_reach(problem)
    if not shown.flat and not too_fine:
        keys += line_keys(ax)
    place_legend(ax, keys, len(keys), remarks + unnamed)
    fill_room(ax)
    if curved and not too_fine:
        draw_curves(ax, shown)
    draw_points(ax, problem.y, places)


def plot_worked(solution: Solution, *, ax: Axes) -> Axes:
    """Draw the roles that the working finds, which may not be the solver's if α is not unique."""
    style_axes(ax)
    _draw_solution(ax, solution, roles=tuple(ROLES[code] for code in worked_result(solution).roles))
    return ax


def plot_hulls(solution: Solution, *, ax: Axes) -> Axes:
    """Draw a hyperplane among points with two features, over the hulls of the two classes."""
    style_axes(ax)
    _draw_solution(ax, solution, hulls=True)
    return ax


def plot_question(solution: Solution, *, ax: Axes) -> Axes:
    """Draw the points alone, all with one mark, so that nothing gives the answer away."""
    style_axes(ax)
    frame(ax, solution.problem)
    fill_room(ax)
    draw_points(ax, solution.y, in_plane(solution.X))
    return ax


def snapshot(shown: Drawable, note: str = "", draw: Callable[..., Axes] = plot) -> bytes:
    """Return the picture as a small PNG, under a banner if there is a `note` for it."""
    colours = STYLE["light"]
    lines = wrap_sentence(note, ems=(WIDTH - 0.4) * 72 / 11)
    heights = [_height(shown)]
    if note:
        heights.insert(0, 0.2 + 0.2 * len(lines))
    # Not a pyplot figure, which Jupyter would show a second time.
    figure = Figure((WIDTH, sum(heights)), dpi=150, facecolor="white", layout="constrained")
    canvas = FigureCanvasAgg(figure)
    grid = figure.add_gridspec(len(heights), 1, height_ratios=heights)
    if note:
        banner = figure.add_subfigure(grid[0], facecolor=colours["event"])
        style = plain_text(11, "white")
        banner.text(0.5, 0.5, "\n".join(lines), ha="center", va="center", **style)
    body = figure.add_subfigure(grid[-1], facecolor=colours["paper"])
    draw(shown, ax=body.add_subplot(facecolor=colours["paper"]))

    # The PNG is saved in every notebook, and a palette makes it a third of the size.
    pixels, size = canvas.print_to_buffer()  # type: ignore[no-untyped-call]
    image = Image.frombytes("RGBA", size, pixels).convert("RGB")
    png = io.BytesIO()
    image.quantize(256, Image.Quantize.MAXCOVERAGE).save(png, "PNG", optimize=True)
    return png.getvalue()


def _height(shown: Drawable) -> float:
    if isinstance(shown, SolutionPath):
        return 5.0
    X = shown.problem.X if isinstance(shown, Evaluation) else shown.X
    return {1: 3.6, 2: 6.0}.get(X.shape[1], 5.0)

"""The explorer widget. Its session solves, and the front end draws."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import traitlets

from svmlib.core.arithmetic import Array, Number
from svmlib.core.inputs.data import read_c, read_problem
from svmlib.core.kernels import Kernel
from svmlib.core.problem import Problem
from svmlib.core.solution import Solution
from svmlib.text import say
from svmlib.view.assets import asset
from svmlib.view.explorer.scene import describe_c
from svmlib.view.explorer.session import Session
from svmlib.view.jupyter.adapter import Adapter


def explore(
    X: Any, y: Any, C: Number = 1.0, *, kernel: Kernel | None = None, show: Iterable[str] = ()
) -> "Explorer":
    """Return a widget with a C slider that redraws the hyperplane, the margins and each slack.

    `show` opens any of "alpha", "timeline", "hinge", "objective", "ghost", "hulls", "guess"
    and "smo".
    """
    return Explorer(X, y, C, kernel=kernel, show=show)


class Penalty(traitlets.Float[float, Number]):
    """C as `solve` takes it, and no greater than the path reaches."""

    def validate(self, obj: Any, value: Any) -> float:
        return float(min(read_c(value), obj._session.solved.C_max))


class Explorer(Adapter):
    """Made by `explore`. `C` is a trait, so `observe` and `link` work."""

    _esm, _css = asset("static/widget.js"), asset("static/explorer.css")

    C = Penalty(1.0).tag(sync=True, to_json=lambda C, _: describe_c(C))
    _scene = traitlets.Unicode().tag(sync=True)
    _settings = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        X: Any,
        y: Any,
        C: Number = 1.0,
        *,
        kernel: Kernel | None = None,
        show: Iterable[str] = (),
    ) -> None:
        # The upload form passes a whole Problem, since its user says which class is +1.
        problem = X if isinstance(X, Problem) else read_problem("explore", X, y, kernel)
        C = read_c(C)
        self._session = Session(problem, show)
        if error := self._session.solved.error:
            raise error
        self._session.remember_start(C)
        super().__init__(self._session, C=C)
        # The browser sets which panels are open.
        self.observe(lambda change: setattr(self._session, "settings", change.new), "_settings")
        # A new path may end sooner.
        self.observe(lambda _: self.set_trait("C", self.C), "_scene")

    @property
    def X(self) -> Array:
        """The points on the screen, edits included."""
        return self._session.solved.problem.X.copy()

    @property
    def y(self) -> Array:
        """Their labels."""
        problem = self._session.solved.problem
        return np.array(problem.classes)[(problem.y > 0).astype(int)]

    @property
    def solution(self) -> Solution | None:
        """The solution on the screen, in floats; None while the screen says that there is none."""
        return self._session.solved.solution(self.C)

    def save_html(self, path: str | PathLike[str]) -> None:
        """Write one file that shows this view with no Python and no network."""
        Path(path).write_text(self._session.saved_page(self.C), "utf-8")

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Add a still picture, for readers with no kernel."""
        from svmlib.view.figures.picture import plot, plot_hulls, plot_question, snapshot

        self.show_again()
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        if solution := self._session.solved.nearest_solution(self.C):
            show, features = self._settings["show"], solution.X.shape[1]
            draw: Callable[..., Any] = plot
            if solution.problem.kernel.straight and "guess" in show and features <= 2:
                draw = plot_question
            elif solution.problem.kernel.straight and "hulls" in show and features == 2:
                draw = plot_hulls
            picture = snapshot(solution, say("figure.run_for_slider"), draw)
            data["image/png"] = b64encode(picture).decode()
            metadata["image/png"] = {"width": 640}
        return data, metadata

    def __repr__(self) -> str:
        return f"<Explorer: {len(self._session.solved.problem.X)} points, C={self.C:g}>"

"""The explorer widget. Python solves; js/ draws."""

import json
import math
from base64 import b64encode
from collections.abc import Iterable
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import Any

import anywidget
import numpy as np
import traitlets

from svmlib.core.engine.arithmetic import Array, Number
from svmlib.core.engine.inputs import check_size, read_c, read_points, read_problem
from svmlib.core.kernels import Kernel
from svmlib.core.problem import Problem
from svmlib.core.roles import Role
from svmlib.core.solution import Solution, kernel_of
from svmlib.datasets import builtin
from svmlib.text import current_language, say, table
from svmlib.view.board import Board, preview
from svmlib.view.page import STATIC, page
from svmlib.view.smo_run import describe_smo

PANELS = ("alpha", "timeline", "hinge", "objective", "ghost", "guess", "smo")


def explore(
    X: Any, y: Any, C: Number = 1.0, *, kernel: Kernel | None = None, show: Iterable[str] = ()
) -> "Explorer":
    """Return a widget with a C slider that redraws the hyperplane, the margins and each slack.

    `show` opens any of "alpha", "timeline", "hinge", "objective", "ghost", "guess" and "smo".
    """
    return Explorer(X, y, C, kernel=kernel, show=show)


class Penalty(traitlets.Float[float, Number]):
    """C as `solve` takes it, and no greater than the path reaches."""

    def validate(self, obj: Any, value: Any) -> float:
        return float(min(read_c(value), obj._board.C_max))


class Explorer(anywidget.AnyWidget):
    """Made by `explore`. `C` is a trait, so `observe` and `link` work."""

    _esm = (STATIC / "widget.js").read_text("utf-8")
    _css = (STATIC / "explorer.css").read_text("utf-8")

    # JSON has no infinity.
    C = Penalty(1.0).tag(sync=True, to_json=lambda C, _: C if C < math.inf else "inf")
    # JSON as text: ipywidgets would walk every entry of a large dict, looking for buffers.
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
        if isinstance(show, str) or not np.iterable(show):
            show = [show] if show else []
        show = [str(name) if isinstance(name, str) else name for name in show]
        for name in show:
            if not isinstance(name, str) or name not in PANELS:
                known = ", ".join(map(repr, PANELS))
                raise ValueError(say("explorer.unknown_panel", name=repr(name), known=known))
        # The upload form passes a whole Problem, since its user says which class is +1.
        self._original = X if isinstance(X, Problem) else read_problem("explore", X, y, kernel)
        C = read_c(C)
        self._board = Board(self._original)
        if self._board.error:
            raise self._board.error
        self._origin: dict[str, Any] = {"source": None, "scale": None, "rows": None}
        language = current_language()
        text = table("explorer", language) | {role.value: say(f"core.{role}") for role in Role}
        settings = {"show": show, "language": language, "text": text, "datasets": builtin.names()}
        super().__init__(C=C, _scene=self._describe(self._board.scene), _settings=settings)
        self.on_msg(self._receive)

    @property
    def X(self) -> Array:
        """The points on the screen, edits included."""
        return self._board.problem.X.copy()

    @property
    def y(self) -> Array:
        """Their labels."""
        problem = self._board.problem
        return np.array(problem.classes)[(problem.y > 0).astype(int)]

    @property
    def solution(self) -> Solution | None:
        """The solution on the screen, in floats; None while the screen says that there is none."""
        return self._board.solution(self.C)

    def save_html(self, path: str | PathLike[str]) -> None:
        """Write one file that shows this view with no Python and no network."""
        if self._board.error:
            raise self._board.error
        settings: dict[str, Any] = self._settings | {"datasets": []}
        scene = self._board.scene | {"points": self._board.scene["points"] | self._origin}
        if "smo" in settings["show"] and math.isfinite(self.C):
            scene = scene | {"smo": describe_smo(self._board.problem, self.C, most=300)}
        Path(path).write_text(page(scene, settings, self.C), "utf-8")

    def _describe(self, scene: dict[str, Any], request: object = None) -> str:
        labels = [literal(label) for label in self._board.problem.classes]
        points = scene["points"] | self._origin | {"labels": labels}
        return to_json(scene | {"points": points, "request": request})

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        """Answer a request from js/session.js."""
        if message["type"] == "view":
            self._settings = self._settings | {"show": message["show"]}
            return
        done = Event()
        # ipykernel 7.0 finds the request that a message belongs to in the sender's context.
        reassure = partial(copy_context().run, self._reassure, message["id"], done)
        Thread(target=reassure, daemon=True).start()
        try:
            if message["type"] == "preview":
                began, problem = monotonic(), self._edited(message["points"])
                answer = preview(problem, read_c(message["C"]), message["ghost"])
                answer["quick"] = monotonic() - began < 1 / 60
                self.send({"type": "preview", "id": message["id"], **answer})
            elif message["type"] == "smo":
                run = describe_smo(self._board.problem, read_c(message["C"]))
                self.send({"type": "smo", "id": message["id"], "run": run})
            elif message["type"] == "edit":
                self._board = Board(self._edited(message["points"]))
                self._origin = {key: message["points"][key] for key in self._origin}
                if rows := self._origin["rows"]:
                    self._origin["rows"] = [row if isinstance(row, int) else None for row in rows]
                with self.hold_sync():
                    self._scene = self._describe(self._board.scene, message["id"])
                    self.C = self.C  # the new path may end sooner
        except (ValueError, KeyboardInterrupt) as error:
            reason = str(error) or say("explorer.interrupted")
            self.send({"type": "refused", "id": message["id"], "reason": reason})
        finally:
            done.set()

    def _reassure(self, request: str, done: Event) -> None:
        """Let the browser tell a long solve from a kernel that died during it."""
        while not done.wait(1):
            self.send({"type": "working", "id": request})

    def _edited(self, points: dict[str, Any]) -> Problem:
        """Build the problem that the browser describes.

        Each of its `rows` is an index into the source's points, or a point placed by hand.
        """
        options = dict(points["kernel"] or {})
        kinds = {kind.__name__: kind for kind in Kernel.__subclasses__()}
        kernel = kinds[options.pop("name", "Linear")](**options)
        problem = self._original
        if points["source"] is not None:
            problem = read_problem("explore", *builtin.load(points["source"]), kernel)
        if points["rows"] is not None:
            source = problem.X.astype(float)
            if scale := points["scale"]:
                source = (source - scale["mean"]) / scale["sd"]
            rows = [source[row] if isinstance(row, int) else row for row in points["rows"]]
            X, y = read_points(np.array(rows, float), exact=False), np.array(points["y"], float)
            problem = replace(problem, X=X, y=y)
        check_size("explore", len(problem.X), kernel)
        return replace(problem, kernel=kernel)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Add a still picture, for readers with no kernel."""
        from svmlib.view.figures.picture import plot, plot_question, snapshot

        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        if solution := self._board.nearest_solution(self.C):
            guessable = kernel_of(solution).straight and solution.X.shape[1] <= 2
            draw = plot_question if guessable and "guess" in self._settings["show"] else plot
            picture = snapshot(solution, say("figure.run_for_slider"), draw)
            data["image/png"] = b64encode(picture).decode()
            metadata["image/png"] = {"width": 640}
        return data, metadata

    def __repr__(self) -> str:
        return f"<Explorer: {len(self._board.problem.X)} points, C={self.C:g}>"


def literal(label: object) -> str:
    """Write a label as Python text that needs no import."""
    value = label.item() if isinstance(label, np.generic) else label
    return repr(value if type(value) in (bool, int, float) else str(value))


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, allow_nan=False)

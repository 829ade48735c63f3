"""One explorer's points and settings, and the answers to its front end's requests."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from time import monotonic
from typing import Any

import numpy as np

from svmlib.core.inputs.data import check_size, read_c, read_problem
from svmlib.core.inputs.points import read_points
from svmlib.core.kernels import described
from svmlib.core.problem import NotSeparableError, Problem
from svmlib.core.roles import Role
from svmlib.core.solver import solve
from svmlib.datasets import builtin
from svmlib.text import current_language, say, table
from svmlib.text.names import COLUMNS, SPECIES
from svmlib.view.assets import SHARED
from svmlib.view.explorer.page import page
from svmlib.view.explorer.scene import describe_c, describe_smo, describe_solution, to_json
from svmlib.view.explorer.solved import SolvedPoints

Json = dict[str, Any]

FRAME = 1 / 60  # seconds
MOST_STEPS, MOST_SAVED_STEPS = 3000, 300  # of SMO


class Session:
    """A host gives the front end `state()`, then passes each of its messages to `answer`."""

    def __init__(self, problem: Problem, show: Iterable[str] = ()) -> None:
        language = current_language()
        self.settings: Json = {
            "show": read_panels(show),
            "language": language,
            "text": table("explorer", language)
            | {r.value: say(f"core.{r}") for r in Role}
            | {key: say(key) for key in (SPECIES | COLUMNS).values()},
            "datasets": builtin.names(),
        }
        self.original = problem
        self.origin: Json = {"source": None, "scale": None, "rows": None}  # as in `edited`

    @cached_property
    def solved(self) -> SolvedPoints:
        """Solved at first need. Each request describes its own points, so none needs this."""
        return SolvedPoints(self.original)

    def remember_start(self, C: float) -> None:
        """Record what Reset goes back to, for a page that is loaded after it has changed."""
        kernel, guess = self.solved.scene["points"]["kernel"], "guess" in self.settings["show"]
        self.settings["starts"] = {"": {"C": describe_c(C), "kernel": kernel, "guessOpen": guess}}

    def state(self) -> Json:
        return {"scene": self.scene(), "settings": self.settings}

    def answer(self, message: Json) -> Json:
        """Return a `reply` to send back, or the parts of the `state` that have changed."""
        try:
            match message["type"]:
                case "edit":
                    self.edit(message["points"])
                    return {"state": {"scene": self.scene(message["id"])}}
                case "preview":
                    reply = self.preview(message["points"], read_c(message["C"]), message["ghost"])
                case "smo":
                    problem, C = self.edited(message["points"]), read_c(message["C"])
                    reply = {"run": describe_smo(problem, C, MOST_STEPS)}
                case _:
                    return {}
        except (ValueError, KeyboardInterrupt) as error:
            reply = {"type": "refused", "reason": str(error) or say("explorer.interrupted")}
        return {"reply": {"type": message["type"], "id": message["id"], **reply}}

    def scene(self, request: str | None = None) -> str:
        """Return JSON as text, so that no host has to walk every entry of a large path."""
        labels = [literal(label) for label in self.solved.problem.classes]
        points = self.solved.scene["points"] | self.origin | {"labels": labels}
        return to_json(self.solved.scene | {"points": points, "request": request})

    def saved_page(self, C: float) -> str:
        if self.solved.error:
            raise self.solved.error
        scene = self.solved.scene | {"points": self.solved.scene["points"] | self.origin}
        if "smo" in self.settings["show"] and math.isfinite(C):
            scene["smo"] = describe_smo(self.solved.problem, C, MOST_SAVED_STEPS)
        return page(scene, self.settings | {"datasets": []}, C)

    def edit(self, points: Json) -> None:
        self.solved = SolvedPoints(self.edited(points))
        rows = points["rows"] and [row if isinstance(row, int) else None for row in points["rows"]]
        self.origin = {"source": points["source"], "scale": points["scale"], "rows": rows}
        # Only the screen uses these. They are kept here for saved pages and saved notebooks.
        self.origin |= {key: points.get(key) for key in ("numbers", "lastNumber")}

    def preview(self, points: Json, C: float, ghost: bool) -> Json:
        """Solve for one C, and for the ghost: all that there is time for during a drag."""
        began, problem = monotonic(), self.edited(points)
        found: Json = {}
        for key, at in ({"path": C, "hard": math.inf} if ghost else {"path": C}).items():
            try:
                solution = solve(problem.X, problem.y, at, kernel=problem.kernel)
                found[key] = describe_solution(solution)
            except NotSeparableError as error:
                found["blame"] = list(error.points)
            except ValueError:  # the answer to the drop will say what is wrong
                break
        return found | {"quick": monotonic() - began < FRAME}

    def edited(self, points: Json) -> Problem:
        """Build the problem that the browser describes.

        Each of its `rows` is an index into the source's points, or a point placed by hand.
        """
        problem, kernel = self.original, described(points["kernel"])
        if (name := points["source"]) is not None:
            problem = read_problem("explore", *builtin.load(name), kernel)
            problem = replace(problem, columns=builtin.feature_names(name))
        if points["rows"] is not None:
            source = problem.X.astype(float)
            if scale := points["scale"]:
                source = (source - scale["mean"]) / scale["sd"]
            rows = [source[row] if isinstance(row, int) else row for row in points["rows"]]
            X, y = read_points(np.array(rows, float), exact=False), np.array(points["y"], float)
            problem = replace(problem, X=X, y=y)
        check_size("explore", len(problem.X), kernel)
        return replace(problem, kernel=kernel)


def read_panels(show: Any) -> list[str]:
    if isinstance(show, str) or not np.iterable(show):
        show = [show] if show else []
    names = [str(name) if isinstance(name, str) else name for name in show]
    for name in names:
        if not isinstance(name, str) or name not in SHARED["panels"]:
            known = ", ".join(map(repr, SHARED["panels"]))
            raise ValueError(say("explorer.unknown_panel", name=repr(name), known=known))
    return names


def literal(label: object) -> str:
    """Write a label as Python text that needs no import."""
    value = label.item() if isinstance(label, np.generic) else label
    return repr(value if type(value) in (bool, int, float) else str(value))

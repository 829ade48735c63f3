"""Answer the requests of web/site/engine.js.

A request carries all that it is about, so the engine keeps nothing and can be stopped at any time.
"""

import json
from collections.abc import Callable
from typing import Any

import numpy as np

from svmlib.core.inputs.points import read_points
from svmlib.core.kernels import described
from svmlib.core.problem import NotSeparableError, Problem
from svmlib.teach.exercises.exercise import Exercise, exercise
from svmlib.text import progress, say, set_language
from svmlib.view.explorer.scene import to_json
from svmlib.view.explorer.session import Session
from svmlib.view.forms.exercise import ExerciseForm
from svmlib.view.site import paper, seeds

Json = dict[str, Any]


def start() -> Callable[[str], str]:
    """The entry point of web/site/worker.js."""
    progress.bar = None  # a worker has no terminal, and the page says when a solve is long
    return answer


def answer(text: str) -> str:
    """Take a request and return its answer, or the `error` that the reader should see, as JSON."""
    request = json.loads(text)
    set_language(request.pop("language"))
    try:
        return to_json(KINDS[request.pop("kind")](**request))
    except NotSeparableError as error:  # its own message counts from 0, as Python does
        points = ", ".join(str(i + 1) for i in error.points)
        return to_json({"error": say("site.paper_not_separable", points=points)})
    except ValueError as error:
        return to_json({"error": str(error)})


def explorer(original: Json, message: Json) -> Json:
    """`original` holds the points with which the explorer opened."""
    negative, positive = (
        int(name) if name in ("-1", "1") else name for name in original["classes"]
    )
    problem = Problem(
        read_points(original["X"], exact=False),
        np.array(original["y"], float),
        (negative, positive),
        described(original["kernel"]),
        original["names"] and tuple(original["names"]),
    )
    return Session(problem).answer(message)


def posed(task: Json) -> Exercise:
    """A task is a seed with its topic, or the fields of the past paper form."""
    if "seed" in task:
        return exercise(int(task["seed"]), topic=task["topic"] or None)
    return paper.as_exercise(task)


def form(task: Json, message: Json | None = None) -> Json:
    shown = ExerciseForm(posed(task))
    return shown.answer(message) if message else {"state": shown.state()}


def printed(topic: str, first: int, last: int) -> Json:
    tasks = [posed({"seed": seed, "topic": topic}) for seed in range(first, last + 1)]
    return {"items": [ExerciseForm(task).state() | {"key": task.key} for task in tasks]}


KINDS: dict[str, Callable[..., Json]] = {
    "explorer": explorer,
    "exercise": form,
    "sheet": printed,
    "seeds": seeds.pick,
    "worked": paper.worked,
    "points": paper.for_playground,
}

"""What a page holds for each live part, for `MOUNTS` in web/site/page.js."""

import json
import math
from typing import Any

from svmlib import Exercise, Explorer, datasets, exercise, explore
from svmlib.core.inputs.data import read_problem
from svmlib.teach.exercises.topics import TOPICS
from svmlib.text import say
from svmlib.view.explorer.scene import describe_c, describe_smo, to_json
from svmlib.view.explorer.session import MOST_STEPS, Session
from svmlib.view.forms.exercise import ExerciseForm

Json = dict[str, Any]

PLAYGROUND = {"usual": "overlap", "show": ["alpha"], "C": 1}


def raw(html: str) -> str:
    """Return MyST that passes HTML through as it is."""
    return f"````{{raw}} html\n{html}\n````"


def mount(kind: str, data: object) -> str:
    text = to_json(data).replace("<", "\\u003c")  # so that no label can close the script element
    script = f'<script type="application/json">{text}</script>'
    return raw(f'<div class="svm-mount" data-kind="{kind}">{script}</div>')


def settings() -> Json:
    return session_of(PLAYGROUND["usual"]).settings


def session_of(dataset: str) -> Session:
    return Session(read_problem("explore", *datasets.load(dataset), None))


def of_explorer(explorer: Explorer) -> str:
    session, C = explorer._session, explorer.C
    scene, show = json.loads(session.scene()), session.settings["show"]
    if "smo" in show and math.isfinite(C):
        scene["smo"] = describe_smo(session.solved.problem, C, MOST_STEPS)
    return mount("explorer", {"scene": scene, "show": show, "C": describe_c(C)})


def of_exercise(task: Exercise) -> str:
    """One with no seed is described to the engine as the past paper form would describe it."""
    points = "\n".join(f"{' '.join(map(str, x))} {y}" for x, y in zip(task.X, task.y, strict=True))
    own = {"points": points, "c": str(task.C), "kernel": "Linear"} if task.seed is None else None
    if own and task.topic == "kernel":
        raise ValueError("On the site, a lesson's exercise on its own points must be linear.")
    return mount("exercise", {"state": ExerciseForm(task).state(), "task": own})


def of_pages() -> dict[str, str]:
    """Return the mounts that the files in pages/ name."""
    scenes = {name: json.loads(session_of(name).scene()) for name in datasets.names()}
    for name, scene in scenes.items():
        scene["points"]["source"] = name
    topics = {topic: say(f"exercise.topic_{topic}") for topic in TOPICS}
    first = ExerciseForm(exercise(3, topic="soft")).state()  # its line separates something
    data = {
        "playground": PLAYGROUND | {"scenes": scenes},
        "seeds": {"topics": topics, "first": first},
        "paper": None,
        "sheet": {"topics": topics},
    }
    opening = of_explorer(explore(*datasets.load("li_hang_7_2"), C=1))
    return {kind: mount(kind, value) for kind, value in data.items()} | {"opening": opening}

"""An exercise in Jupyter: the question, its picture, answer boxes and three buttons."""

from base64 import b64encode
from collections.abc import Callable
from time import monotonic
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from svmlib.core.roles import Role
from svmlib.teach.exercises.exercise import Exercise
from svmlib.teach.exercises.problems import Drawn
from svmlib.teach.exercises.questions import ASKED, hints, question
from svmlib.teach.marking.verdict import Verdict
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.view.assets import fill
from svmlib.view.jupyter.forms import ConnectionNote, paragraph, wrapped
from svmlib.view.jupyter.sketch import sketch

LATE = 1.0  # seconds; on a slow connection the last keys typed arrive after Enter does


def show_exercise(exercise: Exercise, drawn: Drawn) -> None:
    display(Worksheet(exercise, drawn))  # type: ignore[no-untyped-call]


class Worksheet(widgets.VBox):  # type: ignore[misc]
    def __init__(self, exercise: Exercise, drawn: Drawn) -> None:
        self.exercise, self.hints_shown, self.checked_at = exercise, 0, -LATE
        self.hint_texts = hints(exercise.topic, drawn)
        title, *lines = question(exercise.seed, exercise.topic, drawn)
        self.question = paragraph(title, "bold") + "".join(map(paragraph, lines))
        given = drawn.earlier or drawn.solution
        svg = b64encode(sketch(given.X, given.y).encode()).decode()
        self.picture = fill("image", alt=say("exercise.picture"), svg=svg)

        n = len(exercise.y)
        counts = {"alpha": n, "slack": n, "w": 2, "b_interval": 2}
        asked = ASKED[exercise.topic]
        self.boxes = {name: box(name, counts.get(name, 1)) for name in asked if name != "roles"}
        self.roles = [role_picker(i) for i in range(n * ("roles" in asked))]
        actions = {"check": self.check, "ask_hint": self.hint, "show_solution": self.reveal}
        self.buttons = [button(say(f"exercise.{key}"), press) for key, press in actions.items()]
        self.buttons[0].button_style = "primary"
        self.verdict, self.hints, self.solution = widgets.HTML(), widgets.HTML(), widgets.Output()
        for field in [*self.boxes.values(), *self.roles]:
            field.observe(self.changed, "value")
        for field in self.boxes.values():
            field.on_msg(lambda source, *_: self.check(source))  # its only message is Enter

        form = [*self.boxes.values(), wrapped(self.roles), wrapped(self.buttons, margin="0.5em 0")]
        answers = widgets.VBox([*form, self.verdict], layout={"flex": "1 1 18em"})
        body = wrapped([widgets.HTML(self.picture), answers], max_width="58em", grid_gap="1em")
        parts = [widgets.HTML(self.question), body, self.hints, self.solution]
        super().__init__([ConnectionNote(), *parts])

    def check(self, _source: object) -> None:
        self.show_verdict()
        self.checked_at = monotonic()

    def show_verdict(self) -> None:
        answers: dict[str, Any] = {
            k: box.value for k, box in self.boxes.items() if box.value.strip()
        }
        roles = [picker.value for picker in self.roles]
        if any(roles):
            answers["roles"] = roles
        if not answers or (any(roles) and not all(roles)):
            verdict = Verdict(False, say(f"exercise.{'all_roles' if answers else 'nothing_yet'}"))
        else:
            verdict = self.exercise.check(**answers)
        left = [say(f"exercise.label_{k}") for k in ASKED[self.exercise.topic] if k not in answers]
        if verdict and left:
            rest = say("exercise.still_to_do", names=say("exercise.comma").join(left))
            verdict = Verdict(True, f"{verdict}\n{rest}")
        self.verdict.value = verdict._repr_html_()

    def changed(self, _change: object) -> None:
        if monotonic() < self.checked_at + LATE:
            self.show_verdict()
        else:
            self.verdict.value = ""

    def hint(self, pressed: widgets.Button) -> None:
        self.hints.value += paragraph(self.hint_texts[self.hints_shown])
        self.hints_shown += 1
        pressed.disabled = self.hints_shown == len(self.hint_texts)

    def reveal(self, pressed: widgets.Button) -> None:
        hiding = pressed.description == say("exercise.hide_solution")
        pressed.description = say(f"exercise.{'show' if hiding else 'hide'}_solution")
        self.solution.clear_output()
        if not hiding:
            with self.solution:
                display(self.exercise.explain())  # type: ignore[no-untyped-call]

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """Add the question and its picture, for readers with no kernel."""
        note = paragraph(say("exercise.run_to_answer"), "italic")
        still = {
            "text/html": self.question + self.picture + note,
            "text/plain": repr(self.exercise),
        }
        return dict(super()._repr_mimebundle_(**kwargs)) | still


def button(text: str, press: Callable[[widgets.Button], None]) -> widgets.Button:
    made = widgets.Button(description=text, layout={"width": "auto", "min_width": "6em"})
    made.on_click(press)
    return made


def box(name: str, count: int) -> widgets.Text:
    hint = say("exercise.placeholder_many", count=count) if count > 1 else ""
    return widgets.Text(
        description=say(f"exercise.label_{name}"),
        placeholder=hint or say("exercise.placeholder_one"),
        style={"description_width": "5em" if name == "b_interval" else "2em"},
        layout={"width": "auto", "max_width": "26em"},
    )


def role_picker(index: int) -> widgets.Dropdown:
    options = [(say("exercise.choose_role"), ""), *((say(f"core.{r}"), r.value) for r in Role)]
    return widgets.Dropdown(
        description=numbered("x", index),
        options=options,
        style={"description_width": "2em"},
        layout={"width": "12.8em"},
    )

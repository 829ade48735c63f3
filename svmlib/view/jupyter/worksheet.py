"""An exercise in Jupyter: its form, or its question and picture for readers with no widget."""

import ipywidgets
import traitlets

from svmlib.teach.exercises.exercise import Exercise
from svmlib.text import say
from svmlib.view.assets import asset
from svmlib.view.forms.exercise import ExerciseForm
from svmlib.view.jupyter.adapter import Adapter
from svmlib.view.jupyter.forms import paragraph, publish, publish_picture


class Worksheet(Adapter):
    _esm, _css = asset("static/exercise.js"), asset("static/exercise.css")

    _sheet = traitlets.Dict().tag(sync=True)
    _solution = traitlets.Dict(allow_none=True).tag(sync=True)
    _work = traitlets.Dict().tag(sync=True)  # what the student typed, for the notebook to save


def show_exercise(exercise: Exercise) -> None:
    given = exercise.sheet
    question = [paragraph(given.title, "bold"), *map(paragraph, given.paragraphs)]
    note = paragraph(say("form.run_to_answer"), "italic")
    still = {"text/html": "".join([*question, note]), "text/plain": repr(exercise)}
    publish(still, Worksheet(ExerciseForm(exercise)))
    if given.sketch:
        # Imported once the form is up, so that the student does not wait for matplotlib.
        from svmlib.view.figures.picture import snapshot

        # Where widgets work, the form has its own sketch, and an empty box takes this one's place.
        publish_picture(snapshot(exercise), ipywidgets.Box())

"""Mark the answers to an exercise: by `check`, but for those that its topic marks itself."""

from typing import Any

from svmlib.teach.exercises.topic import Topic
from svmlib.teach.exercises.topics import TOPICS
from svmlib.teach.marking.check import mark
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.verdict import Verdict
from svmlib.text import say
from svmlib.text.names import shorten


def mark_answers(drawn: Topic, answers: dict[str, Any], tolerance: float) -> Verdict:
    _require_known(drawn, answers)
    answers = {name: value for name, value in answers.items() if value is not None}
    missing = [name for name in drawn.asked() if name not in answers]
    own = {name: answers.pop(name) for name in drawn.own_answers if name in answers}
    verdict = mark(drawn.solution, tolerance=tolerance, alpha_known=drawn.gives_alpha, **answers)
    marks = verdict.marks | (drawn.mark_own(own, tolerance) if own else {})
    note = "" if marks else say("exercise.nothing", asked=", ".join(drawn.asked()))
    return Verdict(marks, missing, note)


def _require_known(drawn: Topic, answers: dict[str, Any]) -> None:
    known, asked = dict.fromkeys([*PARTS, *drawn.own_answers]), ", ".join(drawn.asked())
    for name in answers.keys() - known:
        owner = next((topic for topic in TOPICS.values() if name in topic.own_answers), None)
        if owner is None:
            names = ", ".join(known)
            raise ValueError(
                say("exercise.no_such_part", name=shorten(name), asked=asked, names=names)
            )
        if answers[name] is not None:
            raise ValueError(say("exercise.not_asked", name=name, topic=owner.name, asked=asked))

"""An exercise's answers in a line or two, as a printed key gives them."""

import numpy as np

from svmlib.teach.exercises.topic import Topic
from svmlib.teach.exercises.words import number, point_names, vector, with_commas
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers.notation import written_in


def answers_of(drawn: Topic) -> dict[str, str]:
    with written_in(drawn.notation):
        return {name: _answer(drawn, name) for name in drawn.asked()}


def _answer(drawn: Topic, name: str) -> str:
    truth = drawn.truth(name)
    if name == "roles":
        return with_commas(
            say("exercise.key_role", point=numbered("x", i), role=say(f"core.{role}"))
            for i, role in enumerate(truth)
        )
    if name == "support":
        return point_names(truth)
    if name == "b_interval":
        return f"[{', '.join(map(number, truth))}]"
    return vector(np.ravel(truth))


def key(drawn: Topic) -> list[str]:
    """Return each answer with its name, and say where another would be right too."""
    given, solution = answers_of(drawn), drawn.solution
    lines = [
        say("exercise.key_line", name=say(f"exercise.label_{name}"), answer=answer)
        for name, answer in given.items()
    ]
    low, high = solution.b_interval
    if "alpha" in given and not solution.alpha_unique:
        lines.append(say("exercise.key_other_alpha"))
    if "b" in given and low != high:
        with written_in(drawn.notation):
            lines.append(say("exercise.key_other_b", low=number(low), high=number(high)))
    return lines

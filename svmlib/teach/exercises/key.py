"""An exercise's answers in a line or two, as a printed key gives them."""

import numpy as np

from svmlib.teach.exercises.topic import Topic
from svmlib.teach.exercises.words import number, vector, with_commas
from svmlib.teach.notation import notation_of
from svmlib.text import say
from svmlib.text.numbers.notation import written_in


def answers(drawn: Topic) -> dict[str, str]:
    """Return all that is asked for, as text that `Exercise.check` accepts."""

    def text(name: str) -> str:
        if name == "roles":
            return with_commas(say(f"core.{role}") for role in drawn.truth(name))
        return vector(np.ravel(drawn.truth(name)))

    with written_in(notation_of(drawn.given.problem)):
        return {name: text(name) for name in drawn.asked()}


def key(drawn: Topic) -> list[str]:
    """Return each answer with its name, and say where another would be right too."""
    given, solution = answers(drawn), drawn.solution
    lines = [
        say("exercise.key_line", name=say(f"exercise.label_{name}"), answer=answer)
        for name, answer in given.items()
    ]
    low, high = solution.b_interval
    if "alpha" in given and not solution.alpha_unique:
        lines.append(say("exercise.key_other_alpha"))
    if "b" in given and low != high:
        with written_in(notation_of(solution.problem)):
            lines.append(say("exercise.key_other_b", low=number(low), high=number(high)))
    return lines

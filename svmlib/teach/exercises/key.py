"""An exercise's answers in a line or two, as a printed key gives them."""

from svmlib.teach.evaluation import evaluate
from svmlib.teach.exercises.problems import Drawn
from svmlib.teach.exercises.questions import asked, number, vector
from svmlib.text import say


def answers(topic: str, drawn: Drawn) -> dict[str, str]:
    """Return all that is asked for, as text that `Exercise.check` accepts."""
    solution = drawn.solution
    roles = (say(f"core.{role}") for role in solution.roles)
    known = {
        "alpha": vector(solution.alpha),
        "w": vector(solution.w),
        "b": number(solution.b),
        "slack": vector(solution.slack),
        "roles": say("exercise.comma").join(roles),
        "b_interval": vector(solution.b_interval),
        "C": number(solution.C),
    }
    if drawn.line:
        found = evaluate(solution.X, solution.y, *drawn.line, solution.C, exact=True)
        known["margins"], known["slack"] = vector(found.margins), vector(found.slack)
        known["objective"] = number(found.objective)
    return {name: known[name] for name in asked(topic, solution)}


def key(topic: str, drawn: Drawn) -> list[str]:
    """Return each answer with its name, and say where another would be right too."""
    given, solution = answers(topic, drawn), drawn.solution
    lines = [
        say("exercise.key_line", name=say(f"exercise.label_{name}"), answer=answer)
        for name, answer in given.items()
    ]
    low, high = solution.b_interval
    if "alpha" in given and not solution.alpha_unique:
        lines.append(say("exercise.key_other_alpha"))
    if "b" in given and low != high:
        lines.append(say("exercise.key_other_b", low=number(low), high=number(high)))
    return lines

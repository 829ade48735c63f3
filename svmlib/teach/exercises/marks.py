"""Mark the answers to an exercise, including those that only one topic asks for."""

from typing import Any

from svmlib.teach.evaluation import evaluate
from svmlib.teach.exercises.problems import Drawn
from svmlib.teach.exercises.questions import asked
from svmlib.teach.marking.check import mark
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.readers.entries import Unreadable
from svmlib.teach.marking.readers.numbers import read_numbers, within
from svmlib.teach.marking.reply import join, too_rounded
from svmlib.teach.marking.verdict import Verdict
from svmlib.text import say
from svmlib.text.names import numbered, shorten
from svmlib.text.numbers.reading import parse
from svmlib.text.numbers.writing import show

ONLY_IN = {
    "C": "event",
    "margins": "given_line",
    "objective": "given_line",
}
# What to work out again, for each wrong answer about a given line.
OF_THE_LINE = {
    "margins": "exercise.wrong_margins",
    "slack": "exercise.wrong_slack",
    "margin": "exercise.wrong_margin",
    "margin_width": "exercise.wrong_margin_width",
    "objective": "exercise.wrong_objective",
}


def mark_answers(topic: str, drawn: Drawn, answers: dict[str, Any], tolerance: float) -> Verdict:
    wanted = ", ".join(asked(topic, drawn.solution))
    known_names = [*PARTS, *(name for name, own in ONLY_IN.items() if own == topic)]
    for name in answers.keys() - {*PARTS, *ONLY_IN}:
        names = ", ".join(known_names)
        raise ValueError(
            say("exercise.no_such_part", name=shorten(name), asked=wanted, names=names)
        )
    answers = {name: value for name, value in answers.items() if value is not None}
    for name in answers:
        if (own := ONLY_IN.get(name, topic)) != topic:
            raise ValueError(say("exercise.not_asked", name=name, topic=own, asked=wanted))
    C = answers.pop("C", None)
    of_line = {name: answers.pop(name) for name in OF_THE_LINE if drawn.line and name in answers}
    known = topic in ("from_alpha", "intercept")
    verdict = mark(drawn.solution, tolerance=tolerance, alpha_known=known, **answers)
    if answers and not verdict:
        return verdict
    if C is None and not of_line:
        return verdict if answers else Verdict(False, say("exercise.nothing", asked=wanted))
    try:
        last = mark_line(drawn, of_line, tolerance) if of_line else mark_event(drawn, C, tolerance)
    except Unreadable as unreadable:
        last = Verdict(False, str(unreadable))
    return Verdict(bool(last), join(str(verdict) if answers else "", str(last)))


def mark_event(drawn: Drawn, answer: object, tolerance: float) -> Verdict:
    C, (typed,) = drawn.solution.C, within(read_numbers("C", answer, 1), tolerance, 0)
    if typed.fits(C):
        return Verdict(True, say("exercise.c_right", C=show(C)))
    if typed.loosened().fits(C):
        return Verdict(False, too_rounded("C", [typed]))
    key = "not_positive" if typed.value <= 0 else "early" if typed.value < C else "late"
    return Verdict(False, say(f"exercise.c_{key}", C=typed.text))


def mark_line(drawn: Drawn, answers: dict[str, Any], tolerance: float) -> Verdict:
    assert drawn.line
    (w, b), solution = drawn.line, drawn.solution
    found = evaluate(solution.X, solution.y, w, b, solution.C, exact=True)
    truths: dict[str, Any] = {
        "margins": found.margins,
        "slack": found.slack,
        "margin": [parse(f"√({1 / (w @ w)})")],
        "margin_width": [parse(f"√({4 / (w @ w)})")],
        "objective": [found.objective],
    }
    comma = say("check.list_comma")
    right: list[str] = []
    for name, answer in answers.items():
        label, truth = say(f"exercise.label_{name}"), truths[name]
        typed = within(read_numbers(label, answer, len(truth)), tolerance, 1)
        wrong = [i for i, number in enumerate(typed) if not number.fits(truth[i])]
        if wrong:
            fault = say(OF_THE_LINE[name], point=numbered("x", wrong[0]), text=typed[wrong[0]].text)
            if all(typed[i].loosened().fits(truth[i]) for i in wrong):
                fault = too_rounded(label, [typed[i] for i in wrong])
            praise = say("check.right_so_far", parts=comma.join(right)) if right else ""
            return Verdict(False, join(praise, fault))
        right.append(label)
    return Verdict(True, say("exercise.line_right", parts=comma.join(right)))

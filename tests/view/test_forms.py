"""The services behind the exercise form and the step-by-step solution."""

import json

import pytest

from svmlib import check, datasets, exercise, explain, solve
from svmlib.teach.exercises.topics import TOPICS
from svmlib.view.forms.exercise import ExerciseForm
from svmlib.view.forms.solution import SolutionForm


def sent(data):
    return json.loads(json.dumps(data, allow_nan=False))


def ask(form, kind, **rest):
    return sent(form.answer({"type": kind, "id": "one", **rest}))


def as_markdown(steps):
    return "\n\n".join(f"### {k}. {s['title']}\n\n{s['body']}" for k, s in enumerate(steps, 1))


@pytest.mark.parametrize(
    ("name", "methods"),
    [("li_hang_7_1", ["dual", "primal", "substitution"]), ("li_hang_7_2", ["dual", "primal"])],
)
def test_the_solution_carries_every_method_that_applies(name, methods):
    solution = solve(*datasets.load(name), exact=True)
    shown = sent(SolutionForm(explain(solution, method="primal")).state())["solution"]
    assert shown["current"] == "primal"
    assert [method["name"] for method in shown["methods"]] == methods
    for method in shown["methods"]:
        assert as_markdown(method["steps"]) == str(explain(solution, method=method["name"]))


@pytest.mark.parametrize("topic", TOPICS)
def test_the_next_problem_keeps_the_topic_and_drops_the_solution(topic):
    form = ExerciseForm(exercise(1, topic=topic))
    assert sent(form.state())["solution"] is None
    assert ask(form, "solution")["state"]["solution"]["methods"][0]["steps"]
    state = ask(form, "next")["state"]
    seed = int(state["sheet"]["seed"])
    assert seed > 1
    assert state == sent(ExerciseForm(exercise(seed, topic=topic)).state())


def test_ones_own_problem_is_marked_and_has_no_next():
    X, y = datasets.load("li_hang_7_1")
    form = ExerciseForm(exercise(X=X, y=y, C=1))
    assert not form.state()["sheet"]["hasNext"]
    for answers, right, words in [
        ({"w": " ", "roles": ["", "", ""]}, None, "at least one"),
        ({"roles": ["margin_sv", "", ""]}, None, "every point"),
        ({"b": "-2", "roles": ["", "", ""]}, True, "Still to find: α, w"),
        ({"b": "2"}, False, str(check(X, y, 1, b="2"))),
        ({"b": "two"}, None, "“two” cannot be read"),
        ({"alpha": "α1=α3=1/4, α2=0"}, True, "Read as (1/4, 0, 1/4)."),
        ({"roles": ["margin_sv", "non_sv", "margin_sv"]}, True, "1 of 5"),
    ]:
        reply = ask(form, "check", answers=answers)["reply"]
        assert (reply["id"], reply.get("right")) == ("one", right)
        assert any(words in mark["text"] for mark in [reply, *reply.get("marks", {}).values()])


def test_each_box_has_its_own_mark():
    X, y = datasets.load("li_hang_7_1")
    form = ExerciseForm(exercise(X=X, y=y, C=1))
    answers = {"alpha": "1, 0, 1", "w": "1/2(1, 1)", "b": "?", "roles": ["non_sv", "", ""]}
    marks = ask(form, "check", answers=answers)["reply"]["marks"]
    rights = {name: mark["right"] for name, mark in marks.items()}
    assert rights == {"alpha": False, "w": True, "b": None, "roles": None}

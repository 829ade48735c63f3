"""Whatever svmlib prints as an answer can be typed back, and is marked right."""

import html
import math
import random
import re

import pytest

from svmlib import check, evaluate, exercise, explain, set_language, solve
from svmlib.teach.exercises.topics import TOPICS
from tests.teach.board import sides, statements
from tests.teach.methods import cells, titled

# The left side of a printed equation, and the answer that it gives.
NAMES = {
    r"\alpha": "alpha",
    "w": "w",
    "b": "b",
    r"\xi": "slack",
    r"\frac{1}{\lVert w \rVert}": "margin",
    r"\frac{2}{\lVert w \rVert}": "margin_width",
}


def problems(seed, count=12):
    """Yield points with whole or decimal coordinates, a C, and their solution."""
    dice = random.Random(seed)
    while count:
        y = [1, -1, *dice.choices([1, -1], k=dice.randint(1, 5))]
        decimals, C = dice.choice([0, 0, 1, 2]), dice.choice([0.1, 0.5, 1, 10, math.inf])
        X = [[round(dice.gauss(2 * sign, 2), decimals) for _ in "ab"] for sign in y]
        set_language(dice.choice(["en", "zh"]))
        try:
            solution = solve(X, y, C, exact=dice.random() < 0.7)
        except ValueError:  # no hard margin parts these points
            continue
        count -= 1
        yield (X, y, C), solution


def printed_answers(text):
    """Yield every side of every equation that gives an answer in numbers alone."""
    for statement in statements(text):
        (left, *rights), relations = sides(statement)
        if left.strip() in NAMES and set(relations) <= {"=", r"\approx"}:
            for right in rights:
                if not re.search("[a-zA-Z]", re.sub(r"\\(d?frac|sqrt|left|right|cdot)", "", right)):
                    yield NAMES[left.strip()], right


def assert_right(problem, **answers):
    verdict = check(*problem, **answers)
    assert verdict, (problem, answers, verdict)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("method", ["dual", "primal"])
def test_the_brief_answer(seed, method):
    for problem, solution in problems(seed):
        text = str(explain(solution, method=method, brief=True))
        answers = list(printed_answers(text))
        assert {"alpha", "w", "b"} <= dict(answers).keys()
        for name, typed in answers:
            assert_right(problem, **{name: typed})
        assert_right(problem, **dict(answers))
        for line in re.findall(r"\$([^$]*x\^\{\(\d\)\}[^$]*(?:=|\\approx) 0)\$", text):
            assert_right(problem, line=line)


@pytest.mark.parametrize("seed", range(6, 12))
def test_the_full_working_after_its_tries(seed):
    for problem, solution in problems(seed):
        steps = explain(solution).steps
        for step in steps[steps.index(titled(steps, "w")) :]:
            for name, typed in printed_answers(step.body):
                assert_right(problem, **{name: typed})
        _, _, alpha, _, *rest, roles = zip(
            *cells(titled(steps, "table", "hard_table").body), strict=True
        )
        columns = {"alpha": alpha, "roles": roles} | ({"slack": rest[0]} if rest else {})
        assert_right(problem, **{name: "; ".join(column) for name, column in columns.items()})


def html_columns(markup, count):
    rows = [re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", row) for row in markup.split("<tr")]
    rows = [[html.unescape(re.sub("<.*?>", "", cell)).strip() for cell in row] for row in rows]
    rows = [row for row in rows if len(row) > 3][: count + 1]
    return {head: "; ".join(column) for head, *column in zip(*rows, strict=True)}


@pytest.mark.parametrize("seed", range(12, 18))
def test_the_table_of_a_solution(seed):
    for problem, solution in problems(seed):
        columns = html_columns(solution._repr_html_(), len(solution.y))
        *_, roles = columns.values()
        assert_right(problem, alpha=columns["α"], roles=roles)
        if "ξ" in columns:
            assert_right(problem, slack=columns["ξ"])


@pytest.mark.parametrize("seed", range(1, 9))
def test_the_table_of_a_given_line(seed):
    task = exercise(seed, topic="given_line")
    w, b = re.search(r"w = (\(.*?\)) and b = (\S+),", str(task)).groups()
    found = evaluate(task.X, task.y, w, b, task.C, exact=True)
    columns = html_columns(found._repr_html_(), len(task.y))
    assert task.check(margins=columns["y·f(x)"], slack=columns["ξ"])


@pytest.mark.parametrize("topic", TOPICS)
def test_the_printed_key(topic):
    for seed in range(8, 20):
        set_language("zh" if seed % 2 else "en")
        task = exercise(seed, topic=topic)
        printed = [re.split("[:：]", line, maxsplit=1)[-1] for line in task.key]
        assert task.check(**dict(zip(task.answers, printed, strict=False))).score == 1, seed

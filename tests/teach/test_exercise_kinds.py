"""The topics "kernel" and "given_line", one's own points, the next problem and the handout."""

import hashlib
import math
import re
from fractions import Fraction

import numpy as np
import pytest
from markdown_it import MarkdownIt

from svmlib import (
    RBF,
    FeatureMap,
    NotSeparableError,
    Polynomial,
    datasets,
    exercise,
    explain,
    set_language,
    solve,
)
from svmlib.teach.exercises.exercise import next_exercise
from svmlib.teach.exercises.topics import TOPICS

X, Y = datasets.load("li_hang_7_2")
XOR = {"X": [(1, 1), (-1, -1), (-1, 1), (1, -1)], "y": [1, 1, -1, -1]}
ROOT = math.sqrt(2)


def asked(task):
    return {box.name: box.count for box in task.sheet.boxes}


def has_two_sides(task):
    kernel = Polynomial(2) if task.topic == "kernel" else None
    f = solve(task.X, task.y, task.C, kernel=kernel, exact=True).decision_function(task.X)
    return f.min() < 0 < f.max()


@pytest.mark.parametrize(
    ("topic", "digest"), [("kernel", "d556b63012d84f23"), ("given_line", "f89890080cf038f6")]
)
def test_a_seed_keeps_its_problem(topic, digest):
    """Lecturers set problems by number. If this fails, restore the problems, not the digest."""
    tasks = [exercise(seed, topic=topic) for seed in range(12)]
    facts = [(t.X.tolist(), t.y.tolist(), str(t.C), str(t.sheet.sketch["line"])) for t in tasks]
    assert hashlib.sha256(repr(facts).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("seed", range(5))
def test_a_kernel_problem_needs_its_kernel(seed):
    task = exercise(seed, topic="kernel")
    with pytest.raises(NotSeparableError):
        solve(task.X, task.y, task.C)
    solution = solve(task.X, task.y, task.C, kernel=Polynomial(2), exact=True)
    assert "(x·z + 1)²" in str(task)
    assert asked(task) == {"alpha": len(task.y), "b": 1}
    assert task.check(alpha=solution.alpha, b=solution.b)
    assert not task.check(alpha=2 * solution.alpha)


@pytest.mark.parametrize("seed", range(8))
def test_a_given_line_is_marked_as_the_question_states_it(seed):
    task = exercise(seed, topic="given_line")
    stated = re.search(r"w = \((.+), (.+)\) and b = (.+?),", str(task).replace("−", "-"))
    *w, b = map(Fraction, stated.groups())
    margins = task.y * (task.X @ w + b)
    slack, squared = np.maximum(0, 1 - margins), np.dot(w, w)
    objective = squared / 2 + task.C * slack.sum()
    assert objective > solve(task.X, task.y, task.C, exact=True).objective
    assert task.check(margins=margins, slack=slack, objective=objective)
    assert task.check(margin=f"√({1 / squared})", margin_width=f"4/√{4 * squared}")
    assert task.check(margin_width=f"{2 / math.sqrt(squared):.3f}")
    assert not task.check(margin_width=1 / math.sqrt(squared))
    assert not task.check(objective=objective + 1)
    slack[1] += 1
    reply = str(task.check(margins=margins, slack=slack))
    assert reply.startswith("Right so far: y·f(x). ξ is not")
    assert "at x₂" in reply
    assert "soon" in str(task.check(objective="soon"))


def test_the_answer_about_a_given_line_is_worked_out():
    working = str(exercise(1, topic="given_line").explain())
    assert r"y_4 f(x_4) &= \frac{1}{4}, & \xi_4 &=" in working
    assert r"\frac{1}{2} \cdot \frac{5}{4} = \frac{7}{8}" in working


def test_own_points_set_that_very_problem():
    task = exercise(X=X, y=Y, C=1)
    assert (task.seed, task.topic, task.C, task.X.tolist()) == (None, "soft", 1, X.tolist())
    assert task.check(alpha="5/9, 0, 8/9, 4/9, 1", w="-2/3, 4/3", b=-1, slack="0 0 0 0 2/3")
    assert not task.check(b=1)
    assert next_exercise(task) is None
    solution = solve(X, Y, 1, exact=True)
    assert str(task.explain()) == str(explain(solution))
    assert set(task.explain().by_each_method()) == {"dual", "primal"}


def test_support_and_margin_are_marked():
    task = exercise(X=X, y=Y, C=math.inf)
    assert task.check(support="x1, x3, x5", margin="1/√5", margin_width="2/√5")
    assert not task.check(support="x1, x2")
    assert not task.check(margin="2/√5")


def test_own_points_may_have_one_feature_fractions_and_names():
    task = exercise(X=["1/2", "3/2", 4], y=["cat", "dog", "dog"], C="inf")
    assert "y = −1 (label `cat`): x₁ = 1/2\n" in str(task)
    assert task.X.tolist() == [[Fraction(1, 2)], [Fraction(3, 2)], [4]]
    assert asked(task) == {"alpha": 3, "w": 1, "b": 1}
    assert task.check(alpha=[2, 2, 0], w=2, b=-2)
    assert "x₁ = 39.1" in str(exercise(X=[39.1, 40.3], y=[1, -1], C=1))


def test_own_points_with_a_kernel():
    def phi(x):
        return 1, ROOT * x[0], ROOT * x[1], ROOT * x[0] * x[1], x[0] ** 2, x[1] ** 2

    mapped = exercise(**XOR, C=math.inf, kernel=FeatureMap(phi))
    assert "φ(x₂) = (1, −√2, −√2, √2, 1, 1)" in str(mapped)
    assert asked(mapped) == {"alpha": 4, "w": 6, "b": 1}
    assert mapped.check(alpha=["1/8"] * 4, w="0, 0, 0, √2/2, 0, 0", b=0)
    gaussian = exercise(**XOR, C=10, kernel=RBF(1))
    assert list(asked(gaussian)) == ["alpha", "b", "slack", "roles"]
    assert gaussian.check(alpha=[1 / (1 - math.exp(-4)) ** 2] * 4, b=0)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"X": X, "y": Y}, "Missing: C"),
        ({"C": 1, "topic": "soft"}, "Missing: X, y"),
        ({"kernel": RBF(1)}, "Missing: X, y, C"),
        ({"seed": 0, "X": X, "y": Y, "C": 1}, "either a seed"),
        ({"topic": "event", "X": X, "y": Y, "C": 1}, "leave topic= out"),
        ({"topic": ["soft"]}, "no topic"),
        ({"X": X, "y": Y, "C": -1}, "C"),
        ({"X": X, "y": Y, "C": 1, "kernel": "rbf"}, "'rbf'"),
        ({"X": range(102), "y": [0, 1] * 51, "C": 1}, "at most 100"),
        ({**XOR, "C": math.inf}, "separa"),
    ],
)
def test_bad_arguments(arguments, words):
    with pytest.raises(ValueError, match=words):
        exercise(**arguments)


def test_the_next_problem_skips_lines_that_separate_nothing():
    good = [seed for seed in range(1, 12) if has_two_sides(exercise(seed, topic="soft"))]
    assert 1 not in good
    task = exercise(0, topic="soft")
    for seed in good:
        task = next_exercise(task)
        assert (task.seed, task.topic) == (seed, "soft")


def test_a_random_exercise_skips_them_too(monkeypatch):
    seeds = iter([1, 3])
    monkeypatch.setattr("secrets.randbelow", lambda _: next(seeds))
    assert exercise(topic="soft").seed == 3


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("topic", TOPICS)
def test_str_is_markdown_with_the_question_and_no_python(topic, language):
    set_language(language)
    task = exercise(3, topic=topic)
    title, *paragraphs = MarkdownIt().render(str(task)).splitlines()
    assert title == f"<p><strong>{task.sheet.title}</strong></p>"
    assert paragraphs == [f"<p>{paragraph}</p>" for paragraph in task.sheet.paragraphs]
    assert not re.search(r"check|hint|explain|alpha|_", str(task))


def test_labels_stay_text_in_markdown():
    task = exercise(X=[0, 1], y=["*a* $x$", "<b>[c](d)"], C=1)
    page = MarkdownIt().render(str(task))
    assert set(re.findall(r"<(\w+)", page)) == {"p", "strong", "code"}
    assert "<b>[c](d)" in task.sheet.paragraphs[0]

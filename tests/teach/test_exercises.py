import hashlib
import re
from fractions import Fraction

import numpy as np
import pytest

from svmlib import exercise, set_language, solve, solve_path
from svmlib.text import say
from tests.core.checks import assert_optimal
from tests.teach.methods import check, meanings

TOPICS = ["hard", "soft", "from_alpha", "from_line", "intercept", "event", "remove"]
each_topic = pytest.mark.parametrize("topic", TOPICS)
TINY = Fraction(1, 1000)


def problem(task):
    return task.topic, str(task.X.tolist()), str(task.y.tolist()), str(task.C)


def solved(task):
    return solve(task.X, task.y, task.C, exact=True)


@pytest.fixture(scope="module")
def many():
    return [exercise(seed) for seed in range(500)]


@pytest.mark.xdist_group("many exercises")
def test_500_seeds_can_be_done_by_hand_and_nearly_all_differ(many):
    for task in many:
        solution = solved(task)
        assert_optimal(solution)
        assert len(task.X) <= 8
        assert task.X.dtype.kind == "i"
        assert abs(task.X).max() <= 4
        answer = [*solution.alpha, *solution.w, solution.b, *solution.b_interval, *solution.slack]
        assert max(value.denominator for value in answer) <= 20
    assert len(set(map(problem, many))) >= 495
    assert {task.topic for task in many} == set(TOPICS)


@pytest.mark.xdist_group("many exercises")
def test_a_seed_keeps_its_problem(many):
    """Lecturers set problems by number. If this fails, restore the problems, not the digest."""
    digest = hashlib.sha256(repr([problem(task) for task in many]).encode()).hexdigest()
    assert digest[:16] == "ce4d61d35ef75083"


def test_a_random_exercise_can_be_drawn_again_from_its_seed():
    task = exercise()
    assert problem(exercise(task.seed)) == problem(task)
    assert problem(exercise(task.seed, topic=task.topic)) == problem(task)
    assert len({exercise().seed for _ in range(3)}) > 1


@each_topic
@pytest.mark.parametrize("seed", range(4))
def test_right_answers_pass_and_nudged_ones_fail(topic, seed):
    task = exercise(seed, topic=topic)
    solution = solved(task)
    answers = {name: getattr(solution, name) for name in ("alpha", "w", "b", "slack", "roles")}
    assert task.check(**answers)
    assert not task.check(w=solution.w + TINY)
    assert not task.check(b=solution.b_interval[1] + TINY)
    assert not task.check()


@pytest.mark.parametrize("seed", range(8))
def test_the_interval_of_b(seed):
    task = exercise(seed, topic="intercept")
    low, high = solved(task).b_interval
    assert low < high
    assert task.check(b_interval=f"[{low}, {high}]", w=solved(task).w)
    assert not task.check(b_interval=(low, high), w=(99, 99))
    for answer, words in [
        ((high, low), "lower end"),
        ((low + TINY, high), "not an end"),
        ((low, high + TINY), "breaks the inequality"),
        ("soon", "soon"),
    ]:
        verdict = task.check(b_interval=answer)
        assert not verdict
        assert words in str(verdict)


def test_each_end_of_an_interval_gets_its_own_reason():
    task = exercise(2, topic="intercept")
    assert task.check(b_interval="0 ≤ b ≤ 2/5")
    reply = str(task.check(w=solved(task).w, b_interval="0.40, 1"))
    assert reply.startswith("Right so far: w. 0.40 is the upper end")
    assert "b = 1 is not optimal" in reply


@pytest.mark.parametrize("topic", ["from_alpha", "intercept"])
def test_where_alpha_is_given_the_reason_starts_from_it(topic):
    task = exercise(2, topic=topic)
    assert "leave out the yᵢ" in str(task.check(w=solved(task).alpha @ task.X))
    assert "breaks w = Σαᵢyᵢxᵢ in component 2" in str(
        task.check(w=solved(task).w + np.array([0, 9]))
    )


def test_an_event_asks_for_a_number():
    task = exercise(2, topic="event")
    assert not task.check(C="C")
    assert task.check(C=float(task.C) * (1 + 1.234e-6))
    assert str(task.check()).endswith("asks for C.")


@pytest.mark.parametrize("seed", range(12))
def test_the_event_in_the_question_happens_at_the_answer_and_nowhere_else(seed):
    task = exercise(seed, topic="event")
    _, index, *roles = task.drawn.event
    question = task.sheet.paragraphs[-1]
    assert f"x{'₁₂₃₄₅₆'[index]}" in question
    assert re.search(".*".join(say(f"core.{role}") for role in roles) + r"\.", question)
    around = [task.C - TINY**2, task.C + TINY**2]
    assert [solve(task.X, task.y, C, exact=True).roles[index] for C in around] == roles
    for event in solve_path(task.X, task.y, exact=True).events:
        assert bool(task.check(C=str(event.C))) == (event.C == task.C)
    assert task.check(C=f"{float(task.C):.3f}")
    assert "larger" in str(task.check(C=around[0]))
    assert "smaller" in str(task.check(C=around[1]))

    # The formulas in C that the worked solution prints hold just below the event.
    below = solve(task.X, task.y, around[0], exact=True)
    steps = {step.title: step.body for step in task.explain().steps}
    equations_and_formulas = 2 * below.roles.count("margin_sv") + 3  # with Σαᵢyᵢ = 0, w and b
    assert check(steps[say("exercise.step_in_c")], meanings(below)) >= equations_and_formulas
    ending = steps[say("exercise.step_event")].replace(r"\quad\Longrightarrow", ", ")
    assert check(ending, meanings(solved(task))) == 2


@pytest.mark.parametrize("seed", range(8))
def test_the_question_of_remove_states_the_optimum_with_one_more_point(seed):
    task = exercise(seed, topic="remove")
    _, *classes, ask, _ = repr(task).replace("−", "-").splitlines()
    points = sorted(
        (name, [int(a), int(b)], sign)
        for line, sign in zip(classes, (1, -1), strict=True)
        for name, a, b in re.findall(r"(x.) = \((-?\d), (-?\d)\)", line)
    )
    names, X, y = zip(*points, strict=True)
    assert (list(X[:-1]), list(y[:-1])) == (task.X.tolist(), task.y.tolist())
    whole = solve(X, y, task.C, exact=True)
    assert "w = ({}, {}), b = {}. Now remove {}".format(*whole.w, whole.b, names[-1]) in ask


@pytest.mark.parametrize("topic", [*TOPICS, "kernel", "given_line"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_hints_come_one_at_a_time_and_all_text_is_filled_in(topic, language):
    set_language(language)
    for seed in range(3):
        task = exercise(seed, topic=topic)
        hints = [task.hint() for _ in range(20)]
        count = hints.index(hints[-1])
        assert len(set(hints[:count])) == count >= 2
        for text in [repr(task), str(task), *hints, str(task.explain())]:
            assert not re.search(r"\{[a-z_]{3,}\}", re.sub(r"\\[a-z]+\{\w+\}", "", text))
            assert bool(re.search("[一-鿿]", text)) == (language == "zh")


def test_changing_x_does_not_change_the_exercise():
    task = exercise(1)
    before = problem(task)
    task.X[:], task.y[:] = 0, 0
    assert problem(task) == before == problem(exercise(np.int64(1)))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: exercise(-1), "whole number"),
        (lambda: exercise("7"), "whole number"),
        (lambda: exercise(1, topic="dual"), "'from_alpha'"),
        (lambda: exercise(1, topic="hard").check(C=1), "alpha, w, b"),
    ],
)
def test_bad_arguments(call, words):
    with pytest.raises(ValueError, match=words):
        call()

"""`grade`, given lesson 9's cell as a student leaves it."""

import linecache
import re
import sys
from functools import partial

import numpy as np
import pytest

from svmlib import Verdict, grade, set_language
from tests.notebooks.lesson_9 import MODEL, cell, function

SLIPS = [
    "best = alpha_j  # ①",
    "best = alpha_j + y_j * E_i - E_j / eta  # ①",
    "best = alpha_j + y_j * (E_i - E_j / eta)  # ①",
    "best = alpha_j - y_j * (E_i - E_j) / eta  # ①",
    "best = alpha_j + (E_i - E_j) / eta  # ①",
    "best = alpha_j + y_j * (E_i - E_j) / (2 * eta)  # ①",
    "best = alpha_j + y_i * (E_i - E_j) / eta  # ①",
    "best = alpha_i + y_j * (E_i - E_j) / eta  # ①",
    "best = alpha_j + y_j * (E_i - E_j) // eta  # ①",
    "best = alpha_j + y_j * abs(E_i - E_j) / eta  # ①",
    "L, H = 0, C  # ②",
    "L, H = max(0, alpha_j - alpha_i), min(C, C + alpha_j - alpha_i)  # ②",
    "L, H = max(0, alpha_i + alpha_j), min(C, alpha_i + alpha_j)  # ②",
    "L, H = min(0, alpha_i + alpha_j - C), max(C, alpha_i + alpha_j)  # ②",
    "L, H = alpha_i + alpha_j - C, min(C, alpha_i + alpha_j)  # ②",
    "L, H = max(0, alpha_i + alpha_j - C), alpha_i + alpha_j  # ②",
    "L, H = max(0, alpha_i + alpha_j - C), C  # ②",
    "L, H = 0, C  # ③",
    "L, H = max(0, alpha_i - alpha_j), min(C, C + alpha_i - alpha_j)  # ③",
    "L, H = max(0, alpha_j - alpha_i), min(C, alpha_j - alpha_i)  # ③",
    "L, H = alpha_j - alpha_i, min(C, C + alpha_j - alpha_i)  # ③",
    "L, H = max(0, alpha_j - alpha_i), C + alpha_j - alpha_i  # ③",
    "L, H = max(0, alpha_j - alpha_i), C  # ③",
    "new_i = alpha_i  # ④",
    "new_i = alpha_i + y_i * y_j * (new_j - alpha_j)  # ④",
    "new_i = alpha_i - y_i * y_j * (best - alpha_j)  # ④",
    "new_i = alpha_i - y_j * (new_j - alpha_j)  # ④",
    "new_i = alpha_i - (new_j - alpha_j)  # ④",
    "inside = np.full(len(y), False)  # ⑤",
    "inside = y * (X @ w + b) < 0  # ⑤",
    "inside = y * (X @ w + b) > 1  # ⑤",
    "inside = X @ w + b < 1  # ⑤",
    "inside = abs(X @ w + b) < 1  # ⑤",
    "inside = y * (X @ w) < 1  # ⑤",
    "inside = y * (X @ w) + b < 1  # ⑤",
    "inside = y * (X @ w - b) < 1  # ⑤",
    "g_w = w  # ⑥",
    "g_w = w - y[inside] @ X[inside]  # ⑥",
    "g_w = w + C * y[inside] @ X[inside]  # ⑥",
    "g_w = -C * y[inside] @ X[inside]  # ⑥",
    "g_w = w - C * y @ X  # ⑥",
    "g_b = C * y[inside].sum()  # ⑦",
    "g_b = -y[inside].sum()  # ⑦",
    "g_b = b - C * y[inside].sum()  # ⑦",
    "g_b = -C * inside.sum()  # ⑦",
    "g_b = -C * y[inside]  # ⑦",
]


def graded(line, change=lambda code: code):
    """Grade the model answer with this one line in place of its own."""
    task = "smo" if line[-1] < "⑤" else "subgradient"
    return grade(task, function(change(cell(task, MODEL | {line[-1]: line}))))


def numbers_in(verdict):
    return set(re.findall("[①-⑦]", str(verdict)))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("line", SLIPS)
def test_a_slip_is_refused_and_its_line_alone_is_named(line, language):
    set_language(language)
    verdict = graded(line)
    assert (bool(verdict), verdict.score, numbers_in(verdict)) == (False, 0, {line[-1]})
    assert bool(re.search("[一-鿿]", str(verdict))) == (language == "zh")
    assert bool(re.search(r"[a-z]+ [a-z]+ [a-z]+", str(verdict))) == (language == "en")


@pytest.mark.parametrize("line", SLIPS)
def test_the_reason_is_true_when_the_case_is_redone(line):
    task = "smo" if line[-1] < "⑤" else "subgradient"
    pattern = r"With (.*), your .* return (.*)\. It returned (.*)\. L.* be (.*), which is (.*)\. Y"
    given, expected, got, working, value = re.match(pattern, str(graded(line))).groups()

    def typed(text):
        arrays = re.sub(r"\[(?:[^][]|\[[^][]*\])*\]", r"array(\g<0>)", text)
        return eval(arrays, {"array": np.array})

    for lines, said in (MODEL, expected), (MODEL | {line[-1]: line}, got):
        redone = function(cell(task, lines))(**typed(f"dict({given})"))
        for result, printed in zip(redone, typed(said), strict=True):
            assert result == pytest.approx(printed)
    assert np.array_equal(typed(working), typed(value))


def test_the_whole_reply():
    assert str(graded("best = alpha_j + y_j * (E_i - E_j) / (2 * eta)  # ①")) == (
        "With alpha_i = 5, alpha_j = 4, y_i = -1, y_j = -1, E_i = 6, E_j = 2, eta = 2, C = 10, "
        "your function should return (7, 2). It returned (6, 3). "
        "Look at line ①: best should be 4 + (-1) * (6 - 2) / 2, which is 2. Yours is 3."
    )


@pytest.mark.parametrize(("task", "numbers"), [("smo", "①②③④"), ("subgradient", "⑤⑥⑦")])
def test_the_untouched_cell_is_mended_from_the_top(task, numbers):
    mended = {}
    for number in numbers:
        assert numbers_in(grade(task, function(cell(task, mended)))) == {number}
        mended[number] = MODEL[number]
    verdict = grade(task, function(cell(task, mended)))
    assert isinstance(verdict, Verdict)
    assert (bool(verdict), verdict.parts) == (True, {task: True})


@pytest.mark.parametrize(
    "line",
    [
        "best = alpha_j - (E_j - E_i) / (eta * y_j)  # ①",
        "new_i = alpha_i + (alpha_j - new_j) * y_j / y_i  # ④",
        "inside = y * (X @ w + b) <= 1  # ⑤",
        "inside = np.flatnonzero(y * (X @ w + b) < 1)  # ⑤",
        "g_w = list(w - C * sum(y[i] * X[i] for i in range(len(y)) if inside[i]))  # ⑥",
    ],
)
def test_another_right_way_is_right(line):
    assert graded(line)


@pytest.mark.parametrize("line", [SLIPS[k] for k in (3, 10, 17, 25, 29, 37, 41)])
def test_with_other_names_the_reply_says_what_the_case_tests(line):
    verdict = graded(
        line, lambda code: re.sub(r"\b(best|L|new_i|inside|g_w|g_b)\b", r"my_\1", code)
    )
    assert line[-1] in str(verdict).partition("This case tests the code marked")[2]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("g_w = w - C * y[inside] * X[inside]  # ⑥", "used * for @"),
        ("inside = y * (X * w + b) < 1  # ⑤", "used * for @"),
        ("best = alpha_j + y_j * (Ei - Ej) / eta  # ①", "NameError: name 'Ei'"),
        ("best = alpha_j + y_j(E_i - E_j) / eta  # ①", "write * before the bracket"),
        ("L, H = max(0, alpha_j - alpha_i)  # ③", "TypeError"),
        ("while True: pass  # ④", "Is a loop endless?"),
    ],
)
def test_an_exception_is_quoted_with_its_line(line, words):
    before, verdict = sys.gettrace(), graded(line)
    number, code = re.search(r'in line (\d+), "(.*?)"', str(verdict)).groups()
    assert code == line == linecache.getline("<cell>", int(number)).strip()
    assert words in str(verdict)
    assert (bool(verdict), sys.gettrace()) == (False, before)


def test_an_earlier_line_that_causes_an_exception_is_named_too():
    verdict = graded("inside = y * (X @ w + b)  # ⑤")
    assert re.search("⑥.*IndexError.*Look at line ⑤", str(verdict))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("return new_i, new_j", "return new_j, new_i", "lines that have no number"),
        ("min(max(best, L), H)", "best", "lines that have no number"),
        ("return new_i, new_j", "pass", "returned None. Look at its last line"),
        ("return new_i, new_j", "return np.array(new_j)", "Look at its last line"),
        ("return new_i, new_j", "return '<b>', 'x'", "returned ('<b>', 'x')"),
    ],
)
def test_a_change_to_the_other_lines(old, new, words):
    verdict = graded(MODEL["①"], lambda code: code.replace(old, new))
    assert words in str(verdict)
    assert "<b>" not in verdict._repr_html_()


def test_changing_w_in_place_is_refused_and_spoils_no_later_case():
    verdict = graded("g_w = w; g_w -= C * y[inside] @ X[inside]  # ⑥")
    assert "changes the caller's w" in str(verdict)
    assert graded(MODEL["⑥"])


def test_any_callable_is_taken():
    update = function(cell("smo", MODEL))
    assert grade("smo", partial(update))
    assert grade("smo", lambda *numbers: np.array(update(*numbers)))


@pytest.mark.parametrize(
    ("task", "given", "words"),
    [
        ("SMO", print, "There is no task 'SMO'"),
        ("smo", (1, 2), "no brackets after it"),
        ("smo", lambda w, b, X, y, C: 0, "alpha_i, alpha_j"),
    ],
)
def test_a_wrong_call_says_what_to_give(task, given, words):
    with pytest.raises(ValueError, match=words):
        grade(task, given)

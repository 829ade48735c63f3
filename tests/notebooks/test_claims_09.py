"""What lesson 9 says, and how its exercises grade blank, right, wrong and endless attempts."""

import html
import re
import signal
from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import Role, datasets, evaluate, smo_steps, solve
from tools.build_notebooks import NOTEBOOKS, editions

X, y = datasets.load("li_hang_7_2")
LESSON = editions(NOTEBOOKS / "source" / "09_your_solver.md")
FIRST, *CODE = (cell.source for cell in LESSON["en"].cells if cell.cell_type == "code")
MARKED = re.compile(r"\S.*  # ([①-⑦])$", re.MULTILINE)
RIGHT, NOT_YET = "✓ Right", "✗ Not right yet"


def model_answers(language="en"):
    """Return each marked line of the folded answers, by its mark."""
    text = "\n".join(cell.source for cell in LESSON[language].cells)
    folds = re.findall(r"<details.*?</details>", text, re.DOTALL)
    return {line[1]: html.unescape(line[0]) for line in MARKED.finditer("\n".join(folds))}


def run(mark, answers, first=FIRST):
    """Run the exercise that has this mark, with `answers` in place of its marked lines."""
    (cell,) = (cell for cell in CODE if mark in cell)
    names = {}
    exec(first, names)
    exec(MARKED.sub(lambda line: answers.get(line[1], line[0]), cell), names)
    return names


@pytest.fixture(scope="module")
def update():
    return run("①", model_answers())["update"]


@pytest.fixture(scope="module")
def subgradient():
    return run("⑤", model_answers())["subgradient"]


@pytest.mark.says('Until you do, it says "Not right yet"')
@pytest.mark.parametrize("mark", "①⑤")
def test_the_model_answers_pass_and_the_blank_does_not(mark, capsys):
    assert model_answers("zh") == model_answers()
    run(mark, model_answers())
    assert capsys.readouterr().out.startswith(RIGHT)
    run(mark, {})
    assert capsys.readouterr().out.startswith(NOT_YET)


@pytest.mark.says("says whether it is right")
@pytest.mark.parametrize(
    ("mark", "wrong"),
    [
        ("①", "best = alpha_j + (E_i - E_j) / eta"),
        ("①", "best = alpha_j + y_j * (E_i - E_j) / 0"),
        ("②", "L, H = 0, C"),
        ("②", "L, H = 0, min(C, alpha_i + alpha_j)"),
        ("③", "L, H = 0, C"),
        ("③", "L, H = max(0, alpha_i - alpha_j), min(C, C + alpha_i - alpha_j)"),
        ("④", "new_i = alpha_i + y_i * y_j * (new_j - alpha_j)"),
        ("⑤", "inside = y * (X @ w + b) < 0"),
        ("⑥", "g_w = w - y[inside] @ X[inside]"),
        ("⑥", "g_w = -C * y[inside] @ X[inside]"),
        ("⑥", "g_w = -1000 * w - 1"),
        ("⑦", "g_b = 0"),
        ("⑦", "g_b = C * y[inside].sum()"),
    ],
)
def test_one_wrong_line_fails(mark, wrong, capsys):
    run(mark, model_answers() | {mark: wrong})
    assert capsys.readouterr().out.startswith(NOT_YET)


@pytest.mark.says("stops it if it has not ended")
@pytest.mark.parametrize("mark", "①⑤")
def test_an_endless_attempt_is_stopped(mark, capsys):
    # A kernel always listens for interrupts, but a test run in the background may ignore them.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        run(mark, {mark: "while True: pass"}, FIRST.replace("seconds=10", "seconds=0.1"))
    finally:
        signal.signal(signal.SIGINT, before)
    assert capsys.readouterr().out.startswith(f"{NOT_YET} · 还不正确\nStopped")


@pytest.mark.says("E₁ = −1, E₄ = 1 and η = 2…(−1, 1)")
@pytest.mark.says("E₃ = −1, E₅ = 0 and η = 1")
@pytest.mark.says("It takes the same step as yours")
def test_the_steps_by_hand_are_the_explorers(update):
    alpha, working = np.zeros(5), []
    for step in smo_steps(X, y, 1):
        (i, j), w = step.pair, (alpha * y) @ X
        E, eta = X @ w - y, sum((X[i] - X[j]) ** 2)
        working.append((i + 1, j + 1, *w, E[i], E[j], eta))
        alpha[i], alpha[j] = update(alpha[i], alpha[j], y[i], y[j], E[i], E[j], eta, 1)
        assert alpha == pytest.approx(step.alpha)
    assert working[:2] == [(1, 4, 0, 0, -1, 1, 2), (3, 5, -1, 1, -1, 0, 1)]


@pytest.mark.says("α₁ = α₄ = 1/4…four noise SVs")
def test_a_small_c_clips_both_steps():
    steps = [list(4 * step.alpha) for step in smo_steps(X, y, 1 / 4)]
    assert steps == [[1, 0, 0, 1, 0], [1, 0, 1, 1, 1]]
    assert list(solve(X, y, 1 / 4).roles).count(Role.NOISE_SV) == 4


@pytest.mark.says("w = (−1/2, 3/2)…−3/2")
@pytest.mark.says("| α | 1/2 | 0 | 1 | 1/2 | 1 |")
@pytest.mark.says("| y·f(x) | 1 | 2 | 3/2 | 1 | 0 |")
@pytest.mark.says("lowers α₃ from 1 to 0.9")
@pytest.mark.says("approaches (5/9, 0, 8/9, 4/9, 1)")
def test_the_violation_after_three_steps():
    alphas = [step.alpha for step in smo_steps(X, y, 1)]
    w = (alphas[2] * y) @ X
    b = y[0] - w @ X[0]
    assert [*alphas[2], *w, b] == [0.5, 0, 1, 0.5, 1, -0.5, 1.5, -1.5]
    assert list(y * (X @ w + b)) == [1, 2, 1.5, 1, 0]
    assert alphas[3][2] == pytest.approx(0.9)
    assert 9 * alphas[-1] == pytest.approx([5, 0, 8, 4, 9], abs=1e-4)


@pytest.mark.says("are 4, 6, 4, 2 and 0")
@pytest.mark.says("= (4, 8)…−2(−1) = 2")
@pytest.mark.says("w = (−2.4, 3.2) and b = −2.2")
@pytest.mark.says("from 12 to 9.6…point 3")
def test_the_subgradient_step_by_hand(subgradient):
    before = evaluate(X, y, (-2, 4), -2, 2, exact=True)
    assert (*before.margins, before.objective) == (4, 6, 4, 2, 0, 12)
    g_w, g_b = subgradient(np.array([-2, 4]), -2, X, y, 2)
    assert (*g_w, g_b) == (4, 8, 2)
    assert [*((-2, 4) - g_w / 10), -2 - g_b / 10] == pytest.approx([-2.4, 3.2, -2.2])
    after = evaluate(X, y, "(−2.4, 3.2)", "−2.2", 2, exact=True)
    assert after.objective == F("9.6")
    assert list(np.flatnonzero(after.slack) + 1) == [3]


@pytest.mark.says("about 0.01…(−0.74, 1.48)…(−0.8, 1.6)")
def test_descent_only_comes_close(capsys):
    run("⑤", model_answers())
    assert re.search(r"w = \[-0.74 +1.48\].* = 0.010", capsys.readouterr().out)
    assert solve(X, y, 2).w == pytest.approx([-0.8, 1.6])


@pytest.mark.says("αⱼ = 0.3, and then αᵢ = 1")
@pytest.mark.says("w is multiplied by 0.9")
def test_the_self_check(update, subgradient):
    # Errors of 0 and 1/2 with η = 1 put the best αⱼ at 0.1.
    assert update(F("0.7"), F("0.6"), 1, 1, 0, F("0.5"), 1, 1) == (1, F("0.3"))
    w = np.array([-2, 4])
    g_w, g_b = subgradient(w, -4, X, y, 2)
    assert [*(w - g_w / 10), g_b] == pytest.approx([*(0.9 * w), 0])

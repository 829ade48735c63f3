"""What lesson 9 says. tests/teach/test_grade.py gives its cells to `grade` with slips in them."""

import re
from fractions import Fraction as F

import numpy as np
import pytest

from svmlib import Role, datasets, evaluate, smo_steps, solve
from tests.notebooks.lesson_9 import MODEL, cell, function
from tools.build_notebooks import NOTEBOOKS

X, y = datasets.load("li_hang_7_2")


@pytest.fixture(scope="module")
def update():
    return function(cell("smo", MODEL))


@pytest.fixture(scope="module")
def subgradient():
    return function(cell("subgradient", MODEL))


@pytest.mark.says("The loop ends at α = (0.556, 0, 0.889, 0.444, 1), which is the optimum")
def test_the_model_update_finds_the_optimum(capsys):
    exec(cell("smo", {}), {})
    assert capsys.readouterr().out == ""
    exec(cell("smo", MODEL), {})
    assert capsys.readouterr().out == f"α = {solve(X, y, 1).alpha.round(3)}\n"


@pytest.mark.says("Keep each line's indentation")
def test_both_languages_have_the_same_model_answers():
    source = (NOTEBOOKS / "source/09_your_solver.md").read_text("utf-8")
    answers = re.findall(r"(?s)<pre>.*?</pre>", source)
    assert (len(answers), answers[::2]) == (4, answers[1::2])


@pytest.mark.says("E₁ = −1, E₄ = 1 and η = 2…(−1/4, 1/4)")
@pytest.mark.says("E₃ = −1, E₅ = 3/4 and η = 1")
@pytest.mark.says("It takes the same step as yours")
@pytest.mark.parametrize("C", [1 / 4, 1])
def test_the_steps_by_hand_are_the_explorers(update, C):
    alpha, working = np.zeros(5), []
    for step in smo_steps(X, y, C):
        (i, j), w = step.pair, (alpha * y) @ X
        E, eta = X @ w - y, sum((X[i] - X[j]) ** 2)
        working.append((i + 1, j + 1, *w, E[i], E[j], eta))
        alpha[i], alpha[j] = update(alpha[i], alpha[j], y[i], y[j], E[i], E[j], eta, C)
        assert alpha == pytest.approx(step.alpha)
    assert working[:2] == [(1, 4, 0, 0, -1, 1, 2), (3, 5, -C, C, -1, 1 - C, 1)]


@pytest.mark.says("clipped to H = 1/4…four noise SVs")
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


@pytest.mark.says("(−0.74, 1.48)…(−0.8, 1.6)")
def test_descent_only_comes_close(capsys):
    exec(cell("subgradient", MODEL), {})
    assert re.search(r"w = \[-0.74 +1.48\]", capsys.readouterr().out)
    assert solve(X, y, 2).w == pytest.approx([-0.8, 1.6])


@pytest.mark.says("αⱼ = 0.3, and then αᵢ = 1")
@pytest.mark.says("w is multiplied by 0.9")
def test_the_self_check(update, subgradient):
    # Errors of 0 and 1/2 with η = 1 put the best αⱼ at 0.1.
    assert update(F("0.7"), F("0.6"), 1, 1, 0, F("0.5"), 1, 1) == (1, F("0.3"))
    w = np.array([-2, 4])
    g_w, g_b = subgradient(w, -4, X, y, 2)
    assert [*(w - g_w / 10), g_b] == pytest.approx([*(0.9 * w), 0])


@pytest.mark.says("= (0, −2) in w, and −1 in b. The step gives w = (1, 0.2) and b = −0.9")
def test_the_worked_subgradient_step(subgradient):
    g_w, g_b = subgradient(np.array([1, 0]), -1, np.array([[1, 2]]), np.array([1]), 1)
    assert [*((1, 0) - g_w / 10), -1 - g_b / 10] == pytest.approx([1, 0.2, -0.9])

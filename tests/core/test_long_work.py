"""Large problems show progress, can be interrupted, and fit in memory."""

import re
import sys
import tracemalloc

import numpy as np
import pytest

from svmlib import RBF, explore, solve, solve_path
from svmlib.text import progress
from tests.core.checks import assert_optimal, clouds

JOBS = [
    (solve, "Solving the dual: step "),
    (solve_path, "as C grows: C has reached "),
    (explore, "Preparing the picture: C has reached "),
]
PROBLEM = clouds(0, 60, 2)


@pytest.mark.parametrize(("job", "words"), JOBS)
def test_only_long_work_shows_progress(job, words, monkeypatch, capsys):
    monkeypatch.setattr(progress, "PATIENCE", 1e9)
    job(*PROBLEM, kernel=RBF(1))
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "PATIENCE", -1)
    job(*PROBLEM, kernel=RBF(1))
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(("job", "words"), JOBS)
def test_an_interrupt_gets_through(job, words, monkeypatch):
    write = sys.stderr.write

    def press_ctrl_c_on_seeing_the_bar(text):
        if words in text:
            raise KeyboardInterrupt
        return write(text)

    monkeypatch.setattr(progress, "PATIENCE", -1)
    monkeypatch.setattr(sys.stderr, "write", press_ctrl_c_on_seeing_the_bar)
    with pytest.raises(KeyboardInterrupt):
        job(*PROBLEM, kernel=RBF(1))


def test_a_long_path_says_how_far_c_has_got(monkeypatch):
    said = []

    def listen(steps, message):
        for step in steps:
            said.extend(re.findall(r"C has reached (\S+)", message(step)))
            yield step

    monkeypatch.setattr(progress, "PATIENCE", -1)
    monkeypatch.setattr(progress, "bar", listen)
    path = solve_path(*PROBLEM)
    reached = [float(C) for C in said]
    assert reached == sorted(reached)
    assert {float(f"{C:.3g}") for C in path.knots} <= set(reached)


@pytest.mark.parametrize("seed", [8, 53, 113])
def test_a_path_ends_promptly_where_rounding_undoes_each_step(seed, monkeypatch):
    """On random labels a point can enter and leave the basis for ever, once C is about 1e6."""

    def listen(steps, message):
        for step in steps:
            assert step < 1000 or "Solving the dual" not in message(step)
            yield step

    rng = np.random.default_rng(seed)
    count, kernel = rng.choice([450, 600, 700]), RBF(int(rng.choice([2, 5, 5])))
    X, y = rng.normal(size=(count, 2)).round(3), rng.choice([1, -1], count)
    monkeypatch.setattr(progress, "PATIENCE", -1)
    monkeypatch.setattr(progress, "bar", listen)
    path = solve_path(X, y, kernel=kernel)
    monkeypatch.undo()
    assert path.C_max > 1e4
    assert path.at(100).roles == solve(X, y, 100, kernel=kernel).roles


def test_the_linear_kernel_builds_no_gram_matrix():
    X, y = clouds(0, 100_000, 2)
    tracemalloc.start()
    try:
        solution = solve(X, y)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 100e6  # bytes; the Gram matrix would take 80e9
    assert_optimal(solution, 1e-8)

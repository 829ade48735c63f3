"""The browser's interpolation gives the known answer of every exact case, under Node."""

import json
import os
import shutil
import subprocess
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from svmlib import Polynomial, explore, solve
from tests.core.checks import cases, floats, repeated

CASES = cases("exact")


def scene(case):
    kernel = Polynomial(case["degree"]) if case["degree"] else None
    return json.loads(explore(case["X"], case["y"], kernel=kernel)._scene)


def close(texts):
    return pytest.approx([float(Fraction(text)) for text in texts], abs=1e-8)


def interpolated(asked):
    if not shutil.which("node") and os.environ.get("CI") != "true":
        pytest.skip("needs Node")
    command = ["node", Path(__file__).with_name("interpolate.mjs")]
    return json.loads(subprocess.check_output(command, input=json.dumps(asked).encode()))


def test_every_exact_case_is_interpolated_to_its_known_answer():
    answers = interpolated([scene(case) | {"C": case["C"]} for case in CASES])
    for case, found in zip(CASES, answers, strict=True):
        assert found["impossible"] == (case.get("separable") is False), case
        if found["impossible"]:
            continue
        assert found["roles"] == case["roles"], case
        assert [found["low"], found["high"]] == close([case["b_low"], case["b_high"]]), case
        assert found["slack"] == close(case["slack"]), case
        assert found["unique"] == (case["alpha"] is not None), case
        if found["unique"]:
            assert found["alpha"] == close(case["alpha"]), case
        if not case["degree"]:
            assert found["w"] == close(case["w"]), case


@pytest.mark.parametrize("padding", [0, 150], ids=["narrow", "wide"])
@pytest.mark.parametrize("disagree", [False, True])
def test_repeated_rows_are_interpolated_to_the_answers_of_fractions(disagree, padding):
    """Constant columns change no answer, but with enough of them the browser must add up w."""
    asked, expected = [], []
    for seed in range(12):
        X, y = repeated(seed, disagree)
        sent = json.loads(explore(np.c_[X, np.full((len(y), padding), 70.3)], y)._scene)
        assert sent["path"]["wide"] == bool(padding)
        for C in "0.0007", "0.013", "0.11", "0.7", "9", "1e6":
            asked.append(sent | {"C": C})
            expected.append(solve(X, y, C, exact=True))
    for found, exact in zip(interpolated(asked), expected, strict=True):
        assert (found["roles"], found["unique"]) == (list(exact.roles), exact.alpha_unique)
        assert found["w"] == pytest.approx([*floats(exact.w), *[0] * padding], abs=1e-8)
        assert found["slack"] == pytest.approx(floats(exact.slack), abs=1e-7)


def test_a_wide_table_sends_no_w_for_its_knots():
    X = np.random.default_rng(0).normal(size=(40, 2000))
    path = json.loads(explore(X, np.arange(40) % 2)._scene)["path"]
    assert len(path["at"]) > 20
    assert len(path["values"]) < 11 * 40 * len(path["at"])  # 11 letters for each α

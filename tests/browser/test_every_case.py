"""The browser's interpolation gives the known answer of every exact case, in one run of Node."""

import json
import os
import shutil
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

from svmlib import Polynomial, explore
from tests.core.checks import cases

CASES = cases("exact")


def scene(case):
    kernel = Polynomial(case["degree"]) if case["degree"] else None
    return json.loads(explore(case["X"], case["y"], kernel=kernel)._scene)


def close(texts):
    return pytest.approx([float(Fraction(text)) for text in texts], abs=1e-8)


def test_every_exact_case_is_interpolated_to_its_known_answer():
    if not shutil.which("node") and os.environ.get("CI") != "true":
        pytest.skip("needs Node")
    asked = [scene(case) | {"C": case["C"]} for case in CASES]
    command = ["node", Path(__file__).with_name("interpolate.mjs")]
    answers = json.loads(subprocess.check_output(command, input=json.dumps(asked).encode()))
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

"""One short visit in a second browser."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from svmlib import datasets
from tests.browser.screen import READ, assert_agrees, numbers


@pytest.fixture(scope="session")
def firefox():
    names = [os.environ.get("FIREFOX", "firefox-esr"), "firefox"]
    if program := next(filter(None, map(shutil.which, names)), None):
        return program
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return stop("this test needs Firefox: put it on PATH, or set FIREFOX to its path")


def test_the_slider_and_an_edit_in_firefox(firefox, host):
    address = f"{host.url}en/playground.html#data=li_hang_7_2&c=1"
    command = ["node", Path(__file__).with_name("firefox.mjs"), firefox, address, READ]
    seen = json.loads(subprocess.check_output(command, timeout=300))
    assert seen["errors"] == []

    X, y = datasets.load("li_hang_7_2")
    assert float(seen["slid"]["C"]) > 1
    assert_agrees(seen["slid"], X, y)

    X = X.astype(float)
    X[4] = numbers(seen["card"])[:2]
    assert X[4, 0] > 3
    assert X[4, 1] < 2
    assert_agrees(seen["edited"], X, y)

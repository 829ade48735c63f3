"""Fixtures for tests in a real JupyterLab."""

import os

import pytest

from tests.browser.lab import chromium, find_chromium, jupyterlab


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        reason = "browser tests need Chromium: put it on PATH, or set CHROMIUM to its path"
        if os.environ.get("CI") == "true":
            pytest.fail(reason)
        pytest.skip(reason)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """For a test that needs a page and a kernel of its own: `with server.notebook(...) as lab`."""
    with jupyterlab(browser, tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture(scope="session")
def open_notebook(server):
    with server.notebook("") as lab:
        yield lab


@pytest.fixture
def lab(open_notebook):
    """The notebook that tests share: light, in English, with svmlib's public names imported.

    An uncaught error in the page fails the test. Do not kill this kernel.
    """
    lab = open_notebook
    lab.python(
        "import math\nfrom svmlib import *\nimport svmlib.text\nsvmlib.text.set_language('en')"
    )
    lab.errors.clear()
    yield lab
    lab.page.mouse.up()
    lab.set_theme("light")
    assert lab.errors == []

"""Fixtures for tests in Chromium. The quickest is `saved`, then `lab`, then `server`."""

import pytest

from svmlib import explore
from tests.browser.lab import DRAW_ONCE, jupyterlab
from tests.browser.screen import settle


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """For a test that needs its own notebook and kernel: `with server.notebook(...) as lab`."""
    with jupyterlab(browser, tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture(scope="session")
def open_notebook(server):
    with server.notebook("") as lab:
        lab.python(DRAW_ONCE)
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


@pytest.fixture(scope="session")
def offline(browser):
    with browser.new_context(offline=True, viewport={"width": 1280, "height": 900}) as context:
        yield context.new_page()


@pytest.fixture
def saved(offline, tmp_path):
    """Save an explorer and open it. An error or a request for anything else fails the test."""
    faults, file = [], tmp_path / "saved.html"
    listeners = {
        "pageerror": lambda error: faults.append(error.message),
        "console": lambda message: faults.append(message.text),
        "request": lambda r: r.url.startswith(tmp_path.as_uri()) or faults.append(r.url),
    }

    def save_and_open(*problem, **options):
        explore(*problem, **options).save_html(file)
        offline.goto(file.as_uri())
        settle(offline)
        return offline.locator(".svm-explorer")

    for event, listener in listeners.items():
        offline.on(event, listener)
    yield save_and_open
    for event, listener in listeners.items():
        offline.remove_listener(event, listener)
    assert faults == []

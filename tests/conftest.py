"""What every test shares."""

import gc
import os
import sys
from pathlib import Path

# Set before numpy loads, and passed on to kernels: on small problems more threads only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).with_name("stand_ins")))
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [sys.path[0], os.getenv("PYTHONPATH")]))

import matplotlib
import numpy as np
import pytest
from hypothesis import HealthCheck, settings

from svmlib.text import set_language
from tests.browser.lab import chromium, find_chromium

matplotlib.use("Agg")
pytest.register_assert_rewrite(
    "tests.browser.editing",
    "tests.browser.screen",
    "tests.browser.working",
    "tests.core.checks",
    "tests.datasets.files",
)

TESTS = Path(__file__).parent
SLOW = [TESTS / "browser", TESTS / "notebooks", TESTS / "site"]

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_configure():
    gc.set_threshold(50_000)  # at the usual 700, Python spends seconds searching the test modules


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent in SLOW:
            item.add_marker(pytest.mark.slow)
        # One worker takes the tests that share JupyterLab or the site, so that each is made once.
        for costly in {"server", "site"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.xdist_group(costly))


@pytest.fixture(autouse=True)
def english():
    set_language("en")


@pytest.fixture(autouse=True)
def print_options():
    """A lesson's code may change how numpy prints, which must not reach the next test."""
    with np.printoptions():
        yield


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
def course_file():
    """Find a course's data file. These are not ours to publish, so they may be absent."""
    folder = Path(os.environ.get("SVMLIB_COURSE_FILES", TESTS.parents[1] / "shared" / "files"))

    def find(name):
        if not (folder / name).exists():
            pytest.skip(f"needs {name}: set SVMLIB_COURSE_FILES to a folder that holds it")
        return folder / name

    return find

"""The site is built once, by its own command, and one worker takes all the tests that need it."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.site.host import Host, visitor
from tests.site.lecturer import copy_with_secrets
from tools.website import ROOT


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    if not (shutil.which("npm") and (ROOT / ".git").exists()) and os.environ.get("CI") != "true":
        pytest.skip("building the site needs npm and a git clone")
    clone, folder = tmp_path_factory.mktemp("clone"), tmp_path_factory.mktemp("site")
    copy_with_secrets(clone)
    subprocess.run([sys.executable, clone / "tools/build_site.py", "."], check=True, cwd=folder)
    return folder


@pytest.fixture(scope="session")
def shared_host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def page(browser, host):
    with visitor(browser, host) as page:
        yield page

"""What the build gives away, and what it refuses."""

import re
import socket
import subprocess
import sys
import tomllib
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from tests.site.lecturer import SECRET
from tools.website import ROOT


def published(site):
    for file in site.rglob("*.*"):
        if file.name == "svmlib.zip":
            with ZipFile(file) as archive:
                yield from ((name, archive.read(name)) for name in archive.namelist())
        elif file.is_file():
            yield file.relative_to(site).as_posix(), file.read_bytes()


def test_no_other_file_and_no_uncommitted_edit_is_published(site):
    files = list(published(site))
    assert [name for name, data in files if SECRET.encode() in data] == []
    assert {"svmlib/README.md", "svmlib/__init__.pyc", "en/07_exam.ipynb"} <= dict(files).keys()


def test_the_download_has_all_that_the_first_command_of_the_readme_needs(site, tmp_path):
    with ZipFile(site / "svmlib.zip") as archive:
        archive.extractall(tmp_path)
    course = tmp_path / "svmlib"
    readme = (course / "README.md").read_text("utf-8")
    assert (course / re.search(r"jupyter lab .* (\S+)", readme)[1]).is_file()
    sources = tomllib.loads((course / "pyproject.toml").read_text("utf-8"))["tool"]["uv"]["sources"]
    for path in [".", *(source["path"] for source in sources.values())]:
        assert in_wheel(course / path, tmp_path) == in_wheel(ROOT / path, tmp_path)
    for line in (course / "notebooks/digests.txt").read_text("utf-8").splitlines():
        assert (course / "notebooks" / line.split()[1]).is_file()


def in_wheel(project, folder):
    (wheel,) = WheelBuilder(str(project)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        return set(archive.namelist())


def test_a_port_in_use_is_named_before_the_build(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [
            sys.executable,
            ROOT / "tools/build_site.py",
            tmp_path,
            "--serve",
            f"--port={port}",
        ]
        done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(rf"Port {port} cannot be used: .*--port\.\n", done.stderr)
    assert list(tmp_path.iterdir()) == []

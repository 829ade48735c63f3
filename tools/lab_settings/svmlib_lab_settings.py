"""A server extension for `jupyter lab LESSON` in a clone of svmlib."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import nbformat
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_escape, url_path_join

CLONE = Path(sys.prefix).parent  # this is installed in the clone's .venv


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    if server.file_to_run:
        print_the_notebooks_address(server)
        trust_the_committed_lessons(server)


def print_the_notebooks_address(server: ServerApp) -> None:
    notebook = Path(server.file_to_run).resolve().relative_to(Path(server.root_dir).resolve())
    path = url_escape(notebook.as_posix())
    server.default_url = url_path_join(server.base_url, server.file_url_prefix, path)


def trust_the_committed_lessons(server: ServerApp) -> None:
    """Let a lesson that was run only in part reopen with its explorers.

    Jupyter shows no widget in a notebook that still has an output that it does not trust.
    Only the committed text is signed, so a copy from someone else stays untrusted.
    """
    for lesson in CLONE.glob("notebooks/*/*.ipynb"):
        command = ["git", "show", f"HEAD:./{lesson.relative_to(CLONE).as_posix()}"]
        with suppress(OSError, subprocess.CalledProcessError):  # no git, or the learner's own file
            text = subprocess.run(command, cwd=CLONE, capture_output=True, check=True).stdout
            server.contents_manager.notary.sign(nbformat.reads(text.decode(), 4))

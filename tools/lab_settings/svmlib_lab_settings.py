"""A server extension for `jupyter lab LESSON` in a clone of svmlib."""

import hashlib
import sys
from pathlib import Path

import nbformat
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_escape, url_path_join

CLONE = Path(sys.prefix).parent  # this is installed in the clone's .venv
DIGESTS = CLONE / "notebooks/digests.txt"


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    if server.file_to_run:
        print_the_notebooks_address(server)
        trust_the_lessons_as_built(server)


def print_the_notebooks_address(server: ServerApp) -> None:
    notebook = Path(server.file_to_run).resolve().relative_to(Path(server.root_dir).resolve())
    path = url_escape(notebook.as_posix())
    server.default_url = url_path_join(server.base_url, server.file_url_prefix, path)


def trust_the_lessons_as_built(server: ServerApp) -> None:
    """Let a lesson that was run only in part reopen with its explorers.

    Jupyter shows no widget in a notebook that still has an output that it does not trust.
    Only a text that the lessons' build has listed is signed, so a copy from someone else stays
    untrusted. The list needs no git, which a downloaded project does not have.
    """
    built = DIGESTS.read_text("utf-8").split() if DIGESTS.exists() else []
    for lesson in CLONE.glob("notebooks/*/*.ipynb"):
        text = lesson.read_text("utf-8", errors="replace")
        if hashlib.sha256(text.encode()).hexdigest() in built:
            server.contents_manager.notary.sign(nbformat.reads(text, 4))

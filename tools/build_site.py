"""Build the last commit as a static site in a folder. It needs git, npm and the network."""

import argparse
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]


def build_last_commit(folder: Path) -> None:
    """Build in a copy of the commit, so that nothing uncommitted can reach the site."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        raise SystemExit("Building the site needs git and a clone, since it publishes a commit.")
    if changes := git("status", "--short"):
        print(f"These changes are not committed, so the site leaves them out:\n{changes}")
    with TemporaryDirectory() as temporary:
        archive, copy = Path(temporary, "commit.zip"), Path(temporary, "commit")
        git("archive", f"--output={archive}", "HEAD")
        shutil.unpack_archive(archive, copy)
        command = [sys.executable, "-m", "tools.website", folder.resolve()]
        if subprocess.call(command, cwd=copy, env=os.environ | {"PYTHONPATH": str(copy)}):
            raise SystemExit("The site was not built.")
    print(f"The site is in {folder}.")


def git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise SystemExit(
            f"Port {port} cannot be used: {error}. Give another with --port."
        ) from None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the site's files are written here")
    parser.add_argument("--serve", action="store_true", help="then serve it to this computer")
    parser.add_argument("--port", type=int, default=8000)
    given = parser.parse_args()
    # The port is taken first, so that nobody waits for the build to learn that it is in use.
    server = open_server(given.folder, given.port) if given.serve else None
    build_last_commit(given.folder)
    if server:
        print(f"Open http://127.0.0.1:{server.server_port}/ and press Ctrl+C to stop.", flush=True)
        with server, suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    main()

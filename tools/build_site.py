"""Build the course as a static site in a folder. It needs npm, and fetches the rest."""

import argparse
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tools.website.build import build


def serve(folder: Path, port: int) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        print(f"Open http://127.0.0.1:{server.server_port}/ and press Ctrl+C to stop.", flush=True)
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the site's files are written here")
    parser.add_argument("--serve", action="store_true", help="then serve it to this computer")
    parser.add_argument("--port", type=int, default=8000)
    given = parser.parse_args()
    build(given.folder)
    print(f"The site is in {given.folder}.")
    if given.serve:
        try:
            serve(given.folder, given.port)
        except KeyboardInterrupt:
            print()


if __name__ == "__main__":
    main()

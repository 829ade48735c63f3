"""Serve a built site as a plain host would, under a sub-path, and visit it with no other host."""

import gzip
import threading
import time
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

from tests.browser.screen import scroll_to, settle

SUB_PATH = "/~a teacher/svm/"
# No type for .wasm or .mjs, as on many a campus server.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@cache
def compressed(file):
    return gzip.compress(file.read_bytes(), 6)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        name = path.removeprefix(SUB_PATH)
        file = host.folder / name
        time.sleep(host.delay)
        if name == "engine/svmlib.zip":
            host.gate.wait()
        if not path.startswith(SUB_PATH) or not file.is_file():
            return self.send_error(404)
        body = host.replaced.get(name) or (compressed(file) if host.gzip else file.read_bytes())
        host.sent.append((name, len(body)))
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        if host.caches_engine or not name.startswith("engine/"):
            self.send_header("Cache-Control", "max-age=600")
        if host.gzip:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """`sent` lists each file with its size. While `gate` is clear, the engine cannot finish."""

    def __init__(self, folder, gzip=False, delay=0):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.gzip, self.delay = folder, gzip, delay
        self.sent, self.replaced, self.gate = [], {}, threading.Event()
        self.caches_engine = False  # the site must keep those files by itself
        self.gate.set()
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH.replace(' ', '%20')}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_):
        """A browser may hang up in the middle of a file."""

    def __exit__(self, *_):
        self.gate.set()
        self.shutdown()
        self.server_close()

    def engine_files(self):
        names = [name for name, _ in self.sent if name.startswith("engine/")]
        return [name for name in names if name != "engine/version.json"]


@contextmanager
def visitor(browser, host, **options):
    """Yield a page. A script error, a missing file or a request to another host is a failure."""
    faults = []

    def watch(request):
        """The browser can reach no other host: see LOOPBACK_ONLY in browser/lab.py."""
        if not request.url.startswith((host.url, "blob:")):
            faults.append(request.url)

    with browser.new_context(base_url=host.url, **(LAPTOP | options)) as context:
        context.on("request", watch)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("response", lambda response: response.ok or faults.append(response.url))
        yield page
    assert faults == [], faults


def visit(page, address):
    page.goto(address)
    typeset(page)


def typeset(page):
    """Wait until the formulas have their fonts and have been fitted."""
    settle(page)
    page.evaluate("document.fonts.ready")
    settle(page)


def answered(root):
    """Wait until the explorer shows the answer for the points on its screen."""
    root.and_(root.page.locator(":not([data-stale])")).wait_for(timeout=60_000)
    settle(root.page)


def drag(root, index, dx, dy):
    x, y = scroll_to(root.locator(f"[data-index='{index}'][data-role]"))
    mouse = root.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + dx, y + dy, steps=4)
    mouse.up()


def as_link(X, y):
    return "points=" + ";".join(
        ",".join(map(str, [*x, sign])) for x, sign in zip(X, y, strict=True)
    )


def linked(page):
    """Return the fields of the page's address, once it has caught up with the screen."""
    page.wait_for_timeout(150)
    link = urlsplit(page.evaluate("location.href")).fragment
    return {name: value for name, (value,) in parse_qs(link).items()}


def follow(page, link):
    """Open another link in the same page, which keeps its engine."""
    page.evaluate(
        """(link) => new Promise((done) => {
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = link;
        })""",
        link,
    )
    settle(page)
    return page.locator(".svm-explorer")

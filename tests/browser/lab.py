"""Drive a real JupyterLab in Chromium, for tests and benchmarks.

with chromium() as browser, jupyterlab(browser, folder) as server:
    with server.notebook("from svmlib import *") as lab:
        output = lab.show("view = explore([0, 1], [0, 1]); view")
        lab.python("print(view.C)")
"""

import json
import os
import re
import secrets
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

PATIENCE = 90  # seconds; a first import on a busy machine is slow
SOON = {"timeout": PATIENCE * 1000}  # for `expect`, where it waits on a kernel or on MathJax
WINDOW = {"width": 1366, "height": 900}
THEMES = {"light": "JupyterLab Light", "dark": "JupyterLab Dark"}
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    # Otherwise cells out of view leave the page, and locators do not find them.
    "notebook-extension/tracker": {"windowingMode": "none"},
}

# Even headless, Chromium draws these menus of its address bar, in a process for each context.
UNSEEN = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"]
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

# For a kernel whose pixels no test reads. Dozens of cells show the same solution, and its still
# picture takes longer than its explorer.
DRAW_ONCE = """exec('''
import pickle
from svmlib.view.figures import picture

def draw_once(shown, note="", draw=picture.plot, _snapshot=picture.snapshot, _drawn={}):
    key = pickle.dumps((shown, draw))
    if key not in _drawn:
        _drawn[key] = _snapshot(shown, note, draw)
    return _drawn[key]

picture.snapshot = draw_once
''', {})"""


def find_chromium():
    """The headless shell is Chromium without its windows and menus, and so is quicker."""
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = [first, "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch, executable_path=find_chromium())
        # Only the last --disable-features counts, so it must repeat those of Playwright.
        with launch() as plain:
            command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        features = [*re.findall(r"--disable-features=(\S+)", command), *UNSEEN]
        yield launch(args=[f"--disable-features={','.join(features)}", LOOPBACK_ONLY])


@contextmanager
def jupyterlab(browser, folder, *arguments):
    """Serve `folder`/files on loopback, with all of Jupyter's own state kept in `folder`."""
    folder = Path(folder)
    root, token = folder / "files", secrets.token_hex(16)
    root.mkdir(parents=True, exist_ok=True)
    for name, values in SETTINGS.items():
        file = folder / "JUPYTERLAB_SETTINGS_DIR/@jupyterlab" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    private = [
        "IPYTHONDIR",
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "JUPYTER_RUNTIME_DIR",
        "JUPYTERLAB_SETTINGS_DIR",
        "JUPYTERLAB_WORKSPACES_DIR",
    ]
    environment = os.environ | {name: str(folder / name) for name in private}
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", f"--ServerApp.root_dir={root}"),
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LanguageServerManager.autodetect=False",
        *arguments,
    ]
    log = folder / "server.log"
    with log.open("w") as stream:
        process = subprocess.Popen(
            command, env=environment | {"JUPYTER_TOKEN": token}, stdout=stream, stderr=stream
        )
    try:
        deadline = time.monotonic() + PATIENCE
        runtime = folder / "JUPYTER_RUNTIME_DIR"
        # The server writes its "open" page once it listens, just after the file with its port.
        while not any(runtime.glob("jpserver-*-open.html")):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
            time.sleep(0.1)
        port = json.loads(next(runtime.glob("jpserver-*.json")).read_text())["port"]
        with ExitStack() as pages:
            yield Server(browser, root, f"http://127.0.0.1:{port}", token, environment, pages)
    finally:
        process.terminate()
        process.wait(PATIENCE)


class Server:
    """A running JupyterLab. Its kernels work in `root`."""

    def __init__(self, browser, root, url, token, environment, pages):
        self.browser, self.root, self.url, self.token = browser, root, url, token
        self.environment = environment
        self._pages, self._spare = pages, []

    def notebook(self, *cells, **options):
        """Open a new notebook of these code cells, unrun, with a kernel of its own."""
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(code) for code in cells],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        name = f"{secrets.token_hex(4)}.ipynb"
        nbformat.write(notebook, self.root / name)
        return self.open(name, **options)

    def open(self, name, fresh=False, **options):
        """Open a notebook under `root`, unrun. The options are those of `visit`.

        Loading JupyterLab takes seconds, so an earlier page is used as it stands. With `fresh`
        it is loaded again, as it must be to test how saved widgets come back.
        """
        path = f"lab/workspaces/{secrets.token_hex(4)}/tree/{name}"
        return self._page(path, None if fresh else name, **options)

    def visit(self, path, **options):
        """Load an address that opens a notebook. The options are those of `new_context`."""
        return self._page(path, None, **options)

    @contextmanager
    def _page(self, path, name, viewport=WINDOW, permissions=(), **options):
        if self._spare and not options:
            lab, plain = self._spare.pop()
        else:
            context = self._pages.enter_context(self.browser.new_context(**options))
            lab, plain = Lab(context.new_page()), False
        page = lab.page
        with ExitStack() as ending:
            ending.callback(page.context.close)
            lab.errors.clear()
            page.set_viewport_size(viewport)
            page.context.clear_permissions()
            if permissions:
                page.context.grant_permissions(permissions)
            if name and plain:
                lab.command("docmanager:open", path=name)
            else:
                page.goto(f"{self.url}/{path}?token={self.token}")
            lab.wait_for_kernel()
            try:
                yield lab
            finally:
                lab.kill_kernel()
            # A page on which a test failed does not get here, and is closed.
            if not options and not page.locator(".jp-Dialog").count():
                page.evaluate("notebookPanel().dispose()")
                for tab in page.context.pages[1:]:
                    tab.close()
                # Another address may bring a layout of its own, as Binder's does.
                self._spare.append((lab, path.startswith("lab/workspaces/")))
                ending.pop_all()


class Lab:
    """One open notebook: its Playwright `page`, and the page's uncaught `errors`."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        self.cells = page.locator(".jp-NotebookPanel .jp-Cell")
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.add_init_script(
            """window.notebookPanel = () => [...(window.jupyterapp?.shell.widgets("main") ?? [])]
                .find((widget) => widget.sessionContext)"""
        )

    def wait_for_kernel(self):
        self.page.wait_for_function(
            """() => notebookPanel()?.sessionContext.session?.kernel?.connectionStatus
                === "connected" && !document.querySelector("#jupyterlab-splash")""",
            timeout=PATIENCE * 1000,
        )
        self._finish("() => notebookPanel().revealed")
        self.python("pass")

    def reload(self):
        """Load the page again, unsaved changes or not. The kernel lives on."""
        self.page.evaluate("() => { notebookPanel().context.model.dirty = false }")
        self.page.reload()
        self.wait_for_kernel()

    def run(self, index):
        """Run a cell, and locate its output."""
        self.page.evaluate("(k) => { notebookPanel().content.activeCellIndex = k }", index)
        self.command("notebook:run-cell")
        self._raise_cell_error(self.cells.nth(index))
        return self.output(index)

    def command(self, name, **arguments):
        """Run a JupyterLab command to its end."""
        self._finish("([name, args]) => jupyterapp.commands.execute(name, args)", [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")
        self._raise_cell_error(self.cells)

    def output(self, index=-1):
        """Locate the output area of a cell."""
        return self.cells.nth(index).locator(".jp-Cell-outputArea")

    def show(self, code):
        """Put `code` in the last cell, run it, and locate its output.

        A widget is drawn a moment later: wait for it with `expect` or `wait_for`.
        """
        self.page.evaluate(
            """(code) => {
                const notebook = notebookPanel().content;
                notebook.activeCellIndex = notebook.widgets.length - 1;
                notebook.deselectAll();
                notebook.activeCell.model.clearExecution();
                notebook.activeCell.model.sharedModel.setSource(code);
            }""",
            code,
        )
        self.command("notebook:run-cell")
        self._raise_cell_error(self.cells.last)
        return self.output()

    def python(self, code):
        """Run `code` in the notebook's kernel, outside any cell, and return what it printed."""
        printed, reply = self._finish(
            """async (code) => {
                const { kernel } = notebookPanel().sessionContext.session;
                const future = kernel.requestExecute({ code, store_history: false });
                let printed = "";
                future.onIOPub = ({ content }) => {
                    if (content.name === "stdout") printed += content.text;
                };
                const { content } = await future.done;
                return [printed, content];
            }""",
            code,
            returning=True,
        )
        if reply["status"] != "ok":
            raise RuntimeError("\n".join(reply.get("traceback", [reply["status"]])))
        return printed.removesuffix("\n")

    @contextmanager
    def silenced(self, folder):
        """Hold the interpreter's lock, which stops every thread, as a long call into C would."""
        held = folder / "held"
        path = shlex.quote(str(held))
        wait = f"touch {path}; while [ -e {path} ]; do sleep 0.05; done"
        self.page.evaluate(
            "(code) => { notebookPanel().sessionContext.session.kernel.requestExecute({ code }) }",
            f"import ctypes; ctypes.PyDLL(None).system({wait.encode()!r})",
        )
        deadline = time.monotonic() + PATIENCE
        while not held.exists():
            assert time.monotonic() < deadline, "the kernel did not take the request"
            time.sleep(0.02)
        try:
            yield
        finally:
            held.unlink()

    def kill_kernel(self):
        self._finish("() => notebookPanel().sessionContext.shutdown()")

    def set_theme(self, theme):
        """Switch to "light" or "dark"."""
        name = THEMES[theme]
        self.command("apputils:change-theme", theme=name)
        self.page.locator(f'body[data-jp-theme-name="{name}"]').wait_for(state="attached")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def _finish(self, function, argument=None, returning=False):
        # Playwright's evaluate has no time limit, and a hung kernel must not hang the run.
        return self.page.evaluate(
            f"""(argument) => Promise.race([
                ({function})(argument).then((value) => {"value" if returning else "null"}),
                new Promise((_, fail) => setTimeout(fail, {PATIENCE * 1000}, Error("no answer"))),
            ])""",
            argument,
        )

    @staticmethod
    def _raise_cell_error(cells):
        tracebacks = cells.evaluate_all(
            """(nodes) => notebookPanel().content.widgets
                .filter((cell) => nodes.includes(cell.node))
                .flatMap((cell) => cell.model.toJSON().outputs ?? [])
                .flatMap((output) => output.traceback ?? [])"""
        )
        if tracebacks:
            raise RuntimeError("\n".join(tracebacks))

"""Time the explorer in real JupyterLab and Chromium, and print a Markdown table.

    python -m tests.benchmarks.explorer [--against COMMIT]

A latency runs from the timeStamp of a real mouse move to just after the first frame that holds
the new picture.
"""

import os
import platform
import random
import tempfile
from contextlib import contextmanager
from statistics import median

from tests.benchmarks.earlier import earlier
from tests.benchmarks.figures import rounded
from tests.browser.lab import PATIENCE, chromium, jupyterlab

WARMING, MOVES = 3, 80
OPENINGS, EXCHANGES = 3, 2
DRAG_SECONDS = 4

DATA = """
import numpy as np
y = np.repeat([-1, 1], {points} // 2)
X = np.random.default_rng(0).normal(size=({points}, 2)) + 0.8 * y[:, None]
"""
EXPLORER = "from svmlib import *\nexplore(X, y, kernel={kernel})"
# The usual recipe, kept lean: straight lines instead of a contour plot, and no legend.
INTERACT = """
import matplotlib.pyplot as plt
from ipywidgets import FloatLogSlider, interact
from sklearn.svm import SVC

@interact(C=FloatLogSlider(1, min=-3, max=2, step=0.01))
def draw(C):
    model = SVC(kernel="linear", C=C).fit(X, y)
    (w,), (b,) = model.coef_, model.intercept_
    plt.scatter(*X.T, c=y)
    plt.scatter(*model.support_vectors_.T, s=90, facecolors="none", edgecolors="k")
    ends = np.array([-4, 4])
    for level, style in [(-1, "k--"), (0, "k-"), (1, "k--")]:
        plt.plot(ends, (level - b - w[0] * ends) / w[1], style)
    plt.axis([-4, 4, -4, 4])
    plt.show()
"""

# Each returns what is drawn, or something false while there is no picture.
LINE = "() => document.querySelector('.svm-answer .svm-boundary')?.getAttribute('d')"
ANSWER = "() => document.querySelector('.svm-answer')?.innerHTML"
STATE = "() => document.querySelector('.svm-explorer')?.dataset.c"  # set with the picture
IMAGE = """() => {
    const image = document.querySelector('.widget-output img');
    return image?.complete && image.naturalWidth && image.src;
}"""

# A message posted from requestAnimationFrame arrives just after that frame has been painted.
# The watcher rests between moves, since a learner's page is not kept animating either.
WATCH = """(source) => {
    const picture = new Function(`return (${source})()`);
    const watch = (window.watch = { moved: 0, frames: [], looking: false, always: false });
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => watch.frames.push(performance.now());
    let last = picture();
    function frame() {
        if (window.watch !== watch) return; // the page is used again, and has a new watcher
        const now = picture();
        const changed = now && now !== last;
        if (changed) port2.postMessage(0);
        last = now || last;
        watch.looking = !changed || watch.always;
        if (watch.looking) requestAnimationFrame(frame);
    }
    watch.start = (time) => {
        watch.moved = time;
        if (!watch.looking) requestAnimationFrame(frame);
        watch.looking = true;
    };
    addEventListener("pointermove", (event) => watch.start(event.timeStamp), true);
}"""
# Waiting inside the page adds no traffic to what is being timed.
NEXT_FRAME = """(patience) => new Promise((done, fail) => {
    setTimeout(fail, 1000 * patience, Error("the picture did not change"));
    (function poll() {
        if (watch.frames.length) done(watch.frames[0] - watch.moved);
        else setTimeout(poll, 20);
    })();
})"""
# A browser reports a moving mouse once in each frame. Playwright waits for each of its moves to be
# drawn, which halves that rate, so the page makes these moves itself.
CIRCLE = """async ([x, y, seconds]) => {
    const [target, start] = [document.elementFromPoint(x, y), performance.now()];
    const elapsed = () => (performance.now() - start) / 1000;
    Object.assign(watch, { always: true, frames: [] });
    while (elapsed() < seconds) {
        await new Promise(requestAnimationFrame);
        const turn = 2 * Math.PI * elapsed();
        const at = { clientX: x + 20 * Math.cos(turn) - 20, clientY: y + 20 * Math.sin(turn) };
        const move = { ...at, bubbles: true, isPrimary: true };
        target.dispatchEvent(new PointerEvent("pointermove", move));
    }
    return watch.frames.length / elapsed();
}"""


@contextmanager
def notebook(server, points):
    """Open a fresh kernel that holds X and y, and has not imported svmlib."""
    with server.notebook("", viewport={"width": 1366, "height": 1100}) as lab:
        lab.python(DATA.format(points=points))
        yield lab
        assert not lab.errors, lab.errors


def show(lab, code, picture):
    lab.show(code)
    lab.page.wait_for_function(picture, timeout=1000 * PATIENCE)
    lab.page.wait_for_timeout(1000)
    lab.page.evaluate(WATCH, picture)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves(page, track, grip):
    """Hold a slider and move it to and fro, a step at a time. Yield each latency in ms."""
    box, (x, y), chance = track.bounding_box(), centre(grip), random.Random(0)
    page.mouse.move(x, y)
    page.mouse.down()
    for step in range(WARMING + MOVES):
        # Let the last move settle, and do not fall into step with the frames.
        page.wait_for_timeout(chance.uniform(250, 300))
        page.evaluate("watch.frames = []")
        page.mouse.move(box["x"] + box["width"] * (0.1 + 0.04 * abs(step % 24 - 12)), y)
        latency = page.evaluate(NEXT_FRAME, PATIENCE)
        if step >= WARMING:
            yield latency
    page.mouse.up()


@contextmanager
def slider(server, points, kernel=None, package=None, animating=False):
    """Open an explorer, from `package` if one is given, and yield the moves of its slider."""
    with notebook(server, points) as lab:
        if package:
            lab.python(f"import sys; sys.path.insert(0, {str(package)!r})")
        show(lab, EXPLORER.format(kernel=kernel), STATE)
        if animating:  # each move then has to wait for the next tick of the 60 Hz clock
            lab.page.evaluate("watch.always = true")
        track = lab.page.locator("input[name=log-c]")
        yield moves(lab.page, track, track)


def slider_latency(server, points, **options):
    with slider(server, points, **options) as latencies:
        return median(latencies)


def interact_latency(server, points):
    with notebook(server, points) as lab:
        show(lab, INTERACT, IMAGE)
        page = lab.page
        return median(moves(page, page.locator(".noUi-base"), page.locator(".noUi-handle")))


def circle(page, x, y):
    """Drag a point in circles, and count the frames a second that hold a new answer from Python.

    Three margin SVs pin the line, so a new answer may leave it in place. Drag the point with the
    most slack, because its segment is drawn with the line and differs in every answer.
    """
    page.mouse.move(x, y)
    page.mouse.down()
    rate = page.evaluate(CIRCLE, [x, y, DRAG_SECONDS])
    page.mouse.up()
    return rate


def drag_rate(server, points, kernel=None):
    with notebook(server, points) as lab:
        show(lab, EXPLORER.format(kernel=kernel), ANSWER)
        index = lab.python(f"print(solve(X, y, kernel={kernel}).slack.argmax())")
        return circle(lab.page, *centre(lab.page.locator(f'[data-index="{index}"]')))


def opening(server, points, kernel=None):
    """Return the seconds from running the cell to the live picture, and the megabytes sent."""
    frames = []
    with notebook(server, points) as lab:
        page = lab.page
        # Only sockets opened after this are seen, so reconnect to the kernel.
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        page.evaluate("notebookPanel().sessionContext.session.kernel.reconnect()")
        lab.wait_for_kernel()
        page.evaluate(WATCH, LINE)
        frames.clear()
        page.evaluate("watch.start(performance.now())")
        lab.show(EXPLORER.format(kernel=kernel))
        seconds = page.evaluate(NEXT_FRAME, PATIENCE) / 1000
        sent = sum(len(frame.encode() if isinstance(frame, str) else frame) for frame in frames)
        assert sent, "no message from the kernel was seen"
        return seconds, sent / 1e6


def rows(server):
    """Yield what was measured, and its figure."""
    ours, theirs = slider_latency(server, 200), interact_latency(server, 200)
    yield "Slider to frame, 200 points", f"{ours:f} ms"
    yield "The same with `interact`, SVC and matplotlib", f"{theirs:f} ms"
    yield "Speed-up over `interact`", f"{theirs / ours:f}×"
    busy = slider_latency(server, 200, animating=True)
    yield "Slider to frame, 200 points, on a page that is animating", f"{busy:f} ms"
    yield "Slider to frame, 2,000 points", f"{slider_latency(server, 2000):f} ms"
    curved = slider_latency(server, 200, kernel="RBF(1)")
    yield "Slider to frame, 200 points, RBF", f"{curved:f} ms"
    yield "Redraws a second while dragging, 40 points", f"{drag_rate(server, 40):f}"
    seconds, sent = zip(*(opening(server, 2000) for _ in range(OPENINGS)), strict=True)
    yield "Cell to first picture, 2,000 points", f"{median(seconds):f} s"
    yield "Sent to the browser, 2,000 points", f"{max(sent):f} MB"


def side_by_side(server, points, packages):
    """Return pairs of latencies. The two sliders take turns, move by move."""
    first, second = (slider(server, points, package=package) for package in packages)
    with first as these, second as those:
        return list(zip(these, those, strict=True))


def comparison(server, commit, package):
    """One page can be a tenth quicker than the other, so each commit has each page as often."""
    for points in 200, 2000:
        pairs = []
        for _ in range(EXCHANGES):
            pairs += side_by_side(server, points, [None, package])
            pairs += [pair[::-1] for pair in side_by_side(server, points, [package, None])]
        ours, theirs = map(median, zip(*pairs, strict=True))
        figures = f"{ours:f} ms against {theirs:f} ms, or {theirs / ours:f}× as quick"
        yield f"Slider to frame, {points:,} points, beside {commit}", figures


def report(browser, rows):
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, Chromium {browser.version}\n"
    )
    print("| Measurement | Measured |\n|---|---|")
    for row in rows:
        print("|", rounded(" | ".join(row)), "|", flush=True)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        jupyterlab(browser, folder) as server,
    ):
        other = earlier(__doc__, folder)
        report(browser, comparison(server, *other) if other else rows(server))


if __name__ == "__main__":
    main()

"""Build the site, weigh and time it in Chromium, and print a Markdown table.

    python -m tests.benchmarks.site

The sizes are the bytes that a server with gzip sends to a browser with an empty cache.
"""

import tempfile
import time
from pathlib import Path

import numpy as np

from svmlib import solve
from tests.benchmarks.explorer import ANSWER, WATCH, circle, report
from tests.browser.lab import chromium
from tests.site.host import Host, answered, as_link, centre, follow, visit, visitor
from tools.website.build import build

DELAYS = [0, 0.3]  # seconds that the server waits before each answer
POINTS = 40


def tour(browser, site, language):
    """Return the kilobytes sent until the slider has moved, and the seconds until it could."""
    with Host(site, gzip=True) as host, visitor(browser, host) as page:
        began = time.monotonic()
        visit(page, f"{language}/01_tour.html")
        seconds = time.monotonic() - began
        root = page.locator(".svm-explorer").first
        before = root.get_attribute("data-c")
        root.locator("input[name=log-c]").press("ArrowRight")
        page.wait_for_load_state("networkidle")
        assert root.get_attribute("data-c") != before
        return sum(size for _, size in host.sent) / 1e3, seconds


def editing(browser, site, delay):
    """Return the engine's megabytes, the seconds to its first answer, and the answers a second."""
    y = np.repeat([-1, 1], POINTS // 2)
    X = np.random.default_rng(0).normal(size=(POINTS, 2)) + 0.8 * y[:, None]
    with Host(site, gzip=True, delay=delay) as host, visitor(browser, host) as page:
        visit(page, "en/playground.html")
        host.sent.clear()
        began = time.monotonic()
        root = follow(page, f"c=1&{as_link(X, y)}")
        mark = root.locator(f"[data-index='{solve(X, y, C=1).slack.argmax()}'][data-role]")
        mark.wait_for(timeout=60_000)
        answered(root)
        seconds, sent = time.monotonic() - began, list(host.sent)
        page.evaluate(WATCH, ANSWER)
        rate = circle(page, *centre(mark))
        return sum(size for _, size in sent) / 1e6, seconds, rate


def rows(browser, site):
    for language, name in [("en", "English"), ("zh", "Chinese")]:
        size, seconds = tour(browser, site, language)
        yield f"The tour in {name}, up to a live slider", f"{size:.0f} KB, {seconds:.1f} s"
    for delay in DELAYS:
        size, seconds, rate = editing(browser, site, delay)
        late = f"{1000 * delay:.0f} ms of delay"
        yield f"The engine, up to its first answer, {late}", f"{size:.1f} MB, {seconds:.1f} s"
        yield f"Answers a second while dragging, {POINTS} points, {late}", f"{rate:.0f}"


def main():
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        with chromium() as browser:
            report(browser, rows(browser, Path(folder)))


if __name__ == "__main__":
    main()

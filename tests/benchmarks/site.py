"""Build the site, weigh and time it in Chromium, and print a Markdown table.

    python -m tests.benchmarks.site [--against COMMIT]

The sizes are the bytes that a server with gzip sends to a browser with an empty cache.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np

from svmlib import solve
from tests.benchmarks.earlier import earlier
from tests.benchmarks.explorer import ANSWER, WATCH, circle, report
from tests.browser.lab import chromium
from tests.browser.screen import scroll_to
from tests.site.host import Host, answered, as_link, follow, visit, visitor
from tools.website.build import build

DELAYS = [0, 0.3]  # seconds that the server waits before each answer
POINTS = 40
TURNS = 5
TYPING = 5  # seconds
LINK = "c=1&points=3,3,1;4,3,1;1,1,-1"
SOLVED = """() =>
    document.querySelectorAll('.svm-explorer:not([data-stale]) [data-index][data-role]')
    .length === 3"""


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
        rate = circle(page, *scroll_to(mark))
        return sum(size for _, size in sent) / 1e6, seconds, rate


def first_check(browser, site):
    """Return the seconds from Check to its mark, for a student who has typed for a while."""
    with Host(site) as host, visitor(browser, host) as page:
        visit(page, "en/practice.html")
        form = page.locator("[data-section=seed] .svm-result")
        form.locator("input[name=b]").press_sequentially("1/2", delay=1000 * TYPING / 3)
        began = time.monotonic()
        form.locator("[data-action=check]").click()
        form.locator("[data-right]").first.wait_for(timeout=60_000)
        return time.monotonic() - began


def rows(browser, site):
    for language, name in [("en", "English"), ("zh", "Chinese")]:
        size, seconds = tour(browser, site, language)
        yield f"The tour in {name}, up to a live slider", f"{size:f} KB, {seconds:f} s"
    for delay in DELAYS:
        size, seconds, rate = editing(browser, site, delay)
        late = f"{round(1000 * delay)} ms of delay"
        yield f"The engine, up to its first answer, {late}", f"{size:f} MB, {seconds:f} s"
        yield f"Answers a second while dragging, {POINTS} points, {late}", f"{rate:f}"
    yield f"The first Check, after {TYPING} s of typing", f"{first_check(browser, site):f} s"


def starts(browser, site):
    """Return the seconds from a link to its first answer: on the first page, and on the next."""
    with Host(site) as host, visitor(browser, host) as page:
        for language in "en", "zh":
            began = time.monotonic()
            page.goto(f"{language}/playground.html#{LINK}")
            page.wait_for_function(SOLVED, timeout=60_000)
            yield time.monotonic() - began


def comparison(browser, site, commit, other):
    """The two take turns, so that a change in the machine's speed falls on both."""
    turns = [[list(starts(browser, folder)) for folder in (site, other)] for _ in range(TURNS)]
    for k, page in enumerate(["the first page", "a later page"]):
        ours, theirs = (median(turn[side][k] for turn in turns) for side in (0, 1))
        figures = f"{ours:f} s against {theirs:f} s, or {theirs / ours:f}× as quick"
        yield f"A link to its first answer, on {page}, beside {commit}", figures


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        other, site, old_site = earlier(__doc__, folder), Path(folder, "new"), Path(folder, "old")
        build(site)
        if not other:
            return report(browser, rows(browser, site))
        commit, copy = other
        code = f"import pathlib, tools.website.build as b; b.build(pathlib.Path({str(old_site)!r}))"
        environment = os.environ | {"PYTHONPATH": str(copy)}
        subprocess.run([sys.executable, "-c", code], cwd=copy, env=environment, check=True)
        return report(browser, comparison(browser, site, commit, old_site))


if __name__ == "__main__":
    main()

"""The engine survives long work, a rebuilt site and wrong bytes."""

import gzip
import json
import re
import time
from zipfile import ZipFile

import numpy as np
from playwright.sync_api import expect

from svmlib import RBF, solve
from svmlib.text.progress import PATIENCE
from tests.browser.screen import press, read
from tests.site.host import answered, as_link, follow, visit

EDITED = "c=1&points=3,3,1;4,3,1;1,1,-1"
ROLES = ["margin_sv", "non_sv", "margin_sv"]


def assert_solves(page):
    root = page.locator(".svm-explorer")
    answered(root)
    assert read(root)["roles"] == ROLES


def test_a_solve_of_over_two_seconds_finishes(page):
    """The problem grows until this machine is slow enough."""
    visit(page, f"en/playground.html#{EDITED}")
    assert_solves(page)
    random, note = np.random.default_rng(0), page.locator(".svm-engine")
    for count in 200, 300, 450, 700, 1000:
        X, y = random.normal(size=(count, 2)).round(3), random.choice([1, -1], count)
        began = time.monotonic()
        root = follow(page, f"c=1&kernel=RBF&gamma=5&{as_link(X, y)}")
        answered(root)
        seconds = time.monotonic() - began
        expect(note).to_have_count(0)
        assert read(root)["roles"] == list(solve(X, y, 1, kernel=RBF(5)).roles)
        if seconds > 2 * PATIENCE:
            return
    raise AssertionError("No solve took long enough to need the step counter.")


def rebuild(host, name):
    """Serve the page and the engine's version as a later build would."""
    version = json.loads((host.folder / "engine/version.json").read_bytes())["version"]
    for file in name, "engine/version.json":
        host.replaced[file] = (host.folder / file).read_bytes().replace(version.encode(), b"later")


def test_a_cached_page_asks_to_be_reloaded_after_a_rebuild(page, host):
    visit(page, f"en/playground.html#{EDITED}")
    assert_solves(page)
    visit(page, "en/index.html")
    rebuild(host, "en/playground.html")
    visit(page, f"en/playground.html#{EDITED}")  # the page and its engine are both in the cache
    note = page.locator(".svm-engine")
    expect(note).to_contain_text("Reload the page")
    expect(note.get_by_role("button")).to_have_text(["Reload", "Cancel"])
    with page.expect_navigation():
        note.locator("[data-action=reload]").click()
    assert_solves(page)


def test_an_open_page_asks_to_be_reloaded_after_a_rebuild(page, host):
    visit(page, "zh/playground.html")
    rebuild(host, "zh/playground.html")
    follow(page, EDITED)
    expect(page.locator(".svm-engine")).to_contain_text("请刷新页面")
    assert host.engine_files() == []


def test_wrong_bytes_of_the_right_size_are_neither_run_nor_kept(page, host):
    name, host.caches_engine = "engine/svmlib.zip", True
    # The archive is still valid, so only the checksum can tell.
    host.replaced[name] = re.sub(b"README.md", b"README.xx", (host.folder / name).read_bytes())
    host.replaced["engine/version.json"] = b"<html>Please log in to the campus network."
    visit(page, f"en/playground.html#{EDITED}")
    note = page.locator(".svm-engine")
    expect(note).to_contain_text("could not be loaded", timeout=60_000)
    del host.replaced[name]
    page.keyboard.press("Tab")
    expect(note.locator("[data-action=try-again]")).to_be_focused()
    page.keyboard.press("Enter")
    assert_solves(page)

    spoil = """async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const kept = (await cache.keys()).find(({ url }) => url.includes("svmlib.zip"));
        const { size } = await (await cache.match(kept)).blob();
        await cache.put(kept, new Response(new Uint8Array(size)));
    }"""
    page.evaluate(spoil)
    page.reload()
    assert_solves(page)


def test_typing_an_answer_starts_the_engine_quietly_and_a_failure_costs_nothing(page, host):
    host.replaced["engine/svmlib.zip"] = b"<html>Please log in to the campus network."
    visit(page, "en/practice.html")
    form = page.locator("[data-section=seed] .svm-result")
    assert host.engine_files() == []
    with page.expect_event("console", timeout=60_000):  # the warning of a failed start
        form.locator("input[name=b]").press("1")
    assert "engine/pyodide.asm.wasm" in host.engine_files()
    expect(page.locator(".svm-engine")).to_have_count(0)
    host.replaced.clear()
    press(form, "check")
    expect(form.locator("[data-right]").first).to_be_visible(timeout=60_000)


def test_the_engine_is_bytecode_and_under_11_mb(site):
    files = list((site / "engine").iterdir())
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 11e6
    names = {name for file in site.glob("engine/*.zip") for name in ZipFile(file).namelist()}
    for module in "fractions", "numpy/__init__", "svmlib/core/solver":
        assert names & {f"{module}.py", f"{module}.pyc"} == {f"{module}.pyc"}

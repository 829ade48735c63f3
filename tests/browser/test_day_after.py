"""A lesson is saved and reopened, or its Python goes away."""

import json
import math
import shutil
import subprocess
import sys

import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import solve
from tests.browser.editing import FIVE, X5, Y5, View
from tests.browser.lab import SOON, jupyterlab
from tests.browser.screen import reach
from tests.browser.working import THREE, assert_shows
from tools.build_notebooks import NOTEBOOKS

STATE = "application/vnd.jupyter.widget-state+json"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def saved_widgets(file):
    state = nbformat.read(file, 4).metadata["widgets"][STATE]["state"]
    return [model["state"] for model in state.values() if "_scene" in model["state"]]


def is_dirty(lab):
    return lab.page.evaluate("notebookPanel().context.model.dirty")


def is_save(response):
    """JupyterLab also sends its layout by PUT, at moments of its own."""
    return response.request.method == "PUT" and "/api/contents/" in response.url


def run_copied(code):
    """Run the copied text as a cell, and return the explorer that it ends with."""
    *lines, last = code.splitlines()
    names = {}
    exec("\n".join([*lines, f"again = {last}"]), names)
    return names["again"]


def assert_offline(root, X, y):
    expect(root.locator(".svm-offline")).to_contain_text("Python is not connected")
    root.locator("[role=application]").focus()
    for key in ("n", "l", "a", "Delete", "Control+z"):
        root.page.keyboard.press(key)
    expect(root.locator(".svm-card")).to_be_visible()
    for action in ("relabel", "delete", "add-positive", "reset", "undo", "smo"):
        expect(root.locator(f"[data-action={action}]")).to_be_hidden()
    expect(reach(root, "[name=kernel]")).to_be_hidden()
    for C in (0.1, 10):
        root.locator("[name=c]").fill(str(C))
        root.page.keyboard.press("Enter")
        roles = root.locator("[data-role]").evaluate_all("(a) => a.map((n) => n.dataset.role)")
        assert roles == list(solve(X, y, C).roles)


def test_a_lesson_keeps_its_edits_however_often_it_is_reopened(server):
    X, edited = [X5[0], *X5[2:]], [-1, *Y5[2:]]
    lesson = shutil.copy(NOTEBOOKS / "en/01_tour.ipynb", server.root / "tour.ipynb")
    with server.open("tour.ipynb") as lab:
        lab.run_all()
        lab.cells.nth(1).locator(".cm-content").press("Shift+Enter")
        lab.python("pass")
        root = lab.output(1).locator(".svm-explorer")
        count = lesson.read_text("utf-8").count('"<Explorer: ')
        expect(lab.page.locator(".svm-explorer")).to_have_count(count, **SOON)
        lab.command("docmanager:save")
        assert not is_dirty(lab)
        root.locator("[role=application]").focus()
        for key in ("n", "l", "n", "Delete"):
            lab.page.keyboard.press(key)
        expect(root).not_to_have_attribute("data-stale", "")
        assert is_dirty(lab)  # or autosave would pass it over
        root.locator("[name=c]").fill("3")
        lab.page.keyboard.press("Enter")
        root.locator("[role=application]").focus()
        with lab.page.expect_response(is_save):
            lab.page.keyboard.press("Control+s")
        expect(root.locator("[role=application]")).to_be_focused()
    assert len(saved_widgets(lesson)) == count  # the one that was replaced is not kept

    for C in ("3", "10"):
        with server.open("tour.ipynb", fresh=True, permissions=CLIPBOARD) as lab:
            expect(lab.page.locator(".svm-explorer")).to_have_count(count, **SOON)
            root = lab.output(1).locator(".svm-explorer")
            expect(root).to_have_attribute("data-c", C)
            expect(root.locator(".svm-stage .svm-number")).to_have_text(["1", "3", "4", "5"])
            assert_offline(root, X, edited)
            root.locator("[data-action=rescue]").click()
            expect(root.locator(".svm-caption")).to_contain_text("copied")
            again = run_copied(lab.page.evaluate("navigator.clipboard.readText()"))
            assert (again.X.tolist(), again.y.tolist(), again.C) == (X, edited, 10)
            with lab.page.expect_response(is_save):
                lab.page.keyboard.press("Control+s")
            assert lab.errors == []


@pytest.mark.parametrize("end", ["restartKernel", "shutdown"])
def test_the_explorer_says_at_once_that_its_python_has_gone(server, end):
    with server.notebook("") as lab:
        view = View(lab, code=f"from svmlib import *\ne = explore({FIVE}); e")
        expect(view.root.locator(".svm-offline")).to_be_hidden()
        view.picture.focus()
        view.keys("n", "l", "Escape")
        X, y = view.solved()
        lab.page.evaluate(f"notebookPanel().sessionContext.{end}().then(() => null)")
        assert_offline(view.root, X, y)
        lab.command("docmanager:save")
        (saved,) = saved_widgets(server.root / lab.page.evaluate("notebookPanel().context.path"))
        assert json.loads(saved["_scene"])["points"]["y"] == y
        assert lab.errors == []


def test_editing_comes_back_with_the_connection(lab):
    view = View(lab, FIVE)
    seen = view.root.evaluate(
        """async (root) => {
            const done = notebookPanel().sessionContext.session.kernel.reconnect();
            const seen = root.querySelector(".svm-offline").checkVisibility();
            await done;
            return seen;
        }"""
    )
    assert seen
    expect(view.root.locator(".svm-offline")).to_be_hidden()
    view.picture.focus()
    view.keys("n", "l")
    assert view.solved()[1] == [-1, *Y5[1:]]


def test_with_no_clipboard_the_text_is_shown_with_its_names_labels_and_kernel(lab):
    names = ['a "b"', "长\\度"]
    code = f"""import pandas as pd
X = pd.DataFrame([[1e-7, 1], [1 / 3, 2], [3, 1], [4, 4]], columns={names})
e = explore(X, ["it's", "猫", "猫", "it's"], math.inf, kernel=Polynomial(3, 0.5, 2)); e"""
    view = View(lab, code=code)
    lab.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error()) }")
    view.press("add-positive")
    X, y = view.points()
    view.press("copy")
    expect(view.root.locator("textarea")).to_be_focused()
    lab.page.evaluate("delete navigator.clipboard.writeText")
    code = view.root.locator("textarea").input_value()
    again = run_copied(code)
    assert (again.X.tolist(), again.y.tolist(), again.C) == (X, y, math.inf)
    assert repr(again.solution.kernel) == "Polynomial(degree=3, gamma=0.5, coef0=2)"
    assert json.loads(again._scene)["points"]["names"] == names


def test_no_edit_sends_all_the_points(lab):
    X = np.random.default_rng(0).normal(size=(30, 300)) * np.arange(1, 301)
    code = """import numpy as np
X = np.random.default_rng(0).normal(size=(30, 300)) * np.arange(1, 301)
e, sizes = explore(X, np.arange(30) % 2), []
e.on_msg(lambda _, message, buffers: sizes.append(len(str(message)))); e"""
    view = View(lab, code=code)
    view.picture.focus()
    view.keys("n", "n", "Delete")
    fewer = np.delete(X, 1, axis=0)
    assert view.solved()[0] == fewer.tolist()
    view.press("standardise")
    assert view.solved()[0] == pytest.approx((fewer - fewer.mean(0)) / fewer.std(0))
    reach(view.root, "[name=dataset]").select_option("li_hang_7_2")
    assert view.solved() == (X5, Y5)
    view.press("undo", "standardise")
    assert view.solved()[0] == fewer.tolist()
    view.press("undo", "undo", "undo")
    assert view.solved()[0] == X.tolist()
    assert int(lab.python("print(max(sizes))")) < len(str(X.tolist())) / 10


def test_the_printed_address_opens_a_lesson_and_half_a_run_is_kept(browser, tmp_path):
    built = (NOTEBOOKS / "zh/01_tour.ipynb").read_bytes()
    lesson = tmp_path / "files/第 一/tour.ipynb"
    lesson.parent.mkdir(parents=True)
    lesson.write_bytes(built)
    lesson.with_name("other.ipynb").write_bytes(built.replace(b"C=1", b"C=2"))
    with jupyterlab(browser, tmp_path, lesson) as server, server.browser.new_context() as context:
        for name, trusted in [("tour", True), ("other", False)]:
            address = f"{server.url}/api/contents/第 一/{name}.ipynb?token={server.token}"
            cells = context.request.get(address).json()["content"]["cells"]
            assert cells[1]["metadata"]["trusted"] == trusted
        log = (tmp_path / "server.log").read_text()
        printed = log.split("is running at:")[1].split(f"{server.url}/")[1].split("?")[0]
        with server.visit(printed) as lab:
            expect(lab.cells.first.get_by_role("heading")).to_contain_text("导览")
            lab.cells.nth(1).locator(".cm-content").press("Shift+Enter")
            lab.output(1).locator(".svm-explorer").wait_for(**SOON)
            lab.command("docmanager:save")
        with server.visit(printed) as lab:
            expect(lab.output(1).locator(".svm-offline")).to_contain_text("Python 未连接", **SOON)


def test_the_forms_are_reopened_with_no_python_and_say_so(server):
    cells = ["from svmlib import *\nexercise(1, topic='soft')", THREE, "upload()"]
    with server.notebook(*cells) as lab:
        lab.run_all()
        expect(lab.output(2)).to_contain_text("There is no table yet", **SOON)
        expect(lab.output(2)).not_to_contain_text("not connected")
        form = lab.output(0)
        form.get_by_label("w", exact=True).fill("1, 2")
        form.get_by_role("button", name="Show solution").click()
        expect(form.locator(".svm-step").first).to_be_visible(**SOON)
        lab.kill_kernel()
        expect(form.locator(".svm-note")).to_contain_text("not connected")
        expect(lab.output(2)).to_contain_text("not connected")
        form.locator("select").first.select_option("noise_sv")
        form.get_by_role("button", name="Hint").click()
        lab.command("docmanager:save")
        name = lab.page.evaluate("notebookPanel().context.path")
    with server.open(name, fresh=True) as lab:
        form = lab.output(0)
        expect(form.get_by_label("w", exact=True)).to_have_value("1, 2", **SOON)
        expect(form.locator("select").first).to_have_value("noise_sv")
        expect(form.locator(".svm-note")).to_contain_text("not connected")
        expect(form.get_by_role("button", name="Check")).to_be_disabled()
        expect(form.locator("mjx-math").first).to_be_visible(**SOON)
        form.get_by_role("button", name="Hint").click()
        expect(form.locator(".svm-hints p")).to_have_count(2)
        lab.output(1).get_by_role("button", name="Substitution").click()
        assert_shows(lab.output(1), "substitution", brief=True)
        expect(lab.output(2).get_by_role("button", name="Choose a file")).to_have_css(
            "opacity", "0.4"
        )
        expect(lab.output(2)).to_contain_text("not connected")
        assert lab.errors == []


def test_an_exported_page_has_the_still_picture(server, tmp_path):
    codes = [f"from svmlib import *\nexplore({FIVE})", THREE, "exercise(1)"]
    cells = [nbformat.v4.new_code_cell(code) for code in codes]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "lesson.ipynb")
    command = [sys.executable, "-m", "nbconvert", "--to=html", "--execute", "lesson.ipynb"]
    subprocess.run(command, cwd=tmp_path, env=server.environment, check=True)
    with server.browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "lesson.html").as_uri())
        images = page.locator(".jp-OutputArea img")
        assert images.evaluate_all("(all) => all.map((i) => i.naturalWidth > 600)") == [True] * 3
        expect(page.locator(".jp-OutputArea b")).to_contain_text(["1. ", "2. ", "Exercise 1"])

"""Editing the points in a real JupyterLab, and what passes between the screen and Python.

What Undo brings back is tested in web/tests/history.test.js.
"""

import json
import math

import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import NotSeparableError, datasets, solve
from tests.browser.editing import FIVE, X5, Y5, View
from tests.browser.screen import reach

PANELS = "show=['alpha', 'timeline', 'hinge', 'objective', 'ghost']"
# Each solve waits for a permit, so a test decides how slow the kernel is.
GATE = """
import pathlib, time
gate, calls, edited = pathlib.Path("gate"), [], e._session.edited
gate.unlink(missing_ok=True)
def slow(points):
    calls.append(points)
    while not gate.exists():
        time.sleep(0.01)
    return edited(points)
e._session.edited = slow
"""


def test_drag_snap_undo_and_reset(lab):
    view = View(lab, f"{FIVE}, C=2, {PANELS}")
    view.drag(0, (view.centre(0) + view.centre(1)) / 2)
    moved, y = view.solved()
    assert moved[0] == pytest.approx([1.5, 2.5], abs=0.03)
    assert (moved[1:], y) == (X5[1:], Y5)
    shown = json.loads(lab.python("print(e.solution.w.tolist())"))
    assert shown == pytest.approx(solve(moved, y, 2).w)

    view.press("snap")
    view.drag(0, view.centre(3) + view.centre(1) - view.centre(2) + [4, -3])
    assert view.solved()[0][0] == [1, 1]
    view.press("reset")
    assert view.solved() == (X5, Y5)
    view.press("undo", "undo")
    assert view.solved()[0] == moved
    view.press("undo")
    assert view.solved() == (X5, Y5)
    expect(view.root.locator("[data-action=undo]")).to_be_hidden()
    expect(view.picture).to_be_focused()


def test_add_relabel_and_delete_by_pointer(lab):
    view = View(lab, f"{FIVE}, {PANELS}")
    lab.page.mouse.dblclick(*(view.centre(1) + view.centre(2)) / 2)
    X, y = view.solved()
    assert (X[5], y[5]) == (pytest.approx([2.5, 3], abs=0.03), 1)
    view.press("relabel")
    assert view.solved()[1] == [*Y5, -1]
    view.press("delete")
    assert view.solved() == (X5, Y5)
    view.press("add-positive", "add-negative")
    X, y = view.solved()
    assert y[5:] == [1, -1]
    assert len(set(map(tuple, X))) == 7


def test_keys_edit_the_points_and_leave_the_notebook_alone(lab):
    view = View(lab, f"{FIVE}, {PANELS}")
    cells = lab.cells.count()
    lab.page.mouse.click(*view.centre(0))
    view.keys("n", "ArrowUp", "ArrowLeft", "l")
    X, y = view.solved()
    assert (X[1][0] < 2, X[1][1] > 3, y[1]) == (True, True, -1)
    view.keys("a", "Shift+A", "d", "d", "b", "m", "x")
    assert view.solved()[1][5:] == [1, -1]
    view.keys("Delete", "p", "Backspace")
    assert view.solved() == (X, y)
    ticks = view.ticks()
    view.keys("n", *["Shift+ArrowUp"] * 16)
    assert view.ticks() != ticks  # the axes widen to hold the point
    view.keys(*["Control+z"] * 23)
    assert (view.solved(), view.ticks()) == ((X5, Y5), ticks)
    assert lab.cells.count() == cells
    expect(view.picture).to_be_focused()


def test_points_keep_their_numbers_in_every_view_and_in_a_saved_page(lab, offline, tmp_path):
    view = View(lab, FIVE)
    lab.page.mouse.click(*view.centre(1))
    view.press("delete")
    assert (view.solved()[0], view.numbers()) == ([X5[0], *X5[2:]], [1, 3, 4, 5])
    view.keys("a")
    assert (len(view.solved()[0]), view.numbers()) == (5, [1, 3, 4, 5, 6])

    lab.python(f"e.save_html({str(tmp_path / 'edited.html')!r})")
    offline.goto(f"{(tmp_path / 'edited.html').as_uri()}#point=3")
    chosen = offline.locator("[data-index='1']")
    expect(offline.locator(".svm-card strong")).to_have_text("Point 3")
    assert chosen.get_attribute("aria-label").startswith("Point 3")

    again = View(lab, code="e")
    assert again.numbers() == [1, 3, 4, 5, 6]
    again.press("reset")
    assert (again.solved()[0], again.numbers()) == (X5, [1, 2, 3, 4, 5])


def test_a_half_typed_c_outlives_a_new_kernel_and_reset_reaches_python(lab):
    view = View(lab, "*datasets.load('moons'), kernel=Polynomial(2)")
    view.root.locator("[name=c]").fill("5")
    reach(view.root, "[name=kernel]").select_option("RBF")
    view.wait_for_python("isinstance(e.solution.kernel, RBF)")
    expect(view.root).not_to_have_attribute("data-stale", "")
    view.keys("Enter")
    view.wait_for_python("e.C == 5")
    view.press("reset")
    view.wait_for_python("e.C == 1 and e.solution.kernel == Polynomial(2)")


def test_ctrl_z_works_from_any_control_but_a_box_in_use(lab):
    view = View(lab, FIVE)
    lab.page.mouse.click(*view.centre(0))
    for control in ("[data-action=relabel]", "[name=log-c]", "[name=c]", "[data-action=undo]"):
        view.press("relabel")
        assert view.solved()[1] != Y5
        view.root.locator(control).press("Control+z")
        assert view.solved()[1] == Y5
    expect(view.picture).to_be_focused()
    view.press("relabel")
    view.root.locator("[name=c]").press_sequentially("23")
    view.keys("Control+z")
    assert view.solved()[1] != Y5


def test_the_focus_stays_in_the_explorer_when_its_control_goes(lab):
    view = View(lab, f"{FIVE}, show=['alpha']")
    for control in (
        ".svm-card [data-action=close]",
        "[data-panel=alpha] [data-action=close]",
        "[data-action=delete]",
        ".svm-caption",
    ):
        lab.page.mouse.click(*view.centre(0))
        view.keys("l")
        assert view.solved()[1] != Y5
        view.root.locator(control).click()
        view.keys("Control+z", "Control+z")  # Delete is a second edit
        assert view.solved() == (X5, Y5), control
    view.press("add-positive", "undo")
    expect(view.picture).to_be_focused()
    # Undoing this change replaces the picture, which has the focus.
    view = View(lab, "[[0, 0, 1], [1, 2, 0], [3, 1, 1]], [0, 0, 1]")
    reach(view.root, "[name=dataset]").select_option("square")
    view.solved()
    view.picture.press("Control+z")
    expect(view.root).to_have_attribute("data-features", "3")
    expect(view.picture).to_be_focused()


def test_the_degree_box_shows_the_degree_in_use(lab):
    view = View(lab, f"{FIVE}, kernel=Polynomial(3)")
    box = reach(view.root, "[name=degree]")
    for text, degree in [("4", 4), ("", 4), ("e", 4), ("2.2", 2), ("0", 1)]:
        reach(view.root, "[name=degree]").clear()
        box.press_sequentially(text)
        view.caption.click()
        expect(box).to_have_value(str(degree))
        view.points()
        assert lab.python("print(e.solution.kernel.degree)") == str(degree)


@pytest.mark.parametrize("own", [[[0], [1], [3]], [[0, 0, 1], [1, 2, 0], [3, 1, 1]]])
def test_the_picker_changes_features_names_and_labels_and_undo_restores_them(lab, own):
    view = View(lab, f"{own}, ['no', 'no', 'yes'], {PANELS}")
    mine = (own, ["no", "no", "yes"])
    penguins, species = datasets.load("penguins")
    picker = reach(view.root, "[name=dataset]")
    picker.select_option("penguins")
    assert view.solved() == (penguins.to_numpy().tolist(), list(species))
    expect(view.picture).to_contain_text(penguins.columns[0])
    picker.select_option("li_hang_7_2")
    assert view.solved() == (X5, Y5)
    view.press("undo")
    assert view.solved()[1] == list(species)
    expect(reach(view.root, "[name=dataset]")).to_have_value("penguins")
    view.press("undo")
    assert view.solved() == mine
    expect(view.root.locator(".svm-classes")).to_contain_text("yes (+1)")
    expect(reach(view.root, "[name=dataset]")).to_have_value("")
    reach(view.root, "[name=dataset]").select_option("square")
    picker.select_option("")
    assert view.solved() == mine


def test_with_a_slow_kernel_the_point_follows_and_stale_requests_are_dropped(lab, server):
    view = View(lab, f"{FIVE}, {PANELS}")
    lab.python(GATE)
    to = (view.centre(0) + view.centre(3)) / 2
    try:
        view.drag(0, to, drop=False)
        assert view.centre(0) == pytest.approx(to, abs=2)
        lab.page.mouse.up()
        view.keys("l")
        lab.page.wait_for_timeout(3500)  # longer than the browser waits for a silent kernel
        expect(view.root).to_have_attribute("data-stale", "")
        expect(view.caption).to_contain_text("Solving")
        assert view.roles() == []
        view.type_c("3")
    finally:
        (server.root / "gate").touch()
    X, y = view.solved()
    assert (X[0], y[0]) == (pytest.approx([1.5, 1.5], abs=0.03), -1)
    assert lab.python("print(len(calls))") == "2"  # the first move and the last edit
    expect(view.root).to_have_attribute("data-c", "3")


@pytest.mark.parametrize("options", ["C=math.inf", f"C=math.inf, {PANELS}", "show='ghost'"])
def test_dragging_until_the_hard_margin_fails_marks_the_points_to_blame(lab, options):
    view = View(lab, f"{FIVE}, {options}")
    rings = view.root.locator(".svm-stage .svm-blamed")
    inside = (view.centre(0) + view.centre(1) + view.centre(2)) / 3
    view.drag(3, view.centre(3) + np.array([0, -10]), drop=False)
    if "ghost" in options:
        lab.python("pass")  # the preview is ahead of this in the queue
        expect(view.picture.locator(".svm-ghost .svm-boundary")).not_to_have_attribute("d", "")
    expect(rings).to_have_attribute("d", "")
    lab.page.mouse.move(*inside)
    expect(view.caption).to_contain_text("no hard margin")
    assert rings.get_attribute("d").count("M") == 4
    lab.page.mouse.up()
    X, y = view.points()
    with pytest.raises(NotSeparableError) as failure:
        solve(X, y, math.inf)
    *others, last = (str(i + 1) for i in failure.value.points)
    expect(view.caption).to_contain_text(f"points {', '.join(others)} and {last} alone")
    assert rings.get_attribute("d").count("M") == 4
    assert lab.python("print(e.solution is None)") == str("inf" in options)


def test_one_class_left_is_explained_and_undone(lab):
    view = View(lab, f"*datasets.load('li_hang_7_1'), {PANELS}")
    before = view.solved()
    lab.page.mouse.click(*view.centre(2))
    view.keys("Delete")
    expect(view.caption).to_contain_text("one class")
    assert (view.roles(), lab.python("print(e.solution)")) == ([], "None")
    view.drag(0, view.centre(0) + np.array([30, 0]))
    view.keys("Delete", "n", "Delete")
    expect(view.caption).to_contain_text("last point")
    view.press("undo", "undo", "undo")
    assert view.solved() == before


def test_an_edit_that_a_busy_kernel_missed_stays_taken_back(lab, tmp_path):
    view = View(lab, FIVE)
    lab.page.mouse.click(*view.centre(0))
    with lab.silenced(tmp_path):
        view.keys("l")
        expect(view.caption).to_contain_text("not answering")
        view.type_c("3")
    view.wait_for_python("e.C == 3")
    assert view.solved() == (X5, Y5)
    view.picture.press("l")
    assert view.solved()[1] == [-1, *Y5[1:]]


def test_a_kernel_that_dies_during_a_solve_is_reported_and_the_slider_works(server):
    with server.notebook("") as lab:
        view = View(lab, code=f"from svmlib import *\ne = explore({FIVE}); e")
        lab.python("import os, time\ne._session.edited = lambda _: (time.sleep(1.2), os._exit(0))")
        start, apart = view.centre(0), view.centre(0) - view.centre(1)
        view.drag(0, start + np.array([40, 0]), drop=False)
        expect(view.caption).to_contain_text("not answering", timeout=10000)
        lab.page.mouse.move(*start + np.array([60, 0]))
        lab.page.mouse.up()
        assert view.centre(0) - view.centre(1) == pytest.approx(apart, abs=1)
        expect(view.root.locator(".svm-offline")).to_be_visible(timeout=10000)
        lab.page.locator(".jp-Dialog .jp-mod-accept").click()  # "the kernel appears to have died"
        view.type_c("10")
        assert view.roles() == list(solve(X5, Y5, 10).roles)
        assert lab.errors == []


def test_c_and_edits_pass_between_python_and_every_view(lab):
    code = f"e = explore({FIVE}); seen = []; e.observe(seen.append, 'C'); display(e, e)"
    one, other = View(lab, code=code), View(lab, nth=1)
    one.root.locator("[name=log-c]").evaluate(
        """(slider) => [0.1, 0.4, 0.7, 1].forEach((value) => {
            slider.value = value;
            slider.dispatchEvent(new Event("input"));
        })"""
    )
    one.wait_for_python("[change.new for change in seen] == [10]")
    expect(other.root).to_have_attribute("data-c", "10")
    other.type_c("inf")
    one.wait_for_python("e.C == math.inf")
    expect(one.root).to_have_attribute("data-c", "Infinity")
    lab.python("e.C = '1/4'")
    for view in (one, other):
        expect(view.root).to_have_attribute("data-c", "0.25")
    one.picture.focus()
    one.keys("n", "l")
    edited = one.solved()
    assert edited[1] == [-1, *Y5[1:]]
    assert other.solved() == edited

    again = View(lab, code="e")
    expect(again.root).to_have_attribute("data-c", "0.25")
    assert again.solved() == edited
    lab.python("e.C = 3")
    expect(again.root).to_have_attribute("data-c", "3")

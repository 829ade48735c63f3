"""Real touches at 390 px: a swipe scrolls and edits nothing, and a drag holds its point."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import datasets, explore
from tests.browser.editing import FIVE, X5, Y5, View
from tests.browser.screen import centre, press, reach, read, scroll_to, settle

PHONE = {"viewport": {"width": 390, "height": 600}, "has_touch": True}
UP = np.array([3, -70])


class Finger:
    def __init__(self, page):
        self.page, self.device = page, page.context.new_cdp_session(page)

    def send(self, kind, *places):
        points = [{"x": float(x), "y": float(y)} for x, y in places]
        self.device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        settle(self.page)

    def tap(self, target):
        self.page.touchscreen.tap(*scroll_to(target))
        settle(self.page)

    def move(self, start, way):
        self.send("touchStart", start)
        for share in (0.1, 0.3, 0.6, 1):
            self.send("touchMove", start + share * np.array(way))

    def lift(self):
        self.page.wait_for_timeout(150)  # a finger that rests first does not fling the page
        self.send("touchEnd")

    def assert_scrolls(self, target, aside=0):
        """Swipe up from `target`, or from beside its centre."""
        start, top = scroll_to(target) + np.array([aside, 0]), target.bounding_box()["y"]
        self.move(start, UP)
        self.lift()
        assert target.bounding_box()["y"] < top - 30


@pytest.fixture
def phone(browser, tmp_path):
    """Open a saved page that has room to scroll below it."""
    with browser.new_context(is_mobile=True, **PHONE) as context:

        def save_and_open(**options):
            explore(*datasets.load("li_hang_7_2"), **options).save_html(tmp_path / "a.html")
            page = context.new_page()
            page.goto((tmp_path / "a.html").as_uri())
            page.add_style_tag(content="body.svm-page { padding-bottom: 100vh }")
            settle(page)
            return page.locator(".svm-explorer"), Finger(page)

        yield save_and_open


@pytest.fixture(scope="module")
def notebook(server):
    with server.notebook("", **PHONE) as lab:
        lab.page.evaluate("jupyterapp.shell.collapseLeft()")
        lab.python("from svmlib import *")
        yield lab
        assert lab.errors == []


def test_a_swipe_from_any_control_scrolls_and_changes_nothing(phone):
    root, finger = phone(show=["alpha", "timeline", "hinge", "smo"])
    for selector, aside in [
        ("[name=log-c]", 0),
        ("[name=log-c]", 120),
        ("[data-index='4']", 0),
        *((f"[data-panel={name}] .svm-chart", 0) for name in ("alpha", "timeline", "hinge")),
        ("[name=smo-step]", 60),
    ]:
        if tab := re.search(r"alpha|timeline|hinge|smo", selector):
            press(root, f"tab-{tab[0]}")
        before = root.inner_text(), read(root)
        values = root.locator("input").evaluate_all("(all) => all.map((node) => node.value)")
        finger.assert_scrolls(root.locator(selector), aside)
        assert (root.inner_text(), read(root)) == before, selector
        assert root.locator("input").evaluate_all("(all) => all.map((n) => n.value)") == values


def test_the_slider_follows_a_tap_and_a_sideways_drag(phone):
    root, finger = phone()
    start = scroll_to(root.locator("[name=log-c]"))
    root.page.touchscreen.tap(*(start - [100, 0]))
    expect(root).not_to_have_attribute("data-c", "1")
    tapped = float(read(root)["C"])
    finger.move(start - [100, 0], [220, 8])
    assert tapped < 1 < float(read(root)["C"])
    finger.lift()


def test_a_handle_of_the_guess_moves_only_after_a_tap(phone):
    root, finger = phone(show=["guess"])
    handle, score = root.locator("[data-handle='0']"), root.locator(".svm-guess-bar p")
    before = score.inner_text()
    expect(root.get_by_text("tap it and then drag it")).to_be_visible()
    finger.assert_scrolls(handle)
    assert score.inner_text() == before
    finger.tap(handle)
    start = centre(handle)
    finger.move(start, [30, -30])
    finger.lift()
    assert centre(handle) == pytest.approx(start + np.array([30, -30]), abs=1.5)
    assert score.inner_text() != before


def test_only_a_selected_point_is_dragged_and_it_stays_under_the_finger(notebook):
    view, finger = View(notebook, FIVE), Finger(notebook.page)
    point, other = (view.root.locator(f"[data-index='{i}']") for i in (4, 0))
    finger.assert_scrolls(point)
    expect(view.root.locator(".svm-card")).to_be_hidden()
    empty = scroll_to(point) + np.array([0, 55])
    view.page.touchscreen.tap(*empty)
    view.page.touchscreen.tap(*empty)
    finger.tap(point)
    expect(view.root.locator(".svm-card")).to_contain_text("Point 5")
    finger.assert_scrolls(other)
    assert view.solved() == (X5, Y5)

    start, frame = scroll_to(point), view.picture.bounding_box()
    finger.move(start, [10, 40])
    expect(view.root.locator("[data-action=undo]")).to_be_visible()
    assert view.picture.bounding_box() == frame
    assert centre(point) == pytest.approx(start + np.array([10, 40]), abs=1.5)
    finger.lift()
    X, _ = view.solved()
    assert X[:4] == X5[:4]
    assert X[4][1] < X5[4][1]
    assert view.picture.bounding_box() == frame


def test_a_swipe_from_the_gamma_slider_scrolls_and_a_sideways_drag_is_solved(notebook):
    view = View(notebook, f"{FIVE}, kernel=RBF(1), show=['alpha']")
    finger, slider = Finger(notebook.page), reach(view.root, "[name=log-gamma]")
    finger.assert_scrolls(slider, aside=-30)
    expect(view.root.locator("[data-action=undo]")).to_be_hidden()
    gammas = [1]
    for way in ([-30, 0], [0, 0]):
        finger.move(scroll_to(slider) - [5, 0], way)
        finger.lift()
        view.points()
        gammas.append(float(notebook.python("print(e.solution.kernel.gamma)")))
    assert gammas[1] < gammas[2] < 1


def test_a_swipe_over_an_exercise_sketch_scrolls(notebook):
    sketch = notebook.show("exercise(2)").locator(".svm-picture .svm-chart")
    Finger(notebook.page).assert_scrolls(sketch)

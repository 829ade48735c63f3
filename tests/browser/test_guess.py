"""Guess first, in a real JupyterLab."""

import re
from itertools import product

import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import RBF, datasets, solve
from tests.browser.editing import FIVE, X5, Y5, View
from tests.browser.screen import press

END, OTHER_END, WIDTH = (f'[data-handle="{k}"]' for k in range(3))


def costs(view):
    """Return the objectives in the bar: the guess's, then the optimum's if it is shown."""
    text = view.root.locator(".svm-guess-bar p").inner_text()
    return [float(cost) for cost in re.findall(r"= ([\d.]+)$", text, re.MULTILINE)]


def objective(X, y, w, b, C):
    slack = np.maximum(0, 1 - np.array(y) * (np.array(X) @ w + b))
    return np.dot(w, w) / 2 + C * slack.sum()


def pixels(view):
    """Return the map from coordinates to the page, from where three of the five points are."""
    across, up = view.centre(2) - view.centre(1), view.centre(2) - view.centre(4)
    origin = view.centre(0) - across - 2 * up
    return lambda x, y: origin + x * across + y * up


def test_the_hidden_answer_shows_nowhere(lab):
    view = View(lab, f"{FIVE}, C=2, show=['guess', 'alpha', 'hinge', 'objective', 'ghost']")
    lab.page.mouse.click(*view.centre(4))

    def perceived():
        drawn = view.picture.locator("path:not([data-handle])").evaluate_all(
            """(nodes) => nodes.filter((node) => !node.closest(".svm-guess"))
                .map((node) => [node.getAttribute("d"), node.getAttribute("style")])"""
        )
        spoken = view.root.locator(".svm-body").aria_snapshot()
        return drawn, re.sub(r"Your guess: .*|0 < α < C|α > 0", "", spoken)

    # The answer changes with C, so whatever does not change cannot hold it.
    before = perceived()
    assert "margin width" not in before[1]
    for C in ("0.01", "1000", "inf"):
        view.type_c(C)
        assert perceived() == before
    expect(view.root.locator(".svm-events path")).to_have_attribute("d", "")
    expect(view.root.locator(".svm-panels")).to_be_hidden()

    view.drag(3, (view.centre(0) + view.centre(1) + view.centre(2)) / 3, drop=False)
    lab.page.wait_for_timeout(300)
    expect(view.picture.locator(".svm-blamed")).to_have_attribute("d", "")
    expect(view.caption).not_to_contain_text("hard margin")


def test_the_guess_is_scored_and_then_the_optimum_is_revealed(lab):
    view = View(lab, f"{FIVE}, C=2, show='guess'")
    at = pixels(view)
    view.drag(END, at(1, 1))
    view.drag(OTHER_END, at(3, 3))
    view.drag(WIDTH, at(2.5, 1.5))
    expected = objective(X5, Y5, [-1, 1], 0, 2)
    assert costs(view) == [pytest.approx(expected, rel=0.03)]
    assert view.points() == [X5, Y5]

    for handle in (WIDTH, OTHER_END, END):
        before = costs(view)
        view.root.locator(handle).press("Shift+ArrowRight")
        assert costs(view) != before
    guess = costs(view)
    view.press("reveal")
    assert costs(view) == [*guess, pytest.approx(solve(X5, Y5, 2).objective, rel=1e-3)]
    expect(view.root.locator(".svm-readout")).to_contain_text("margin width")
    view.press("reveal")
    assert costs(view) == guess
    expect(view.root.locator(".svm-readout")).to_have_text("")


def test_a_guess_that_the_kernel_does_not_allow_can_be_closed(saved):
    root = saved(X5, Y5, kernel=RBF(1), show="guess")
    expect(root.locator(".svm-caption")).to_contain_text("Guessing needs")
    press(root, "guess")
    expect(root.locator(".svm-caption")).not_to_contain_text("Guessing needs")


@pytest.mark.parametrize("name", ["separable", "outlier", "li_hang_7_2"])
def test_no_handle_starts_on_a_point(saved, name):
    root = saved(*datasets.load(name), show="guess")
    handles, points = (
        root.locator(selector).evaluate_all("(a) => a.map((n) => n.getBoundingClientRect())")
        for selector in ("[data-handle]", "[data-index]")
    )
    assert len(handles) == 3
    for a, b in product(handles, points):
        sideways = a["left"] > b["right"] or b["left"] > a["right"]
        assert sideways or a["top"] > b["bottom"] or b["top"] > a["bottom"]


def test_one_feature_and_the_hard_margin(lab):
    X, y = [[0], [1], [4], [6]], [1, 1, -1, -1]
    view = View(lab, f"{X}, {y}, show='guess'")
    origin, unit = view.centre(0), view.centre(1) - view.centre(0)
    view.drag(END, origin + 2 * unit + [0, 30])
    view.drag(WIDTH, origin + 4 * unit)
    assert costs(view) == [pytest.approx(objective(X, y, [-0.5], 1, 1), rel=0.03)]
    view.type_c("inf")
    expect(view.root.locator(".svm-guess-bar")).to_contain_text("not allowed")
    view.drag(WIDTH, origin + 2.8 * unit)
    view.press("reveal")
    assert costs(view) == pytest.approx([1 / 0.8**2 / 2, 2 / 9], rel=0.05)

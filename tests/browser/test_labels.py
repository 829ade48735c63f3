"""The picture names its parts, and no name covers another or a point."""

import math

import numpy as np
import pytest

from svmlib import RBF, datasets, set_language, solve
from tests.browser.screen import fetch, numbers, pixels, press, read, settle, type_c

pytestmark = pytest.mark.slow

# A text's box is as tall as its line. Its letters fill the middle 0.75 em of that.
COLLISIONS = """(root) => {
    const found = [];
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    const box = root.querySelector("[name=c]");
    box.value = "1e-4";
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    for (let C; C !== root.dataset.c; root.querySelector("[data-action=next]").click()) {
        C = root.dataset.c;
        for (const chart of root.querySelectorAll(".svm-chart:has(.svm-labels)")) {
            const edge = chart.getBoundingClientRect();
            if (!edge.width) continue;
            const half = 0.375 * parseFloat(getComputedStyle(chart).fontSize);
            const labels = [...chart.querySelectorAll(".svm-labels text")].map((node) => {
                const { left, right, top, bottom } = node.getBoundingClientRect();
                const y = (top + bottom) / 2;
                return { left, right, top: y - half, bottom: y + half, text: node.textContent };
            });
            const points = [...chart.querySelectorAll(".svm-points path")]
                .map((node) => node.getBoundingClientRect());
            labels.forEach((label, k) => {
                const other = [...labels.slice(0, k), ...points].find((b) => meet(label, b));
                if (other) found.push(`${C}: ${label.text} on ${other.text ?? "a point"}`);
                if (label.left < edge.left || label.right > edge.right) found.push(label.text);
            });
        }
    }
    return found;
}"""


@pytest.fixture(params=[(1366, 650, "en"), (390, 720, "en"), (390, 720, "zh")], ids=str)
def screen(request, offline):
    width, height, language = request.param
    before = offline.viewport_size
    offline.set_viewport_size({"width": width, "height": height})
    set_language(language)
    yield
    set_language("en")
    offline.set_viewport_size(before)


def centre(root, text):
    chart = root.locator(".svm-stage > .svm-chart").bounding_box()
    box = root.locator(".svm-labels text", has_text=text).first.bounding_box()
    corner = np.array([box["x"] - chart["x"], box["y"] - chart["y"]])
    return corner + np.array([box["width"], box["height"]]) / 2


def distance(place, line):
    first, last = pixels(line)
    (dx, dy), (x, y) = last - first, place - first
    return abs(dx * y - dy * x) / math.hypot(dx, dy)


@pytest.mark.parametrize("name", datasets.names())
def test_no_label_covers_a_label_or_a_point_at_any_event(saved, screen, name):
    kernel = RBF(1) if name in ("xor", "moons", "rings") else None
    assert fetch(saved(*datasets.load(name), kernel=kernel), COLLISIONS) == []


@pytest.mark.parametrize(
    ("name", "show"),
    [("separable", ["hulls"]), ("outlier", ["ghost"]), ("li_hang_7_2", ["hinge", "alpha"])],
)
def test_nor_with_more_in_the_picture(saved, screen, name, show):
    assert fetch(saved(*datasets.load(name), show=show), COLLISIONS) == []


def test_each_line_carries_its_name_and_the_span_crosses_the_street(saved):
    X, y = datasets.load("li_hang_7_2")
    root = saved(X, y, C=1)
    shown = read(root)
    for name, line in zip(["f = −1", "f = 0", "f = +1"], shown["levels"], strict=True):
        assert distance(centre(root, name), line) < 3
    assert {"ξ₅ = 2/3", "margin width = 1.34", *"12345"} <= set(shown["labels"])
    ends = pixels(root.locator(".svm-span").get_attribute("d"))[:2]
    assert [distance(ends[k], shown["levels"][2 * k]) for k in (0, 1)] == pytest.approx(
        [0, 0], abs=0.1
    )
    places = np.array([numbers(place) for place in shown["places"]])
    unit = np.linalg.norm(places[1] - places[0]) / np.linalg.norm(X[1] - X[0])
    assert np.linalg.norm(ends[1] - ends[0]) / unit == pytest.approx(
        solve(X, y, 1).margin_width, 1e-3
    )
    assert root.locator("[data-value=width]").is_hidden()


def test_among_many_slacks_only_the_selected_one_is_labelled(saved):
    X, y = datasets.load("overlap")
    root, slack = saved(X, y, C=0.1), solve(X, y, 0.1).slack
    assert not [label for label in read(root)["labels"] if "ξ" in label]
    root.locator(f"[data-index='{slack.argmax()}']").click()
    [label] = [label for label in read(root)["labels"] if "ξ" in label]
    assert numbers(label) == pytest.approx([slack.max()], rel=5e-3)


@pytest.mark.parametrize("first", [0.1, 1])
def test_the_picture_widens_for_a_margin_line_when_c_is_given_or_typed(saved, first):
    root = saved(*datasets.load("li_hang_7_1"), C=first)
    shown = read(root) if first == 0.1 else type_c(root, "1/10")
    assert {"f = −1", "f = 0", "f = +1"} <= set(shown["labels"])
    press(root, "next")
    assert read(root)["places"] == shown["places"]


def test_an_untouched_guess_is_the_same_on_every_screen(saved, offline):
    root, before = saved(*datasets.load("outlier"), show=["guess"]), offline.viewport_size
    cost = root.locator(".svm-guess-bar p").text_content()
    offline.set_viewport_size({"width": 390, "height": 720})
    settle(offline)
    narrow = root.locator(".svm-guess-bar p").text_content()
    offline.set_viewport_size(before)
    assert narrow == cost


def test_no_line_of_a_caption_ends_inside_a_formula(saved):
    root = saved(*datasets.load("li_hang_7_2"), C=1)
    press(root, "next")
    formula = root.locator(".svm-caption .svm-formula").first
    assert formula.text_content() == "C = 5/3:"
    assert formula.evaluate("(node) => getComputedStyle(node).whiteSpace") == "nowrap"

"""Move C: by hand, by keys, by typing and by steps."""

import math

import pytest
from playwright.sync_api import expect

from svmlib import datasets
from tests.browser.screen import assert_agrees, press, read, show, type_c, walk

B = datasets.load("li_hang_7_2")


def test_dragging_redraws_while_the_kernel_is_busy(lab):
    root = show(lab, "explore(*datasets.load('penguins'))")
    slider = root.locator("input[type=range][name=log-c]")
    slider.scroll_into_view_if_needed()
    box, mouse, screens = slider.bounding_box(), lab.page.mouse, []
    lab.page.evaluate(
        """() => { window.busy = true;
            const future = notebookPanel().sessionContext.session.kernel
                .requestExecute({ code: "input()", allow_stdin: true, store_history: false });
            window.asked = new Promise((done) => { future.onStdin = done; })
                .then((message) => () => future.sendInputReply(
                    { status: "ok", value: "" }, message.header));
            future.done.then(() => { window.busy = false; });
            return window.asked.then(() => null); }"""
    )
    try:
        mouse.move(box["x"] + 2, box["y"] + box["height"] / 2)
        mouse.down()
        for share in [0.1, 0.3, 0.5, 0.7, 0.85, 1]:
            mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
            screens.append(read(root))
        mouse.up()
        assert lab.page.evaluate("window.busy")
    finally:
        lab.page.evaluate("window.asked.then((answer) => answer())")
    values = [float(screen["C"]) for screen in screens]
    assert values == sorted(set(values))
    assert values[-1] == math.inf
    for screen in screens:
        assert_agrees(screen, *datasets.load("penguins"))


def test_arrow_keys_reach_both_ends(saved):
    root = saved(*B)
    slider = root.locator("[name=log-c]")

    def after(key):
        slider.press(key)
        screen = read(root)
        assert_agrees(screen, *B, exact=True)
        return float(screen["C"])

    assert 1 < after("ArrowRight") < after("ArrowUp") < 1.5
    assert after("ArrowLeft") > after("ArrowDown")
    assert after("End") == math.inf
    assert 2.5 < after("ArrowLeft") < math.inf
    assert after("ArrowRight") == math.inf
    assert after("Home") == after("ArrowLeft") < 0.1
    type_c(root, "1e-5")  # left of the slider's end
    assert after("ArrowLeft") <= 1e-5


def test_typing(saved):
    root = saved(*B)
    typed = {
        "0.25": 0.25,
        "1e3": 1000,
        "1/4": 0.25,
        "inf": math.inf,
        " ５／２ ": 2.5,
        "∞": math.inf,
    }
    for text, C in typed.items():
        screen = type_c(root, text)
        assert float(screen["C"]) == C
        assert_agrees(screen, *B, exact=True)
    assert screen["C"] == "Infinity"
    type_c(root, "2")
    for text in ["abc", "0", "-1", "1/0", "1/2/3", "", "NaN", "<b>1</b>"]:
        screen = type_c(root, text)
        assert screen["C"] == "2"
        assert f"“{text}”" in screen["caption"]
        expect(root.locator("[name=c]")).to_have_attribute("aria-invalid", "true")
    assert "“" not in type_c(root, "2")["caption"]
    expect(root.locator("[name=c]")).not_to_have_attribute("aria-invalid", "true")


def test_steps_stop_at_each_event_and_once_between(saved):
    root = saved(*B)
    forth, back = walk(root), walk(root, "inf", "previous")
    assert [s["C"] for s in back[:-1]] == [s["C"] for s in forth[:0:-1]]
    for screen in forth + back:
        assert_agrees(screen, *B, exact=True)
    assert forth[-3]["caption"].startswith(
        "C = 5/2: point 5 reaches its margin line, with α₅ = C. "
        "As C grows, α₅ stays at 5/2, so the point becomes a margin SV."
    )
    assert root.locator(".svm-events path").get_attribute("d").count("M") == len(forth[1:-1:2])


def test_play_visits_the_same_stops_and_pauses(saved):
    root = saved(*datasets.load("penguins"))
    stops = [screen["C"] for screen in walk(root, "0.01")]
    type_c(root, "0.01")
    root.evaluate(
        """(root) => { window.seen = [];
            new MutationObserver(() => seen.push(root.dataset.c))
                .observe(root, { attributeFilter: ["data-c"] }); }"""
    )
    press(root, "play")
    root.page.wait_for_function("() => seen.length >= 3")
    expect(root.locator("[data-action=play]")).to_have_accessible_name("Pause")
    press(root, "play")
    seen = root.page.evaluate("seen")
    assert seen == stops[1 : len(seen) + 1]
    root.page.wait_for_timeout(500)
    assert read(root)["C"] == seen[-1]


@pytest.mark.parametrize(
    ("X", "y", "C", "words"),
    [
        ([[0, 0], [0, 1], [2, 0], [2, 1]], [0, 0, 1, 1], 5, "vertical"),
        ([[0, 0], [1, 1], [0, 1], [1, 0]], [0, 0, 1, 1], 1, "w = 0"),
        ([[3, 3], [4, 3], [1, 1]], [1, 1, 0], 0.1, "band"),
        ([0, 1, 2, 3], [0, 1, 0, 1], math.inf, "There is no hard margin"),
        ([[0, 0, 0], [1, 2, 3], [1, 0, 1]], [0, 1, 1], 0.1, "No margin SV fixes b"),
    ],
)
def test_an_odd_answer_gets_a_true_picture_and_a_sentence(saved, X, y, C, words):
    root = saved(X, y, C)
    screen = read(root)
    assert words in screen["caption"]
    assert bool(screen["band"]) == (words == "band")
    assert_agrees(screen, X, y, exact=True)
    assert "NaN" not in root.inner_html()


@pytest.mark.parametrize("key", ["Tab", "Shift+Enter", "Control+Enter", "Meta+Enter"])
def test_a_key_applies_the_typed_c(saved, key):
    root = saved(*B)
    root.locator("[name=c]").fill("0.2")
    root.page.keyboard.press(key)
    assert read(root)["C"] == "0.2"


def test_once_left_the_box_shows_the_c_in_use(saved):
    root = saved(*B)
    for text, complaint in [("0.2", False), ("abc", True), ("-1", True), ("", False)]:
        root.locator("[name=c]").fill(text)
        root.page.locator("h1").click()
        screen = read(root)
        assert (screen["C"], screen["box"]) == ("0.2", "0.2")
        assert (f"“{text}”" in screen["caption"]) == complaint
        assert_agrees(screen, *B, exact=True)
        expect(root.locator("[name=c]")).not_to_have_attribute("aria-invalid", "true")
    root.locator("[name=c]").fill("7")
    root.page.keyboard.press("Escape")
    root.page.keyboard.press("Tab")
    assert (read(root)["C"], read(root)["box"]) == ("0.2", "0.2")

"""One screenful: on a projector, row by row of the lecture plan, and in a laptop's window."""

import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import RBF, datasets, solve
from tests.browser.screen import (
    centre,
    download,
    numbers,
    pixels,
    press,
    reach,
    read,
    settle,
    show,
    type_c,
)

PROJECTOR, LAPTOP = {"width": 1280, "height": 720}, {"width": 1366, "height": 650}
PARTS = """.svm-controls, .svm-stage > *, .svm-readout > *, .svm-caption, .svm-guess-bar, .svm-card,
    [data-panel]"""
# An observer, unlike a bounding box, knows what a scrolling ancestor cuts off.
CUT_OFF = """(nodes) => new Promise((done) => {
    const observer = new IntersectionObserver((entries) => {
        observer.disconnect();
        done(entries
            .filter((entry) => entry.boundingClientRect.height && entry.intersectionRatio < 0.99)
            .map(({ target }) => target.getAttribute("class") ?? target.dataset.panel));
    });
    nodes.forEach((node) => observer.observe(node));
})"""


def assert_in_view(root):
    expect(root).not_to_have_attribute("data-stale", "")
    settle(root.page)
    for name in ["[name=log-c]", ":is(.svm-roles, .svm-tools):visible", ".svm-caption"]:
        expect(root.locator(name)).to_be_visible()
    if root.locator(".svm-tools").is_hidden():
        numbers_line = root.locator(".svm-readout")  # it is empty while the class guesses
        assert numbers_line.is_visible() == bool(numbers_line.text_content().strip())
    assert root.locator(PARTS).evaluate_all(CUT_OFF) == []
    assert root.locator(".svm-stage > .svm-chart").bounding_box()["height"] > 300
    return read(root)


def under_more(root, *actions, **choices):
    expect(root.locator(".svm-stage > .svm-chart")).to_be_in_viewport(ratio=0.99)
    for action in actions:
        press(root, action)
    for name, value in choices.items():
        reach(root, f"select[name={name}]").select_option(value)
        expect(root).not_to_have_attribute("data-stale", "")
    expect(root).not_to_have_attribute("data-stale", "")
    settle(root.page)


def place(root, number):
    return centre(root.locator(f'[data-index="{number - 1}"]'))


def drag(root, number, towards, share):
    mouse, start, end = root.page.mouse, place(root, number), place(root, towards)
    mouse.move(*start)
    mouse.down()
    mouse.move(*(start + share * (end - start)), steps=2)
    mouse.up()


def test_the_lecture_plan_fits_a_projector_row_by_row(server):
    with server.notebook("", viewport=PROJECTOR) as lab:
        code = "explore(*datasets.load('separable'), C=float('inf'))"
        root = show(lab, f"from svmlib import *\n{code}")
        press(root, "full-screen")
        lab.page.wait_for_function("document.fullscreenElement")

        first = assert_in_view(root)["readout"]
        assert root.evaluate("(root) => parseFloat(getComputedStyle(root).fontSize)") > 19
        drag(root, 5, towards=3, share=0.4)
        assert assert_in_view(root)["readout"] == first
        drag(root, 1, towards=9, share=0.25)
        assert assert_in_view(root)["readout"] != first

        under_more(root, dataset="outlier")
        drag(root, 17, towards=14, share=0.85)
        assert "There is no hard margin" in assert_in_view(root)["caption"]

        under_more(root, "reset", "guess")
        type_c(root, "0.1")
        assert assert_in_view(root)["levels"] == [""] * 3
        press(root, "reveal")
        under_more(root, "objective")
        assert assert_in_view(root)["roles"][16] == "noise_sv"
        expect(root.locator("[data-panel=objective]")).to_be_visible()

        under_more(root, dataset="li_hang_7_2")
        assert_in_view(root)
        under_more(root, "alpha")
        for C in ["1/2", "1"]:
            type_c(root, C)
            assert_in_view(root)

        lab.page.mouse.click(*place(root, 5))
        for _ in range(6):
            if assert_in_view(root)["C"] != "2.5":
                press(root, "next")
        assert read(root)["card"][:4] == ["5/2", "0", "1", "0"]  # α, β, y·f(x) and ξ
        expect(root.locator("[data-panel]:visible, .svm-card:visible")).to_have_count(3)

        under_more(root, "alpha", "objective", dataset="li_hang_7_1")
        type_c(root, "1/10")
        assert assert_in_view(root)["band"]

        type_c(root, "inf")
        under_more(root, "hulls", dataset="separable")
        assert_in_view(root)
        under_more(root, dataset="overlap")
        assert_in_view(root)
        type_c(root, "0.1")
        assert_in_view(root)
        assert numbers(root.locator(".svm-shortest").get_attribute("d"))

        type_c(root, "inf")
        under_more(root, "hulls", dataset="moons", kernel="RBF")
        assert "noise_sv" not in assert_in_view(root)["roles"]
        type_c(root, "1")
        assert "noise_sv" in assert_in_view(root)["roles"]
        lab.page.evaluate("document.exitFullscreen()")
        assert lab.errors == []


def test_shift_enter_lands_on_the_controls_in_a_laptop_window(server):
    cells = [
        "from svmlib import *\nX, y = datasets.load('li_hang_7_2')" + "\n#" * 15,
        "explore(X, y, show=['alpha'])",
        "explain(solve(X, y, exact=True))",
        *["#\n" * 20] * 3,
    ]
    with server.notebook(*cells, viewport=LAPTOP) as lab:
        lab.page.evaluate(  # JupyterLab's default, which the other tests turn off
            """() => {
                const notebook = notebookPanel().content;
                const windowingMode = "contentVisibility";
                notebook.notebookConfig = { ...notebook.notebookConfig, windowingMode };
            }"""
        )
        lab.cells.first.locator(".jp-InputPrompt").click()
        for _ in range(2):
            lab.page.keyboard.press("Shift+Enter")
            lab.python("pass")
        root = lab.output(1).locator(".svm-explorer")
        expect(root).to_be_in_viewport(ratio=0.99)
        lab.page.mouse.click(*place(root, 5))
        expect(root.locator(".svm-card")).to_be_visible()
        assert_in_view(root)
        picture = root.locator(".svm-stage > .svm-chart")
        before = picture.bounding_box()
        lab.page.wait_for_timeout(200)  # JupyterLab may scroll when a cell grows
        assert picture.bounding_box() == before

        for _ in range(2):
            lab.page.keyboard.press("Shift+Enter")
            lab.python("pass")
        start = lab.output(2).get_by_role("button", name="Go step by step")
        last = lab.output(2).locator(".svm-step").last
        expect(last.locator("mjx-math").first).to_be_attached(timeout=30_000)
        expect(start).to_be_in_viewport(ratio=0.9)
        expect(lab.cells.nth(3)).to_contain_class("jp-mod-active")

        lab.run_all()
        root.wait_for(state="attached")
        lab.page.wait_for_timeout(300)
        expect(lab.cells.last).to_be_in_viewport()


def test_an_arrow_points_to_a_band_that_is_out_of_the_picture(saved):
    X, y = datasets.load("li_hang_7_2")
    root = saved(X, y, C=0.01)
    solution = solve(X, y, 0.01)
    across, up = -np.sign(solution.decision_function(X)[0]) * solution.w
    arrow = "→↗↑↖←↙↓↘"[round(np.degrees(np.arctan2(up, across)) / 45)]
    expect(root.locator(".svm-signpost").first).to_contain_text(f"the band is this way {arrow}")
    type_c(root, "1")
    expect(root.locator(".svm-signpost")).to_have_count(0)


def test_on_unequal_axes_slack_takes_the_shortest_way_to_its_margin(saved):
    X, y = datasets.load("overlap")
    screen = read(saved(X * [1, 1000], y, C=0.001))
    for margin, slack in zip(screen["levels"][::2], screen["slack"], strict=True):
        first, last = pixels(margin)
        along = (last - first) / np.linalg.norm(last - first)
        starts, ways = pixels(slack)[::2], pixels(slack)[1::2]
        assert len(ways) > 2
        assert ways @ along == pytest.approx(0, abs=0.1)
        assert (starts + ways - first) @ [along[1], -along[0]] == pytest.approx(0, abs=0.1)


def test_the_c_box_holds_its_longest_number(saved):
    root = saved(*datasets.load("overlap"))
    assert type_c(root, "2.041e-13")["box"] == "2.041e−13"
    assert root.locator("[name=c]").evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_the_download_has_the_legend_and_names_the_kernel_once(saved, tmp_path):
    root = saved(*datasets.load("moons"), kernel=RBF(2), show=["alpha"])
    texts = list(download(root, tmp_path / "svm.svg").itertext())
    screen = read(root)
    assert {"circles: class +1", "squares: class −1", screen["trade"]} <= set(texts)
    assert {f"noise SV: {screen['counts']['noise_sv']}", "f = 0", *screen["labels"]} <= set(texts)
    assert sum("RBF" in text and "γ = 2" in text for text in texts) == 1


@pytest.mark.parametrize("kernel", [None, RBF(2)], ids=["in the picture", "among the numbers"])
def test_the_download_gives_the_margin_width_once(saved, tmp_path, kernel):
    root = saved(*datasets.load("li_hang_7_2"), kernel=kernel)
    assert "".join(download(root, tmp_path / "svm.svg").itertext()).count("margin width") == 1

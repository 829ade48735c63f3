"""The three rows, and the rest of the explorer holding still around them."""

import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import datasets, explore, solve
from tests.browser.access import small_targets
from tests.browser.screen import pixels, press, read, settle, type_c

pytestmark = pytest.mark.slow

FINISH = "document.getAnimations().forEach((animation) => animation.finish())"
STEP = """(root) => {
    root.querySelector("[data-action=next]").click();
    return root.getAnimations({ subtree: true })
        .map(({ effect }) => effect.target.dataset.token).filter(Boolean);
}"""
PARTS = [".svm-stage > .svm-chart", ".svm-track", "[data-action=more]", ".svm-numbers"]


def row_of(root, token):
    box = root.locator(f"[data-token='{token}']").bounding_box()
    for row in root.locator("li[data-count]").all():
        within = row.bounding_box()
        if within["y"] <= box["y"] and box["y"] + box["height"] <= within["y"] + within["height"]:
            return row.get_attribute("data-count")
    return None


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", ["3"]), ("reduce", [])])
def test_only_the_token_of_the_point_that_changes_travels(saved, offline, motion, moving):
    X, y = datasets.load("li_hang_7_2")
    offline.emulate_media(reduced_motion=motion)
    root = saved(X, y, C=1)
    assert root.evaluate(STEP) == moving
    offline.emulate_media(reduced_motion="null")
    roles = list(solve(X, y, "5/3", exact=True).roles)
    assert read(root)["tokens"] == roles  # at once, while the token is still on its way
    offline.evaluate(FINISH)
    assert [row_of(root, i) for i in range(5)] == roles
    expect(root.locator(".svm-trace:visible")).to_have_count(1)


def test_twenty_tokens_keep_to_their_rows_and_select_their_points(saved):
    X, y = (part[5:25] for part in datasets.load("overlap"))
    root = saved(X, y, C=1, show=["alpha"])
    assert [row_of(root, i) for i in range(20)] == list(solve(X, y, 1).roles)
    root.locator("[data-token='13']").click()
    expect(root.locator(".svm-card strong")).to_have_text("Point 14")


def test_with_many_points_each_row_is_a_count_and_a_bar(saved):
    X, y = datasets.load("overlap")
    root, roles = saved(X, y, C=1), list(solve(X, y, 1).roles)
    for role in set(roles):
        bar = root.locator(f"[data-count={role}] i")
        share = bar.evaluate("(bar) => parseFloat(getComputedStyle(bar).backgroundSize) / 100")
        assert share == pytest.approx(roles.count(role) / len(y), abs=0.01)


@pytest.mark.parametrize("show", [[], ["alpha"], ["hulls"]])
def test_a_caption_a_card_or_more_shifts_nothing(saved, show):
    root = saved(*datasets.load("li_hang_7_2"), C=1, show=show)

    def places():
        return [root.locator(part).bounding_box() for part in [*PARTS, ".svm-roles"]]

    before, whole = places(), root.bounding_box()
    for C in ("0.01", "1/4", "5/2", "inf", "nonsense"):
        type_c(root, C)
        root.locator("[data-token='4']").click()
        assert (places(), root.bounding_box()) == (before, whole)
    press(root, "more")
    assert (places()[:3], root.bounding_box()) == (before[:3], whole)
    expect(root.locator(".svm-caption")).to_be_in_viewport(ratio=1)


def test_more_closes_with_escape_a_choice_or_a_press_elsewhere(saved, offline):
    root = saved(*datasets.load("li_hang_7_2"))
    escape = offline.keyboard.press
    for close in (lambda: escape("Escape"), lambda: escape("Enter"), lambda: press(root, "next")):
        press(root, "more")
        expect(root.locator(".svm-roles")).to_be_hidden()
        close()
        expect(root.locator(".svm-roles")).to_be_visible()
    expect(root.locator("[data-panel=alpha]")).to_be_visible()


@pytest.mark.parametrize("n", [5, 200, 2000])
def test_on_a_phone_the_slider_the_picture_and_what_is_watched_fit(browser, tmp_path, n):
    y = np.arange(n) % 2 * 2 - 1
    X = np.random.default_rng(0).normal(size=(n, 2)) + y[:, None]
    explore(X, y, show=["alpha", "objective"]).save_html(tmp_path / "page.html")
    size = {"width": 390, "height": 720}
    with browser.new_context(viewport=size, has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "page.html").as_uri() + "#point=2")
        settle(page)
        root = page.locator(".svm-explorer")
        watched = {"roles": ".svm-roles", "card": ".svm-card", "alpha": "[data-panel=alpha]"}
        for tab, part in (watched | {"objective": "[data-value=dual]"}).items():
            root.locator(f"[data-action=tab-{tab}]").tap()
            for selector in [*PARTS, part]:
                box = root.locator(selector).bounding_box()
                assert box["y"] >= 0
                assert box["y"] + box["height"] <= 720, selector
            assert small_targets(root) == []
        root.locator("[data-action=more]").tap()
        assert small_targets(root) == []
        assert "lick" not in root.inner_text()


def test_a_revealed_guess_and_a_panel_leave_the_numbers_whole(saved):
    root = saved(*datasets.load("outlier"), C=0.1, show=["guess", "objective"])
    press(root, "reveal")
    numbers, whole = root.locator(".svm-readout").bounding_box(), root.bounding_box()
    assert numbers["y"] + numbers["height"] <= whole["y"] + whole["height"]


def test_a_crowd_fills_exactly_its_noise_svs(saved):
    X, y = datasets.load("penguins")
    root = saved(X, y)
    for C in "0.001", "1", "0.01":
        places, solution = pixels(" ".join(type_c(root, C)["places"])), solve(X, y, float(C))
        for name, sign in ("positive", 1), ("negative", -1):
            dots = root.locator(f".svm-stage .svm-fills .svm-{name}").get_attribute("d")
            noise = (solution.alpha == solution.C) & (solution.y == sign)
            assert pixels(dots.replace("h0", " ")) == pytest.approx(places[noise], abs=0.1)

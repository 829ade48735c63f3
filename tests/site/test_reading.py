"""The pages as a reader meets them: by eye, by finger, by keyboard and by screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import serious_findings, small_targets
from tests.browser.screen import press, read
from tests.site.host import LAPTOP, PHONE, visit, visitor
from tests.site.phone import UNFOLD

pytestmark = pytest.mark.slow

KINDS = ["index", "01_tour", "07_exam", "playground", "practice", "manual", "docs/api"]


@pytest.mark.parametrize(
    ("language", "scheme", "device"), [("en", "light", LAPTOP), ("zh", "dark", PHONE)]
)
def test_every_kind_of_page_passes_axe_and_suits_a_finger(browser, host, language, scheme, device):
    faults = []
    with visitor(browser, host, color_scheme=scheme, **device) as page:
        for name in KINDS:
            visit(page, f"{language}/{name}.html")
            page.evaluate(UNFOLD)
            page.wait_for_timeout(200)
            found = serious_findings(page.locator("html"))
            if device is PHONE:
                found += small_targets(page.locator("body"))
            faults += [f"{name}: {fault}" for fault in found]
    assert faults == []


@pytest.mark.parametrize("size", [(1280, 720), (1366, 650), (390, 720)])
def test_the_site_opens_on_a_live_explorer_and_three_ways_in(browser, host, size):
    viewport = dict(zip(["width", "height"], size, strict=True))
    device = PHONE if size[0] < 400 else LAPTOP
    with visitor(browser, host, **device | {"viewport": viewport}) as page:
        visit(page, "en/index.html")
        root = page.locator(".svm-explorer")
        for part in ("[name=log-c]", ".svm-stage", ".svm-roles"):
            expect(root.locator(part)).to_be_in_viewport(ratio=0.99)
        press(root, "next")
        assert read(root)["tokens"][3] == "non_sv"
        expect(page.locator("article a:visible:not(.headerlink)")).to_have_count(3)
        expect(page.locator(".sidebar-tree a[href*='docs/']")).to_have_count(0)


def test_code_is_folded_unless_it_is_the_subject_and_never_wraps(browser, host):
    with visitor(browser, host, **PHONE) as page:
        visit(page, "en/01_tour.html")
        expect(page.locator(".highlight pre:visible", has_text="explore(")).to_have_count(0)
        page.locator(".svm-code summary").last.tap()
        expect(page.locator(".svm-code pre").last).to_have_css("white-space", "pre")
        visit(page, f"en/{next(host.folder.glob('en/09_*.html')).name}")
        expect(page.locator(".highlight pre", has_text="def ").first).to_be_visible()


def test_figures_keep_their_size_on_a_phone_and_turn_dark(browser, host):
    with visitor(browser, host, color_scheme="dark", **PHONE) as page:
        visit(page, "en/06_kernels.html")
        page.evaluate(UNFOLD)
        figures = page.locator(".svm-figure").all()
        assert len(figures) > 4
        for figure in figures:
            image = figure.locator("img")
            drawn = int(figure.locator("source").get_attribute("width"))
            assert image.bounding_box()["width"] / drawn > 0.85
            expect(image).to_have_css("filter", re.compile("invert"))


def test_a_table_starts_where_the_text_does(browser, host):
    with visitor(browser, host, **LAPTOP) as page:
        visit(page, "en/03_slack_and_c.html")
        table, text = (
            page.locator(f"section > {part}").first.bounding_box()
            for part in (".table-wrapper table", "p")
        )
        assert table["x"] == pytest.approx(text["x"], abs=5)


def test_at_200_percent_tab_stays_on_the_screen_and_opens_the_menu(browser, host):
    with visitor(browser, host, **LAPTOP | {"viewport": {"width": 683, "height": 325}}) as page:
        visit(page, "zh/docs/api.html")
        for _ in range(12):
            page.keyboard.press("Tab")
            assert not page.evaluate("document.activeElement.closest('aside')")
        page.get_by_role("checkbox", name="菜单").press("Space")
        expect(page.locator(".sidebar-tree a").first).to_be_in_viewport()
        visit(page, "zh/01_tour.html")
        names = page.locator("body").aria_snapshot()
        english = r'(?:button|checkbox|link|img) "(?!English)[A-Za-z]+ [A-Za-z /]+"'
        assert re.findall(english, names) == []

"""What a screen reader finds, and what it is told."""

import pytest
from playwright.sync_api import expect

from svmlib import datasets
from tests.browser.access import serious_findings
from tests.browser.lab import SOON
from tests.browser.screen import press, show

pytestmark = pytest.mark.slow

FIVE = "from svmlib import *\nexplore(*datasets.load('li_hang_7_2'), C=1)"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("views", [["guess"], ["alpha", "timeline", "hinge", "objective", "smo"]])
def test_axe_finds_nothing_serious_in_a_saved_page(saved, offline, scheme, views):
    offline.emulate_media(color_scheme=scheme)
    root = saved(*datasets.load("li_hang_7_2"), C=0.25, show=views)
    root.locator("[data-index='0']").click()
    findings = serious_findings(offline.locator("html"))
    press(root, "more")
    findings += serious_findings(root)
    offline.emulate_media(color_scheme="null")
    assert findings == []


@pytest.mark.parametrize(
    "code", ["explore(*datasets.load('xor'))", "exercise(3, topic='soft')", "upload()"]
)
def test_axe_finds_nothing_serious_in_a_notebook(lab, code):
    output = lab.show(f"from svmlib import *\n{code}")
    output.locator(".svm-explorer, .svm-form, .svm-upload").first.wait_for(**SOON)
    if "explore" in code:
        press(output, "more")
    assert serious_findings(output) == []


def test_points_have_coordinates_and_the_bars_have_values(saved):
    root = saved(*datasets.load("li_hang_7_2"), C=1, show=["alpha"])
    expect(root.get_by_role("img", name="Point 5, (3, 2), class −1, noise SV")).to_have_count(1)
    expect(root.get_by_role("img", name="α₂ = 0")).to_have_count(1)


def test_each_change_is_announced(lab):
    root = show(lab, FIVE)
    status, picture = root.locator(".svm-unseen"), root.get_by_role("application")

    def told(*phrases):
        for phrase in phrases:
            expect(status).to_contain_text(phrase, **SOON)

    press(root, "next")
    told("C = 5/3: α₄ has fallen to 0", "non-SV: 2.")
    picture.press("p")
    told("Point 5, (3, 2), class −1.", "noise SV, α₅ = 5/3, ξ₅ = 2/3.")
    assert "non-SV" not in status.text_content()
    press(root, "previous-point")
    told("Point 4, (2, 1)")
    picture.press("Shift+ArrowLeft")
    told("Point 4, (1.5, 1)")
    picture.press("l")
    told("class +1", "w = ")
    picture.press("Delete")
    told("Deleted point 4.")
    picture.press("a")
    told("Added point")

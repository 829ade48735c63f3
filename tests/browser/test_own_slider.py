"""The slider that the learner builds in the dual lesson's appendix."""

import shutil

from playwright.sync_api import expect

from tests.browser.lab import PATIENCE
from tools.build_notebooks import NOTEBOOKS


def test_moving_it_replaces_the_one_picture(server):
    shutil.copy(NOTEBOOKS / "en/04_dual.ipynb", server.root)
    with server.open("04_dual.ipynb") as lab:
        lab.run_all()
        output = lab.output(-2)
        output.locator(".noUi-handle").wait_for()
        picture = output.locator("img")
        before = picture.get_attribute("src")
        output.locator(".noUi-handle").press("ArrowRight")
        expect(picture).not_to_have_attribute("src", before, timeout=PATIENCE * 1000)
        expect(picture).to_have_count(1)
        assert lab.errors == []

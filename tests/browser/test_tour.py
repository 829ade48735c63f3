"""A newcomer opens the committed tour, which nobody has run yet."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE
from tools.build_notebooks import NOTEBOOKS

LAPTOP = {"width": 1366, "height": 768}
TOURS = [NOTEBOOKS / language / "01_tour.ipynb" for language in ("en", "zh")]


@pytest.mark.parametrize("tour", TOURS, ids=lambda p: p.parent.name)
def test_the_first_line_leads_from_the_picture_to_the_live_slider(server, tour):
    name = f"{tour.parent.name}_{tour.name}"
    shutil.copy(tour, server.root / name)
    with server.open(name, viewport=LAPTOP) as lab:
        first_line = lab.cells.first.locator(".jp-RenderedMarkdown p").first
        expect(first_line).to_contain_text("Shift+Enter")
        expect(first_line).to_be_in_viewport()
        expect(lab.output(1).locator("img")).to_be_in_viewport(ratio=0.3)
        expect(lab.page.locator(".svm-explorer")).to_have_count(0)

        lab.cells.nth(1).locator(".cm-content").click()
        lab.page.keyboard.press("Shift+Enter")

        explorer = lab.output(1).locator(".svm-explorer")
        expect(explorer).to_have_attribute("data-c", "1", timeout=PATIENCE * 1000)
        expect(explorer.locator("[data-index][data-role]")).to_have_count(5)
        expect(explorer.locator("[name=log-c]")).to_be_in_viewport()
        assert lab.errors == []


def test_binders_workspace_opens_on_the_tour(server):
    shutil.copytree(NOTEBOOKS, server.root / "notebooks")
    workspace = NOTEBOOKS.parent / "binder/workspace.json"
    command = [sys.executable, "-m", "jupyterlab", "workspaces", "import", workspace]
    subprocess.run(command, env=server.environment, check=True)
    with server.visit("lab") as lab:
        expect(lab.cells.first.get_by_role("heading")).to_contain_text("The tour")

"""Every Try that uses an explorer, done in the committed notebook in a laptop's window."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE
from tests.browser.student import Student
from tests.browser.tries import TRIES
from tools.build_notebooks import NOTEBOOKS

LAPTOP = {"width": 1366, "height": 650}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("lesson", TRIES)
def test_each_try_fits_the_window_and_needs_no_other_cell(server, lesson, language):
    name = f"tries_{language}_{lesson}.ipynb"
    cells = nbformat.read(
        shutil.copy(NOTEBOOKS / language / f"{lesson}.ipynb", server.root / name), 4
    ).cells
    places = [
        k
        for k, cell in enumerate(cells)
        if "explore(" in cell.source and "svm-try" in cells[k - 1].source
    ]
    with server.open(name, viewport=LAPTOP) as lab:
        # From the last, and as the picture's banner says.
        for k, do in reversed(list(zip(places, TRIES[lesson], strict=True))):
            lab.page.evaluate("(k) => notebookPanel().content.scrollToItem(k)", k)
            lab.output(k).locator("img").click()
            lab.page.keyboard.press("Shift+Enter")
            root = lab.output(k).locator(".svm-explorer")
            expect(root).to_have_attribute("lang", language, timeout=PATIENCE * 1000)
            step = lab.cells.nth(k - 1).locator(".svm-try").last
            do(Student(step, root, ".jp-WindowedPanel-outer"))
        assert lab.errors == []

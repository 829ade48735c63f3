"""The exam lesson's summary prints alone, on one page."""

import re
import shutil

import pytest

from tools.build_notebooks import NOTEBOOKS


@pytest.mark.parametrize(("language", "word"), [("en", "Lagrangian"), ("zh", "拉格朗日")])
def test_the_button_opens_the_summary_on_one_sheet(server, language, word):
    shutil.copy(NOTEBOOKS / language / "07_exam.ipynb", server.root)
    with server.open("07_exam.ipynb") as lab:
        button = lab.page.get_by_role("button", name="A4 / PDF")
        lab.page.locator(".svm-summary").wait_for()
        assert button.count() == 0  # until its cell has run, it could not work
        lab.page.evaluate("notebookPanel().content.activeCellIndex = 1")  # the imports
        lab.command("notebook:run-cell")
        lab.page.evaluate(
            "({ content } = notebookPanel()), content.activeCellIndex = content.widgets.length - 2"
        )
        lab.command("notebook:run-cell")
        with lab.page.expect_popup() as opened:
            button.click()
        # The print dialog holds that tab, so print a copy of it.
        sheet = lab.page.context.new_page()
        sheet.set_content(opened.value.content())
        text = sheet.inner_text("body")
        assert word in text
        assert "−2/5" in text  # in the last row
        assert "A4 / PDF" not in text
        pdf = sheet.pdf(prefer_css_page_size=True)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
        assert lab.errors == []

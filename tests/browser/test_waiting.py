"""A long wait in a notebook says how far C has got, and leaves nothing behind."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import SOON

# Any work now counts as long.
IMPATIENT = "from svmlib.text import progress; progress.PATIENCE = -1"
RECORD = """(output) => {
    window.seen = "";
    const record = () => { seen += output.innerText };
    new MutationObserver(record).observe(output, { subtree: true, childList: true });
}"""


@pytest.fixture
def impatient(server):
    with server.notebook("") as lab:
        lab.python(f"from svmlib import *; {IMPATIENT}")
        yield lab


def test_a_cells_progress_is_not_shown_as_an_error(impatient):
    output = impatient.show("explore(*datasets.load('overlap'))")
    expect(output.locator(".svm-explorer")).to_be_visible(**SOON)
    expect(output.locator("[data-mime-type$='stdout']")).to_have_text("")
    expect(output.locator("[data-mime-type$='stderr']")).to_have_count(0)


def test_the_upload_form_says_how_far_c_has_got(impatient):
    form = impatient.show("upload()")
    form.locator("textarea").fill("a,b,label\n1,2,x\n2,3,x\n3,1,y\n2,2,y")
    form.evaluate(RECORD)
    form.locator("textarea").press("Shift+Enter")
    expect(form.locator(".svm-explorer")).to_be_visible(**SOON)
    assert "C has reached" in impatient.page.evaluate("seen")
    expect(form).not_to_contain_text("C has reached")

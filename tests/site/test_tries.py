"""Every Try that uses an explorer, done by touch on a phone."""

import pytest

from tests.browser.student import Student
from tests.browser.tries import TRIES
from tests.site.host import PHONE, visit, visitor

pytestmark = pytest.mark.slow

SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 720}}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("lesson", TRIES)
def test_each_try_fits_a_phone(browser, shared_host, lesson, language):
    with visitor(browser, shared_host, **SMALL_PHONE) as page:
        visit(page, f"{language}/{lesson}.html")
        steps = page.locator("p:has(> .svm-try):has(+ [data-kind=explorer])").all()
        for step, do in zip(steps, TRIES[lesson], strict=True):
            mount = step.locator("xpath=following-sibling::*[1]")
            mount.scroll_into_view_if_needed()
            do(Student(step, mount.locator(".svm-explorer"), "article", touch=True))

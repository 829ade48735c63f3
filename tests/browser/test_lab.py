"""The harness must not hide a failure from the tests that rely on it."""

import pytest
from playwright.sync_api import expect


def test_a_cell_and_further_python_share_a_kernel(lab):
    output = lab.show("import ipywidgets\nbox = ipywidgets.Text('before')\nbox")
    expect(output.locator("input")).to_have_value("before")
    assert lab.python("box.value = 'after'; print(len(box.value))") == "5"
    expect(output.locator("input")).to_have_value("after")


def test_python_errors_reach_the_test(lab):
    for run in (lab.show, lab.python):
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            run("1 / 0")


def test_page_errors_are_collected(lab):
    with lab.page.expect_event("pageerror"):
        lab.page.evaluate("setTimeout(() => { throw Error('on purpose') })")
    assert "on purpose" in lab.errors.pop()


def test_the_theme_switches(lab):
    lab.set_theme("dark")
    expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")

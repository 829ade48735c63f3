"""The explorer and JupyterLab share one keyboard."""

from playwright.sync_api import expect


def test_space_presses_a_button_and_shift_enter_still_moves_to_the_next_cell(server):
    cells = "from svmlib import *\nexplore(*datasets.load('li_hang_7_2'), C=2)", "print(6 * 7)"
    with server.notebook(*cells) as lab:
        lab.cells.first.click()
        lab.page.keyboard.press("Shift+Enter")
        root = lab.output(0).locator(".svm-explorer")
        root.locator("[data-action=next]").click(trial=True, timeout=60_000)
        root.locator("[data-action=next]").press("Space")
        expect(root).to_have_attribute("data-c", "2.5")
        root.locator("[name=log-c]").click()
        lab.page.keyboard.press("Shift+Enter")
        expect(lab.cells.nth(1)).to_contain_class("jp-mod-active")
        lab.page.keyboard.press("Shift+Enter")
        expect(lab.output(1)).to_contain_text("42")

"""Edit an explorer in JupyterLab, and compare it with the points that Python holds."""

import json

import pytest
from playwright.sync_api import expect

from svmlib import datasets, solve
from tests.browser.screen import centre, press, settle

FIVE = "*datasets.load('li_hang_7_2')"
X5, Y5 = (part.tolist() for part in datasets.load("li_hang_7_2"))


class View:
    """One explorer on the screen, which is `e` in the kernel."""

    def __init__(self, lab, arguments=None, code=None, nth=0):
        self.lab, self.page = lab, lab.page
        output = lab.show(code or f"e = explore({arguments}); e") if nth == 0 else lab.output()
        self.root = output.locator(".svm-explorer").nth(nth)
        self.picture = self.root.locator("[role=application]")
        self.caption = self.root.locator(".svm-caption")
        self.picture.wait_for()
        settle(self.page)

    def centre(self, selector):
        if isinstance(selector, int):
            selector = f'[data-index="{selector}"]'
        return centre(self.root.locator(selector))

    def drag(self, selector, to, drop=True):
        self.page.mouse.move(*self.centre(selector))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=4)
        if drop:
            self.page.mouse.up()

    def press(self, *actions):
        for action in actions:
            press(self.root, action)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type_c(self, text):
        self.root.locator("[name=c]").fill(text)
        self.keys("Enter")

    def roles(self):
        return self.root.locator("[data-role]").evaluate_all("(a) => a.map((n) => n.dataset.role)")

    def numbers(self):
        """Return the numbers that the picture writes beside its points."""
        return [int(text) for text in self.picture.locator(".svm-number").all_text_contents()]

    def ticks(self):
        return self.picture.locator(".svm-tick").all_text_contents()

    def points(self):
        expect(self.root).not_to_have_attribute("data-stale", "")
        return json.loads(
            self.lab.python("import json; print(json.dumps([e.X.tolist(), e.y.tolist()]))")
        )

    def solved(self):
        """Return Python's X and y, having checked the screen against a fresh solve."""
        X, y = self.points()
        assert self.roles() == list(solve(X, y, float(self.root.get_attribute("data-c"))).roles)
        return X, y

    def wait_for_python(self, condition):
        for _ in range(100):
            if self.lab.python(f"print({condition})") == "True":
                return
            self.page.wait_for_timeout(50)
        pytest.fail(condition)

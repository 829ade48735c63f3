"""A student who scrolls a Try to the top of the screen, and then does it without scrolling."""

from playwright.sync_api import expect

from tests.browser.screen import settle

PATIENT = 90_000  # ms; on the site, the first edit waits for the engine to load

# Whatever scrolls or sticks, a part is in view if each of its corners hits the page's own content.
IN_VIEW = """(node, page) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const corners = [left + 2, right - 2].flatMap((x) => [top + 1, bottom - 1].map((y) => [x, y]));
    return bottom > top && corners.every((at) => document.elementFromPoint(...at)?.closest(page));
}"""
TO_TOP = """async (node, page) => {
    node.scrollIntoView({ block: "start", behavior: "instant" });
    let scroller = node;
    while (scroller.parentElement && !scroller.scrollTop) scroller = scroller.parentElement;
    for (let k = 0; k < 100 && !(IN_VIEW)(node, page); k++)
        scroller.scrollBy({ top: -2, behavior: "instant" });
}""".replace("IN_VIEW", IN_VIEW)


class Student:
    def __init__(self, step, root, content, touch=False):
        """`content` selects the part of the page that holds the lesson."""
        self.step, self.root, self.content, self.touch = step, root, content, touch
        self.page = root.page
        step.evaluate(TO_TOP, content)
        self.see(".svm-stage > .svm-chart")

    def see(self, selector):
        """Locate a part, which must be on the screen together with the Try."""
        expect(self.root).not_to_have_attribute("data-stale", "", timeout=PATIENT)
        part = self.root.locator(selector)
        expect(part).to_be_visible()
        settle(self.page)
        assert self.step.evaluate(IN_VIEW, self.content), "the Try has left the screen"
        assert part.evaluate(IN_VIEW, self.content), f"{selector} ends at {self.end(part)} px"
        return part

    @staticmethod
    def end(part):
        return round(part.evaluate("(node) => node.getBoundingClientRect().bottom"))

    def reads(self, selector, words):
        expect(self.root.locator(selector)).to_contain_text(words, timeout=PATIENT)
        self.see(selector)

    def centre(self, selector):
        box = self.see(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def tap(self, selector):
        self.tap_at(*self.centre(selector))

    def press(self, action):
        self.tap(f"[data-action={action}]")

    def set_c(self, text):
        self.see("input[name=c]").fill(text)
        self.page.keyboard.press("Enter")

    def drag(self, start, end):
        if not self.touch:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=4)
            return self.page.mouse.up()
        session = self.page.context.new_cdp_session(self.page)
        way = [[a + (b - a) * k / 4 for a, b in zip(start, end, strict=True)] for k in range(5)]
        for kind, (x, y) in zip(["touchStart"] + 4 * ["touchMove"], way, strict=True):
            touches = [{"x": x, "y": y}]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return session.detach()

    def slide(self, share):
        """Drag the slider's thumb to this share of its length."""
        slider = self.see("[name=log-c]")
        box = slider.bounding_box()
        now = slider.evaluate("({ value, min, max }) => (value - min) / (max - min)")
        ends = [box["x"] + 8 + now * (box["width"] - 16), box["x"] + share * box["width"]]
        self.drag(*((x, box["y"] + box["height"] / 2) for x in ends))

    def select(self, number):
        self.tap(point(number))
        self.reads(".svm-card header strong", str(number))

    def card(self, **values):
        for name, value in values.items():
            expect(self.see(f".svm-card [data-value={name}]")).to_have_text(value)

    def row(self, number, role):
        token = self.root.locator(f'[data-token="{number - 1}"]')
        expect(token).to_have_attribute("data-row", role, timeout=PATIENT)
        self.see(".svm-roles")

    def width(self, words):
        """It is in the picture where there is room, and otherwise among the numbers."""
        places = self.root.locator(".svm-stage .svm-labels text, [data-value=width]")
        expect(places.filter(has_text=words, visible=True)).to_have_count(1, timeout=PATIENT)
        self.see(".svm-readout")


def point(number):
    return f'.svm-stage [data-index="{number - 1}"]'

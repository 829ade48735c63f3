"""Find what a reader on a phone could not read."""

from tests.site.host import typeset

UNFOLD = "for (const fold of document.querySelectorAll('details')) fold.open = true"
# A formula's glyphs must lie within the screen, and within all that clips or scrolls around them.
FAULTS = r"""() => {
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const article = document.querySelector("article");
    for (let el = article; el; el = el.parentElement)
        if (el.scrollWidth > 390) faults.push("The page scrolls sideways.");
    for (const el of all(".katex-error, .svm-mount > script, .math:not(:has(.katex))"))
        faults.push(`Not drawn: ${el.outerHTML.slice(0, 200)}`);
    const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (!parentElement.closest("annotation, pre, code") && /\$|\\[a-zA-Z(\[]|\*\*/.test(data))
            faults.push(`Raw: ${data}`);
    }
    for (const formula of all(".katex").filter((el) => el.checkVisibility())) {
        const boxes = [...formula.querySelector("[aria-hidden]").children]
            .map((part) => part.getBoundingClientRect());
        let [left, right] = [0, 390];
        // A table keeps the page's size of text, and scrolls by itself where it is too wide.
        const table = formula.closest("table");
        if (table && getComputedStyle(table).overflowX === "auto") [left, right] = [-1e4, 1e4];
        else for (let el = formula; el; el = el.parentElement)
            if (getComputedStyle(el).overflowX !== "visible") {
                const box = el.getBoundingClientRect();
                [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
            }
        const tex = formula.querySelector("annotation").textContent;
        if (boxes.some((box) => box.left < left - 2 || box.right > right + 2))
            faults.push(`Cut off: ${tex}`);
        if (parseFloat(getComputedStyle(formula).fontSize) < SMALLEST) faults.push(`Tiny: ${tex}`);
    }
    for (const formula of all("span.math").filter((el) => el.checkVisibility())) {
        const after = formula.nextSibling;
        if (!/^[,.，。]/.test(after?.nodeValue ?? "")) continue;
        const mark = new Range();
        mark.setStart(after, 0);
        mark.setEnd(after, 1);
        const end = formula.querySelector(".katex > [aria-hidden] > :last-child");
        if (mark.getBoundingClientRect().left < end.getBoundingClientRect().right - 3)
            faults.push(`Punctuation begins a line: ${after.nodeValue}`);
    }
    return faults;
}""".replace("SMALLEST", "9")


def faults_by_every_method(page):
    page.evaluate(UNFOLD)
    typeset(page)
    faults = page.evaluate(FAULTS)
    for action in "primal", "substitution", "length", "primal", "dual":
        buttons = page.locator(f".svm-form [data-action={action}]:visible")
        if buttons.evaluate_all("(all) => all.map((button) => button.click()).length"):
            typeset(page)
            faults += page.evaluate(FAULTS)
    return faults

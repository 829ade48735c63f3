"""Read what an explorer shows, and compare it with what Python solves."""

import json
import math
import re
import unicodedata
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest

from svmlib import NotSeparableError, Role, solve

CENTRE = """(mark) => {
    const { x, y, width, height } = mark.getBBox();
    return `${(x + width / 2).toFixed(2)},${(y + height / 2).toFixed(2)}`;
}"""
READ = """(root) => {
    const all = (selector) => [...root.querySelectorAll(selector)];
    const points = all("[data-index][data-role]");
    const shape = (name) => root.querySelector(`.svm-stage ${name}`)?.getAttribute("d") ?? "";
    return {
        C: root.dataset.c,
        box: root.querySelector("[name=c]").value,
        caption: root.querySelector(".svm-caption").textContent,
        verdict: root.querySelector(".svm-verdict").textContent,
        indices: points.map((point) => Number(point.dataset.index)),
        roles: points.map((point) => point.dataset.role),
        places: points.map(CENTRE),
        counts: Object.fromEntries(
            all("li[data-count]").map((node) => [
                node.dataset.count, Number(node.querySelector(".svm-tally").textContent)])),
        tokens: all("[data-token]").map((node) => node.dataset.row),
        trade: root.querySelector(".svm-trade:not([hidden])")?.textContent,
        labels: all(".svm-stage .svm-labels text").map((node) => node.textContent),
        readout: all(".svm-readout > *").map((node) => node.textContent),
        card: all(".svm-card [data-value]").map((node) => node.textContent),
        objective: all(".svm-objective [data-value]").map((node) => node.textContent),
        levels: [".svm-margin.svm-negative", ".svm-boundary", ".svm-margin.svm-positive"]
            .map((name) => shape(`.svm-answer ${name}`)),
        slack: ["negative", "positive"].map((name) => shape(`.svm-answer .svm-slack.svm-${name}`)),
        band: shape(".svm-answer .svm-band"),
        ghost: shape(".svm-ghost .svm-boundary"),
        changed: shape(".svm-changed"),
    };
}""".replace("CENTRE", CENTRE)

# Press a step button until C stops, with another point on the card each time.
WALK = f"""(root, [start, action]) => {{
    const box = root.querySelector("[name=c]");
    const press = (name) => root.querySelector(`[data-action=${{name}}]`).click();
    box.value = start;
    box.dispatchEvent(new KeyboardEvent("keydown", {{ key: "Enter" }}));
    const screens = [];
    while (screens.at(-1)?.C !== root.dataset.c) {{
        press("next-point");
        const title = root.querySelector(".svm-card strong").textContent;
        screens.push({{ ...({READ})(root), selected: title.match(/\\d+/)[0] - 1 }});
        press(action);
    }}
    return screens;
}}"""


def show(lab, code):
    root = lab.show(code).locator(".svm-explorer")
    root.first.locator("[data-role]").first.wait_for(state="attached")
    settle(lab.page)
    return root


def settle(page):
    """Wait until the charts have been measured and drawn."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def centre(target):
    """Where `target` is in the window. The last action may have resized its chart, so wait."""
    settle(target.page)
    box = target.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def scroll_to(target):
    """Bring `target` to the middle of the window, and return its centre."""
    target.evaluate("(node) => node.scrollIntoView({ block: 'center', behavior: 'instant' })")
    return centre(target)


def fetch(root, function, argument=None):
    """Evaluate `function`, whose result comes as JSON: Playwright's own encoding is far slower."""
    return json.loads(root.evaluate(f"(...all) => JSON.stringify(({function})(...all))", argument))


def read(root):
    return fetch(root, READ)


def walk(root, start="1e-6", action="next"):
    return fetch(root, WALK, [start, action])


def reach(root, selector):
    """A control, after opening More if that is where it is."""
    if root.locator(f".svm-tools[hidden] {selector}").count():
        root.locator("[data-action=more]").click()
    return root.locator(selector)


def press(root, action):
    """Click a button that stays on this page, and wait for what it draws."""
    reach(root, f"[data-action={action}]").click()
    settle(root.page)


def type_c(root, text):
    root.locator("input[name=c]").fill(text)
    root.locator("input[name=c]").press("Enter")
    return read(root)


def numbers(text):
    found = re.findall(r"-?(?:∞|\d+(?:\.\d+)?(?:e-?\d+|/\d+)?)", text.replace("−", "-"))
    return [float(Fraction(n) if "/" in n else n.replace("∞", "inf")) for n in found]


def pixels(shape):
    return np.reshape(numbers(shape), (-1, 2))


def assert_written(text, values):
    """A fraction is exact; a decimal has three digits."""
    assert numbers(text) == pytest.approx([float(v) for v in values], rel=5.1e-3, abs=1e-9), text
    for written, value in zip(re.findall(r"∞|\d[\d./e−]*", text), values, strict=True):
        if "/" in written:
            assert float(Fraction(written)) == pytest.approx(abs(float(value)), rel=1e-9), text


def exact_c(screen):
    """The float nearest 1/3 stands for 1/3."""
    C = float(screen["C"])
    if math.isinf(C):
        return C
    near = [Fraction(screen["box"].replace("−", "-")), Fraction(C).limit_denominator(10**8)]
    return next((c for c in near if math.isclose(c, C, rel_tol=1e-12)), Fraction(screen["C"]))


def assert_agrees(screen, X, y, exact=False):
    """Check all that is on the screen against `solve`. Return the solution, if there is one."""
    assert screen["indices"] == list(range(len(y)))
    try:
        solution = solve(X, y, exact_c(screen) if exact else float(screen["C"]), exact=exact)
    except NotSeparableError:
        assert "".join(screen["readout"]) == "No w and b satisfy the hard margin."
        return None
    assert screen["roles"] == list(solution.roles), screen["C"]
    assert screen["counts"] == {role: screen["roles"].count(role) for role in Role}
    assert screen["tokens"] == (screen["roles"] if len(y) <= 20 else [])
    w, b, mistakes, width = screen["readout"]
    low, high = solution.b_interval
    assert_written(w, solution.w)
    assert_written(b, [solution.b, low, high] if high - low > 1e-9 else [solution.b])
    assert len(set(numbers(b))) == len(numbers(b))  # never "from 1 to 1"
    assert_written(width, [solution.margin_width])
    half, total = solution.w @ solution.w / 2, solution.objective
    terms = [half] if math.isinf(solution.C) else [half, solution.C, solution.slack.sum(), total]
    assert_written(screen["trade"], terms)
    for label in screen["labels"]:
        if named := re.fullmatch(r"ξ(\S+) = (.*)", label):
            i = int(unicodedata.normalize("NFKC", named[1])) - 1
            assert_written(named[2], [solution.slack[i]])
    xi = np.round(solution.slack.astype(float), 10)
    assert numbers(mistakes) == [sum(xi > 1), *([sum(xi == 1), 0] if 1 in xi else [])]
    assert not ("/" in w + b and "." in w + b)
    if screen["objective"]:
        sums = [half, total - half, total], [solution.alpha.sum(), half, total]
        for text, values in zip(screen["objective"], sums, strict=False):
            # A fraction is followed by its decimal.
            assert_written(text, values + [total] * bool(re.search(r"= \d+/\d+ [=≈]", text)))
    if "selected" in screen:
        assert_card(screen, solution, screen["selected"])
    if len(solution.w) <= 2:
        assert_picture(screen, solution)
    return solution


def assert_card(screen, solution, i):
    alpha, beta, margin, slack, distance = screen["card"]
    settled = solution.alpha_unique or solution.roles[i] != "margin_sv"
    assert ("α is not unique" in screen["verdict"]) != settled
    if settled:
        assert_written(alpha, [solution.alpha[i]])
        assert_written(beta, [solution.C - solution.alpha[i]] if solution.C < math.inf else [])
    else:
        assert 0 < numbers(alpha)[0] <= solution.C * 1.005
    xi = solution.slack[i]
    assert_written(margin, [solution.y[i] * (solution.X[i] @ solution.w + solution.b)])
    assert_written(slack, [xi])
    assert_written(distance, [xi * solution.margin_width / 2] if any(solution.w) else [])
    if solution.roles[i] == "noise_sv":
        xi = round(float(xi), 10)
        place = {0: "On its margin", 1: "Exactly on the boundary"}.get(xi)
        assert screen["verdict"].startswith(place or ("Inside" if xi < 1 else "Misclassified"))


def assert_picture(screen, solution, tolerance=0.1):
    """Find the scale from the points alone, then measure every line in pixels."""
    X, w = np.zeros((len(solution.y), 2)), np.zeros(2)
    X[:, : len(solution.w)], w[: len(solution.w)] = solution.X, solution.w
    if not w.any():
        assert screen["levels"] + screen["slack"] == [""] * 5
        return
    places = pixels(" ".join(screen["places"]))
    scale = np.ptp(places, axis=0).max() / np.ptp(X, axis=0).max() * np.array([1, -1])
    origin = (places - X * scale).mean(axis=0)
    assert abs(places - (origin + X * scale)).max() <= tolerance  # equal aspect

    b, per_pixel = float(solution.b), np.linalg.norm(w) / scale[0]
    f = X @ w + b
    for level, shape in zip([-1, 0, 1], screen["levels"], strict=True):
        ends = (pixels(shape) - origin) / scale
        assert np.all(abs(ends @ w + b - level) / per_pixel < tolerance)
        assert len(ends) == 2 or not f.min() <= level <= f.max()
    for sign, shape in zip([-1, 1], screen["slack"], strict=True):
        own = np.flatnonzero((solution.y == sign) & (solution.slack > 1e-9))
        segments = [pixels(part) for part in shape.split("M")[1:]]
        for i, (start, *_, way) in zip(own, segments, strict=True):
            expected = (sign - f[i]) * w / (w @ w) * scale
            length = np.linalg.norm(expected)
            if length > 1000:  # cut short, far outside the picture
                expected *= np.linalg.norm(way) / length
                assert np.linalg.norm(way) > 999
            assert abs(start - places[i]).max() <= tolerance, (i, start, places[i])
            allowed = np.maximum(tolerance, 1e-3 * abs(expected))
            assert (abs(way - expected) <= allowed).all(), (i, way, expected)


def download(root, file):
    with root.page.expect_download() as started:
        press(root, "download")
    started.value.save_as(file)
    return ElementTree.parse(file).getroot()

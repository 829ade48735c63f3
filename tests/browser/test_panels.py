"""The panels follow the slider and the selected point."""

import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import datasets, solve
from tests.browser.screen import CENTRE, numbers, pixels, press, read, type_c

B = datasets.load("li_hang_7_2")
PANELS = ["alpha", "timeline", "hinge", "objective"]


def shapes(root, panel, kind):
    nodes = root.locator(f"[data-panel={panel}] {kind}")
    data = "".join(nodes.evaluate_all("nodes => nodes.map((node) => node.getAttribute('d'))"))
    return sorted(numbers(part) for part in data.split("M")[1:])


def assert_on_hinge(places, solution):
    """Up to the axes' scales, each point is at (y·f(x), ξ)."""
    margins = solution.y * solution.decision_function(solution.X)
    assert np.corrcoef(places[:, 0], margins)[0, 1] == pytest.approx(1, abs=1e-5)
    assert np.corrcoef(places[:, 1], solution.slack)[0, 1] == pytest.approx(-1, abs=1e-5)


def test_the_default_view_is_calm_and_panels_open_on_request(saved):
    root = saved(*B)
    expect(root.locator("[data-panel]:visible, .svm-card:visible")).to_have_count(0)
    for name in PANELS:
        press(root, name)
        expect(root.locator(f"[data-panel={name}]")).to_be_visible()
    assert read(root)["indices"] == [0, 1, 2, 3, 4]
    press(root.locator("[data-panel=hinge]"), "close")
    expect(root.locator("[data-action=hinge]")).to_have_attribute("aria-pressed", "false")


def test_panels_follow_the_slider(saved):
    root, cursors = saved(*B, show=PANELS), []
    for C in [0.5, 1, 2]:
        type_c(root, str(C))
        solution = solve(*B, C)
        bars = np.array(shapes(root, "alpha", ".svm-bar"))
        ceiling = shapes(root, "alpha", ".svm-ceiling")[0][1]
        shares = bars[:, 3] / (bars[:, 1] + bars[:, 3] - ceiling)
        assert shares == pytest.approx(solution.alpha[solution.alpha > 0] / C, abs=1e-3)
        marks = root.locator("[data-panel=hinge] .svm-points > path")
        places = marks.evaluate_all(f"nodes => nodes.map({CENTRE})")
        assert_on_hinge(pixels(" ".join(places)), solution)
        cursors.append(shapes(root, "timeline", ".svm-cursor")[0][0])
        if C == 1:
            continue  # an event may lie under the cursor
        for kind, role in [(".svm-bar", "noise_sv"), (".svm-held", "margin_sv")]:
            spans = shapes(root, "timeline", kind)
            crossed = sum(x < cursors[-1] < x + length for x, _, length, *_ in spans)
            assert crossed == list(solution.roles).count(role)
    assert cursors[2] - cursors[1] == pytest.approx(cursors[1] - cursors[0], abs=0.05)
    assert cursors[2] > cursors[1]


def test_panels_share_the_selected_point(saved):
    root = saved(*B, show=PANELS)
    root.locator('[data-index="4"]').click()
    assert read(root)["card"][:4] == ["1", "0", "1/3", "2/3"]
    assert read(root)["objective"][2] == "Point 5 adds Cξ₅ = 2/3."
    for panel, kind in [("alpha", "row"), ("timeline", "row"), ("hinge", "selected")]:
        assert len(shapes(root, panel, f".svm-{kind}")) == 1
    x, y, width, height, _ = shapes(root, "alpha", ".svm-bar")[1]  # α₂ = 0 has no bar
    place = {"x": x + width / 2, "y": y + height / 2}
    root.locator("[data-panel=alpha] .svm-chart").click(position=place)
    expect(root.locator(".svm-card strong")).to_contain_text("Point 3")


def test_an_event_highlights_the_points_that_change(saved):
    screen = type_c(saved(*B, show=PANELS), "5/2")
    left, y, radius = numbers(screen["changed"])[:3]
    assert screen["changed"].count("M") == 1
    assert [left + radius, y] == pytest.approx(numbers(screen["places"][4]), abs=0.05)


def test_the_hinge_is_the_main_picture_past_two_features(saved):
    X, y = np.random.default_rng(0).normal(size=(12, 4)).tolist(), [0, 1] * 6
    screen = read(saved(X, y))
    assert_on_hinge(pixels(" ".join(screen["places"])), solve(X, y))

"""Kernels and the SMO panel in the explorer."""

import math

import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import RBF, Polynomial, datasets, explore, smo_steps, solve, solve_path
from tests.browser.screen import (
    assert_written,
    exact_c,
    numbers,
    pixels,
    press,
    reach,
    read,
    settle,
    show,
    type_c,
    walk,
)


def to_data(screen, X):
    """Return the way from pixels to coordinates, found from the points alone."""
    places = pixels(" ".join(screen["places"]))
    fits = [np.polynomial.Polynomial.fit(places[:, j], X[:, j], 1) for j in range(2)]
    return lambda drawn: np.column_stack([fits[j](drawn[:, j]) for j in range(2)])


def assert_curves(screen, solution):
    """Near the points, each curve keeps to its level of f."""
    convert = to_data(screen, solution.X)
    for level, shape in zip([-1, 0, 1], screen["levels"], strict=True):
        curve = convert(pixels(shape))
        near = ((curve > solution.X.min(axis=0)) & (curve < solution.X.max(axis=0))).all(axis=1)
        assert near.sum() > 10
        assert solution.decision_function(curve[near]) == pytest.approx(level, abs=0.05)


@pytest.fixture
def page_of(offline, tmp_path):
    errors = []

    def collect(error):
        errors.append(error)

    def save(explorer):
        explorer.save_html(tmp_path / "page.html")
        assert (tmp_path / "page.html").stat().st_size < 150_000
        offline.goto((tmp_path / "page.html").as_uri())
        settle(offline)
        return offline.locator(".svm-explorer")

    offline.on("pageerror", collect)
    yield save
    offline.remove_listener("pageerror", collect)
    assert errors == []


@pytest.mark.parametrize(
    ("name", "rows", "kernel", "exact"),
    [
        ("moons", slice(0, None, 3), RBF(1), False),
        ("rings", slice(None), Polynomial(2), False),
        ("xor", slice(None), Polynomial(2), True),
        ("xor", slice(None), RBF(1), False),
        ("li_hang_7_2", slice(None), Polynomial(3), True),
    ],
)
def test_roles_and_numbers_equal_solve_at_and_between_events(page_of, name, rows, kernel, exact):
    X, y = (part[rows] for part in datasets.load(name))
    screens = walk(page_of(explore(X, y, kernel=kernel)))
    assert len(screens) > len({event.C for event in solve_path(X, y, kernel=kernel).events})
    for screen in screens:
        C = exact_c(screen) if exact else float(screen["C"])
        solution = solve(X, y, C, kernel=kernel, exact=exact)
        assert screen["roles"] == list(solution.roles), C
        assert_written(screen["readout"][3], [solution.margin_width])
        if "×" in screen["trade"]:
            assert_written(screen["trade"].split()[-3], [solution.slack.sum()])


def test_curves_follow_c_and_slack_is_a_disc_that_grows_with_it(page_of):
    X, y = datasets.load("overlap")
    root = page_of(explore(X, y, kernel=RBF(0.3)))
    for C in (0.5, 0.8):
        solution = solve(X, y, C, kernel=RBF(0.3))
        assert_curves(type_c(root, str(C)), solution)
        discs = root.locator(".svm-answer .svm-ring.svm-positive").get_attribute("d").split("M")[1:]
        areas = np.array([numbers(disc)[2] for disc in discs]) ** 2
        slack = solution.slack[(y > 0) & (solution.slack > 0)]
        assert np.corrcoef(areas, slack)[0, 1] > 0.999


def test_a_gamma_far_too_large_for_the_scales_is_named_and_draws_no_false_curve(page_of):
    ages, salaries = [22, 27, 31, 35, 41, 47, 52, 58], [21, 48, 33, 62, 91, 74, 118, 83]
    X, y = np.column_stack([ages, 1000 * np.array(salaries)]), [0] * 4 + [1] * 4
    for screen in walk(page_of(explore(X, y, kernel=RBF(1)))):
        assert screen["levels"] == [""] * 3
        assert screen["caption"].startswith("γ is too large")
        assert "97000" in screen["caption"]
        assert "band" not in screen["caption"]
    screen = read(page_of(explore(X, y, kernel=RBF(1e-9))))
    assert "too large" not in screen["caption"]
    assert_curves(screen, solve(X, y, kernel=RBF(1e-9)))


def test_the_slider_ends_at_c_max_and_says_why(page_of):
    X, y = datasets.load("overlap")
    explorer = explore(X, y, math.inf, kernel=RBF(1e-5))
    limit = solve_path(X, y, kernel=RBF(1e-5)).C_max
    assert explorer.C == limit < math.inf
    root = page_of(explorer)
    assert "rounding error" in read(root)["caption"]
    type_c(root, "1")
    root.locator("[name=log-c]").press("End")
    screen = read(root)
    assert float(screen["C"]) == limit
    assert screen["roles"] == list(solve(X, y, limit, kernel=RBF(1e-5)).roles)
    assert "∞" not in root.locator(".svm-scale").inner_text()


def test_the_picker_and_its_controls_change_the_kernel_in_python(lab):
    X, y = datasets.load("rings")
    root = show(lab, "view = explore(*datasets.load('rings')); view")

    def assert_solved(kernel):
        expect(root).not_to_have_attribute("data-stale", "")
        assert lab.python(f"print(view.solution.kernel == {kernel!r})") == "True"
        assert read(root)["roles"] == list(solve(X, y, kernel=kernel).roles)

    reach(root, "[name=kernel]").select_option("RBF")
    assert_solved(RBF(1))
    assert_curves(read(root), solve(X, y, kernel=RBF(1)))
    reach(root, "[name=log-gamma]").fill("-1")
    assert_solved(RBF(0.1))
    reach(root, "[name=kernel]").select_option("Polynomial")
    reach(root, "[name=degree]").fill("3")
    reach(root, "[name=degree]").press("Enter")
    assert_solved(Polynomial(3))
    press(root, "undo")
    assert_solved(Polynomial(2))


def test_the_smo_panel_replays_smo_steps_and_ends_on_the_optimum(lab):
    X, y = datasets.load("li_hang_7_2")
    root = show(lab, "explore(*datasets.load('li_hang_7_2'), C=0.75, show=['smo'])")
    words = root.locator(".svm-smo p")
    steps = list(smo_steps(X, y, 0.75))
    expect(words).to_contain_text(f"Step 1 of {len(steps)}")
    expect(words).to_contain_text("clipped")  # two points √2 apart want α = 1
    for step in steps[:3]:
        found = numbers(words.inner_text())
        assert [found[3], found[5]] == pytest.approx(step.alpha[list(step.pair)], rel=5e-3)
        assert found[6] == pytest.approx(step.duality_gap, rel=5e-3)
        screen = read(root)
        line = to_data(screen, X)(
            pixels(root.locator(".svm-stage > svg .svm-so-far .svm-boundary").get_attribute("d"))
        )
        assert np.ptp(line @ ((step.alpha * y) @ X)) < 1e-2
        assert root.locator(".svm-stage .svm-pair").get_attribute("d").count("M") == 2
        press(root, "smo-next")
    root.locator("[name=smo-step]").press("End")
    expect(words).to_contain_text("SMO stops")
    last = root.locator(".svm-stage > svg .svm-so-far .svm-boundary").get_attribute("d")
    assert pixels(last) == pytest.approx(pixels(read(root)["levels"][1]), abs=0.1)

    type_c(root, "10")
    expect(words).to_contain_text(f"Step 1 of {len(list(smo_steps(X, y, 10)))}")
    type_c(root, "inf")
    expect(words).to_contain_text("finite C")


def test_a_saved_page_keeps_the_smo_run_of_its_c(page_of):
    root = page_of(explore(*datasets.load("rings"), 1, kernel=RBF(1), show=["smo"]))
    words = root.locator(".svm-smo p")
    expect(words).to_contain_text("Step 1 of")
    type_c(root, "2")
    expect(words).to_contain_text("one C only")
    press(root, "smo-back")
    expect(words).to_contain_text("Step 1 of")

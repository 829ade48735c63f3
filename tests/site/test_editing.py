"""Edits are answered by svmlib in a worker, and must agree with native Python."""

import math
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import RBF, Polynomial, datasets, explore, solve
from tests.browser.screen import assert_agrees, press, reach, read, scroll_to, type_c
from tests.site.host import PHONE, answered, as_link, drag, follow, linked, visit, visitor


def linked_points(page):
    rows = np.array([row.split(",") for row in linked(page)["points"].split(";")], float)
    return rows[:, :-1], rows[:, -1]


@pytest.fixture(scope="module")
def playground(browser, shared_host):
    """One page, so that its engine starts once."""
    with visitor(browser, shared_host) as page:
        visit(page, "en/playground.html")
        yield page


def test_a_page_opened_as_a_file_says_that_an_edit_needs_a_server(browser, site):
    with browser.new_page() as page:
        visit(page, (site / "en/playground.html").as_uri())
        root, note = page.locator(".svm-explorer"), page.locator(".svm-engine")
        drag(root, 0, 30, 30)
        expect(note).to_contain_text("opened as a file")
        expect(note.locator("progress")).to_be_hidden()
        press(note, "cancel")
        answered(root)
        assert type_c(root, "3")["C"] == "3"


def test_a_touch_drags_a_point_and_the_edit_outlasts_a_failed_and_a_slow_download(browser, host):
    host.replaced["engine/svmlib.zip"] = b"<html>Please log in to the campus network."
    with visitor(browser, host, **PHONE) as page:
        visit(page, "en/01_tour.html")
        root, note = page.locator(".svm-explorer").first, page.locator(".svm-engine")
        x, y = scroll_to(root.locator("[data-index='4'][data-role]"))
        page.touchscreen.tap(x, y)  # a finger drags only the point that is selected
        x, y = scroll_to(root.locator("[data-index='4'][data-role]"))
        scrolled, touch = page.evaluate("scrollY"), page.context.new_cdp_session(page).send
        for kind, points in [
            ("touchStart", [{"x": x, "y": y}]),
            *(("touchMove", [{"x": x, "y": y + dy}]) for dy in (20, 50, 90)),
            ("touchEnd", []),
        ]:
            touch("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        assert page.evaluate("scrollY") == scrolled
        expect(note).to_contain_text("could not be loaded")

        host.replaced.clear()
        host.gate.clear()
        press(note, "try-again")
        expect(note.locator("progress")).to_be_visible()
        assert type_c(root, "3")["C"] == "3"
        assert root.get_attribute("data-stale") is not None
        host.gate.set()
        answered(root)
        expect(note).to_have_count(0)

        moved = root.locator(".svm-card > p").inner_text().split("(")[1].split(")")[0]
        X, labels = datasets.load("li_hang_7_2")
        X = X.astype(float)
        X[4] = [float(value) for value in moved.split(",")]
        assert X[4, 1] < 1.5
        assert_agrees(read(root), X, labels)

        # Another page starts its own engine, from the cache.
        host.sent.clear()
        visit(page, "zh/playground.html#points=0,1;1,-1")
        answered(page.locator(".svm-explorer"))
        assert host.engine_files() == []


def test_roles_after_each_kind_of_edit_are_those_of_native_python(playground):
    root = follow(playground, "data=li_hang_7_2&c=1")
    edits = [
        lambda: drag(root, 4, 30, 45),
        lambda: press(root, "add-negative"),
        lambda: press(root, "relabel"),
        lambda: press(root, "delete"),
        lambda: drag(root, 0, -25, 10),
        lambda: press(root, "undo"),
    ]
    seen = []
    for edit in edits:
        edit()
        answered(root)
        seen.append(linked(playground)["points"])
        for C in "0.05", "1", "40":
            assert_agrees(type_c(root, C), *linked_points(playground))
    assert [seen.index(points) for points in seen] == [0, 1, 2, 0, 4, 0]


def test_every_data_set_loads_and_each_kernel_solves(playground):
    root = follow(playground, "data=square&c=1")
    for name in datasets.names():
        reach(root, "select[name=dataset]").select_option(name)
        answered(root)
        assert read(root)["roles"] == list(solve(*datasets.load(name), 1).roles), name
    for option, kind in ("RBF", RBF), ("Polynomial", Polynomial):
        reach(root, "select[name=kernel]").select_option(option)
        answered(root)
        kernel = kind(gamma=float(linked(playground)["gamma"]))
        assert read(root)["roles"] == list(solve(*datasets.load("rings"), 1, kernel=kernel).roles)


def test_degenerate_problems_get_the_exact_roles(playground):
    random = np.random.default_rng(15)
    for _ in range(12):
        X, y = random.integers(0, 3, (6, 2)).tolist(), [1, -1, *random.choice([1, -1], 4).tolist()]
        root = follow(playground, f"c=1&{as_link(X, y)}")
        answered(root)
        for C in "1/4", "1", "2":
            assert type_c(root, C)["roles"] == list(solve(X, y, C, exact=True).roles), (X, y, C)


def test_a_link_opens_the_edited_problem_with_its_view(playground):
    uneven = "points=180,3,1;200,4,1;190,1,1;210,1,-1;240,2,-1;195,3.5,-1"
    root = follow(playground, f"data=penguins&{uneven}&c=0.5&show=smo&step=4&point=3")
    expect(root.locator(".svm-smo")).to_contain_text("Step 4", timeout=30_000)
    press(root, "delete")
    press(root, "standardise")
    answered(root)
    before, link = read(root), linked(playground)
    assert (link["numbers"], link["scale"][:4]) == ("1,2,4,5,6", "205,")
    playground.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(playground.locator("body"), "copy-link")
    copied = playground.evaluate("navigator.clipboard.readText()")

    follow(playground, "data=xor")
    root = follow(playground, urlsplit(copied).fragment)
    answered(root)
    after = read(root)
    assert [after[key] for key in ("C", "roles", "readout")] == [
        before[key] for key in ("C", "roles", "readout")
    ]
    expect(root).to_contain_text("Adelie")


def test_a_bad_link_gets_a_message_in_which_its_text_stays_text(page, host):
    visit(page, "en/playground.html")
    markup = "<img src=x onerror=alert(1)>"
    for link, said in {
        f"points=1,2,1;{markup}": f"Point 2 should be 2 coordinate(s) and then the label 1 or -1, but it is “{markup}”",  # noqa: E501
        f"kernel={markup}": f"“kernel={markup}” is not valid",
        f"show={markup[:12]}&c=-1": "not understood",
        f"points={'1,1;' * 2001}": "2001 points, and the limit is 2000",
        f"points={'1' * 200_000}": "longer than 100000 characters",
    }.items():
        root = follow(page, link)
        expect(page.locator(".svm-playground")).to_contain_text(said)
        assert len(read(root)["roles"]) == 30
        assert page.locator("article img").count() == 0
    assert host.engine_files() == []


def test_a_link_to_one_class_says_so(playground):
    root = follow(playground, "points=0,0,1;1,1,1")
    answered(root)
    assert "one class" in read(root)["caption"]


@pytest.mark.parametrize(
    ("X", "y"), [([[1e100, 0], [-1e-300, 1], [1e16, 5]], [1, -1, 1]), ([[2, 2], [2, 2]], [1, -1])]
)
def test_a_link_to_strange_points_gets_the_roles_of_native_python(playground, X, y):
    root = follow(playground, as_link(X, y))
    answered(root)
    assert read(root)["roles"] == list(explore(X, y).solution.roles)


def test_a_long_solve_can_be_cancelled_and_the_next_edit_is_answered(playground, shared_host):
    random = np.random.default_rng(0)
    X, y = random.normal(size=(1000, 2)).round(3).tolist(), random.choice([1, -1], 1000).tolist()
    root = follow(playground, f"kernel=RBF&gamma=30&{as_link(X, y)}")
    note = playground.locator(".svm-engine[data-state=solving]")
    press(note, "cancel")
    answered(root)
    assert "Cancelled" in read(root)["caption"]
    shared_host.sent.clear()
    root = follow(playground, "c=inf&points=3,3,1;4,3,1;1,1,-1")
    answered(root)
    assert assert_agrees(read(root), [[3, 3], [4, 3], [1, 1]], [1, 1, -1]).C == math.inf
    assert shared_host.engine_files() == []  # the new worker started from the cache

"""Projectors, phones, dark rooms, screen readers and notebooks with several explorers."""

import re

import pytest
from playwright.sync_api import expect

from svmlib import datasets, explore
from tests.browser.screen import assert_agrees, numbers, press, read, settle, show, type_c

PANELS = ["alpha", "timeline", "hinge", "objective"]
ALL = f"explore(*datasets.load('overlap'), show={PANELS})"


def style(node, name):
    return numbers(node.evaluate(f"(node) => getComputedStyle(node).{name}"))


# Beside panels the words are 8% smaller, to leave room for the card.
@pytest.mark.parametrize(("panels", "ratio"), [([], 1.4), (PANELS, 1.35)])
def test_full_screen_enlarges_the_text_and_fits(lab, panels, ratio):
    root = show(lab, f"explore(*datasets.load('overlap'), show={panels})")
    parts = [root.locator(name).first for name in [".svm-caption", ".svm-tick", ".svm-roles"]]
    before = [style(part, "fontSize")[0] for part in parts]
    press(root, "full-screen")
    try:
        lab.page.wait_for_function("document.fullscreenElement")
        settle(lab.page)
        for part, size in zip(parts, before, strict=True):
            assert style(part, "fontSize")[0] > ratio * size
        expect(root.locator(".svm-caption")).to_be_in_viewport(ratio=0.99)
        assert_agrees(read(root), *datasets.load("overlap"))
    finally:
        lab.page.evaluate("document.exitFullscreen()")
    lab.page.wait_for_function("!document.fullscreenElement")


def test_the_colours_follow_the_theme(lab):
    root = show(lab, ALL)
    boundary = root.locator(".svm-answer .svm-boundary")
    assert max(style(boundary, "stroke")) < 80 < 200 < min(style(root, "backgroundColor"))
    lab.set_theme("dark")
    assert max(style(root, "backgroundColor")) < 80 < 200 < min(style(boundary, "stroke"))


def test_nothing_overflows_a_phone(browser, tmp_path):
    explore(*datasets.load("penguins"), show=[*PANELS, "ghost"]).save_html(tmp_path / "a.html")
    with browser.new_context(viewport={"width": 390, "height": 800}, has_touch=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "a.html").as_uri() + "#point=7")
        page.locator("[data-action=more]").tap()
        settle(page)
        outside = page.locator(".svm-explorer :is(button, input, p, li, dd, text):visible")
        assert not outside.evaluate_all(
            """(nodes) => nodes.filter((node) => {
                const { left, right } = node.getBoundingClientRect();
                return left < 0 || right > 390;
            }).map((node) => node.outerHTML)"""
        )
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert page.locator("[name=log-c]").bounding_box()["width"] > 300


def test_everything_has_a_name_for_screen_readers(lab):
    root = show(lab, ALL)
    root.locator('[data-index="0"]').click(force=True)
    for control in root.locator(":is(button, input, select, .svm-chart):visible").all():
        expect(control).to_have_accessible_name(re.compile(r"\w"))
    screen = type_c(root, "1/4")
    expect(root.get_by_role("slider")).to_have_attribute("aria-valuetext", "C = 0.25")
    role = screen["roles"][0].replace("_", ".")
    expect(root.locator('[data-index="0"]')).to_have_accessible_name(re.compile(role, re.I))


def test_several_explorers_keep_to_themselves(lab):
    names = ["li_hang_7_1", "li_hang_7_2"]
    roots = show(lab, f"for name in {names}: display(explore(*datasets.load(name)))")
    expect(roots).to_have_count(2)
    type_c(roots.last, "1/4")
    assert [read(root)["C"] for root in roots.all()] == ["1", "0.25"]
    for root, name in zip(roots.all(), names, strict=True):
        assert_agrees(read(root), *datasets.load(name), exact=True)
    ids = roots.locator("[id]").evaluate_all("nodes => nodes.map((node) => node.id)")
    assert len(ids) == len(set(ids))

"""The explorer's numbers and names, as a reader meets them."""

import re

from playwright.sync_api import expect

from svmlib import RBF, datasets
from tests.browser.screen import reach, show, walk


def test_measured_data_are_shown_in_decimals(saved):
    melons = [[0.697, 0.46], [0.774, 0.376], [0.403, 0.237], [0.666, 0.091], [0.243, 0.267]]
    screens = walk(saved(melons, [1, 1, 1, -1, -1], show=["objective"]))
    assert len(screens) > 4
    for screen in screens:
        shown = [screen["box"], screen["caption"], *screen["readout"], *screen["card"]]
        assert not re.search(r"\d/\d", " ".join(shown + screen["objective"]))


def test_a_saved_page_names_its_kernel(saved):
    text = saved(*datasets.load("moons"), kernel=RBF(1)).inner_text()
    assert "RBF kernel, γ = 1" in text
    assert "margin width in feature space" in text
    assert "misclassified: 4" in text  # the four that were given the wrong label


def test_built_in_names_are_chinese_on_the_screen_only(lab):
    root = show(lab, "set_language('zh'); view = explore(*datasets.load('xor')); view")
    reach(root, "[name=dataset]").select_option(label="企鹅（penguins）")
    expect(root.locator(".svm-classes")).to_contain_text("阿德利企鹅")
    expect(root.locator(".svm-stage")).to_contain_text("鳍肢长度")
    assert lab.python("print(view.y[0])") == "Adelie"

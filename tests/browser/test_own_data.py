"""A learner's own table: the upload form, and features on very different scales."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from svmlib import solve
from svmlib.view.jupyter.uploader import MOST_BYTES
from tests.browser.lab import SOON
from tests.browser.screen import pixels, press, read, show

AGES = [19, 35, 26, 27, 47, 45, 46, 48, 32, 59, 41, 38]
PAY = [19.5, 20, 43, 57, 25, 26, 28, 29, 150, 88, 72, 61.25]
BOUGHT = [0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 0]
RAW = np.column_stack([AGES, np.multiply(PAY, 1000)])


def test_lopsided_features_stay_readable_and_are_standardised_only_on_request(lab):
    root = show(
        lab,
        "import pandas as pd\n"
        f"view = explore(pd.DataFrame({RAW.tolist()}, columns=['Age', 'Pay']), {BOUGHT}); view",
    )
    note = root.locator(".svm-scale-note")
    expect(note).to_contain_text("Pay spans about 3300 times the range of Age")

    def assert_solved_for(X):
        expect(root).not_to_have_attribute("data-stale", "")
        screen = read(root)
        assert screen["roles"] == list(solve(X, BOUGHT).roles)
        assert np.ptp(pixels(" ".join(screen["places"])), axis=0).min() > 150
        return json.loads(lab.python("print(view.X.tolist())"))

    assert assert_solved_for(RAW) == RAW.tolist()
    press(root, "standardise")
    standard = (RAW - RAW.mean(axis=0)) / RAW.std(axis=0)
    assert assert_solved_for(standard) == pytest.approx(standard)
    expect(root.locator(".svm-axis-name").first).to_have_text("Age, standardised")
    expect(note.get_by_role("switch")).to_be_checked()
    press(root, "standardise")
    assert assert_solved_for(RAW) == RAW.tolist()

    expect(
        show(lab, "explore(*datasets.load('overlap'))").locator(".svm-scale-note")
    ).to_be_hidden()


def choose(lab, form, file):
    with lab.page.expect_file_chooser() as chooser:
        form.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(file)


def test_a_file_of_three_classes_leads_through_the_pickers_to_the_explorer(lab, tmp_path):
    rows = [f"{k + 1};{k % 5},5;{k * k % 7};{k % 4};{'甲乙丙'[k % 3]}" for k in range(12)]
    file = tmp_path / "table.csv"
    file.write_bytes("\r\n".join(["编号;密度;<b>$x$</b>;重量;类别", *rows]).encode("gbk"))
    form = lab.show("form = upload(); form")
    assert lab.python("print(form.explorer)") == "None"
    choose(lab, form, file)
    expect(form).to_contain_text("“类别” holds 3 classes")
    assert lab.python("print(form.explorer)") == "None"

    form.get_by_label("Class", exact=True).select_option(label="甲")
    form.get_by_label("against").select_option(label="丙")
    expect(form).to_contain_text("Rows: 8. Features: 3.")
    form.get_by_role("button", name="重量").click()
    expect(form).to_contain_text("Features: 2.")
    expect(form.locator(".svm-axis-name")).to_have_text(["密度", "<b>$x$</b>"])
    expect(form.locator("b, mjx-container")).to_have_count(0)
    kept = [[k % 5 + 0.5, float(k * k % 7)] for k in range(12) if k % 3 != 1]
    assert lab.python("print(form.explorer.X.tolist())") == str(kept)


def test_pasted_cells_are_explored_and_a_bad_paste_loses_nothing(lab):
    form = lab.show("form = upload(); form")

    def paste(text):
        form.get_by_placeholder("paste cells").fill(text)
        form.get_by_role("button", name="Use pasted cells").click()

    paste("3\t3\tyes\n4\t3\tyes\n1\t1\tno\n")
    expect(form.locator("[data-index][data-role]")).to_have_count(3)
    assert lab.python("print(form.explorer.solution.w)") == "[0.5 0.5]"
    paste("")
    expect(form.get_by_role("alert")).to_contain_text("empty")
    expect(form.locator("[data-index][data-role]")).to_have_count(3)


def test_an_oversized_file_or_paste_is_refused_and_a_good_file_follows(lab, tmp_path):
    good, big, edge = (tmp_path / name for name in ("good.csv", "big.csv", "edge.pdf"))
    good.write_text("a,b,y\n3,3,yes\n4,3,yes\n1,1,no\n")
    big.write_text("1,2,yes\n3,4,no\n" * 800_000)
    edge.write_bytes(b"%PDF".ljust(MOST_BYTES))
    form = lab.show("form = upload(); form")
    alert, points = form.get_by_role("alert"), form.locator("[data-index][data-role]")
    choose(lab, form, big)
    expect(alert).to_contain_text("12.0 MB, but the limit is 10 MB")
    choose(lab, form, good)
    expect(points).to_have_count(3)
    expect(form).to_contain_text("Showing the file “good.csv”")
    expect(alert).to_have_count(0)

    choose(lab, form, edge)  # the largest file that is sent does reach Python
    expect(alert).to_contain_text("format is PDF")
    expect(alert).to_contain_text("still comes from the file “good.csv”")
    # Hidden, so that the browser does not lay the text out. The limit counts bytes, not letters.
    cells = form.get_by_placeholder("paste cells")
    cells.evaluate("(box) => { box.style.display = 'none'; box.value = '猫'.repeat(4e6) }")
    form.get_by_role("button", name="Use pasted cells").click()
    expect(alert).to_contain_text("Could not use the pasted cells. The size is 12.0 MB")

    cells.evaluate("(box) => { box.value = ''; box.style.display = '' }")
    cells.press_sequentially("0,dd\n1,b")  # none of these keys may go to the notebook
    form.get_by_role("button", name="Use pasted cells").press("Enter")
    expect(points).to_have_count(2)
    choose(lab, form, good)
    expect(points).to_have_count(3)
    lab.python("form.explorer.C = 5")
    form.get_by_label("Class", exact=True).select_option(label="no")
    expect(form).to_contain_text("“no” is +1")
    assert lab.python("print(form.explorer.C, form.explorer.solution.w)") == "5.0 [-0.5 -0.5]"


def test_a_form_without_its_python_says_so_and_shows_no_broken_chain(server):
    icons = """(output) => [...output.querySelectorAll(".jupyter-widgets-disconnected")]
        .map((node) => getComputedStyle(node, "::before").display)"""
    with server.notebook("from svmlib import upload\nupload()") as lab:
        lab.run_all()
        lab.output(0).locator("textarea").wait_for(**SOON)
        lab.command("docmanager:save")
        lab.kill_kernel()
        lab.page.reload()
        expect(lab.output(0)).to_contain_text("Python is not connected", **SOON)
        assert set(lab.output(0).evaluate(icons)) == {"none"}

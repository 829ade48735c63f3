"""Answer an exercise in JupyterLab."""

from playwright.sync_api import expect

from svmlib import exercise, solve
from svmlib.teach.exercises.exercise import next_exercise


def test_an_exercise_is_answered_hinted_and_revealed(lab):
    task = exercise(1, topic="soft")
    solution = solve(task.X, task.y, task.C, exact=True)
    sheet = lab.show("exercise(1, topic='soft')")
    expect(sheet).to_contain_text(f"C = {task.C}")
    expect(sheet.locator(".svm-point")).to_have_count(len(task.y))
    expect(sheet.locator("img")).to_have_count(0)  # the still picture is for other readers

    def mark(right, words=""):
        sheet.get_by_role("button", name="Check").click()
        expect(sheet.locator(f".svm-verdict[data-right={right}]")).to_contain_text(words)

    def fill(label, values):
        sheet.get_by_label(label, exact=True).fill("，".join(map(str, values)))

    sheet.get_by_role("button", name="Check").click()
    expect(sheet.locator(".svm-verdict")).to_contain_text("at least one")
    fill("w", ["<b>$x$</b>", 1])
    sheet.get_by_role("button", name="Check").click()
    of_w = sheet.locator(".svm-mark[data-part=w]")
    expect(of_w).to_contain_text("“<b>$x$</b>，1” cannot be read")
    expect(of_w.locator("b")).to_have_count(0)
    expect(sheet.locator("[data-right=false]")).to_have_count(0)
    fill("w", ["2·3", "14/2"])
    mark("false")
    expect(of_w).to_contain_text("Read as (6, 7)")
    expect(of_w).to_have_attribute("data-right", "false")
    fill("w", solution.w)
    mark("true", "Still to find")
    fill("b", [" "])
    expect(sheet.locator(".svm-verdict")).to_be_empty()
    sheet.get_by_label("b", exact=True).press_sequentially(f"{solution.b}\n")
    expect(sheet.locator(".svm-verdict[data-right=true]")).to_contain_text("2 of 5")
    fill("α", solution.alpha)
    fill("b", [solution.b])
    fill("ξ", solution.slack)
    for picker, role in zip(sheet.locator("select").all(), solution.roles, strict=True):
        picker.select_option(index=1 + ["non_sv", "margin_sv", "noise_sv"].index(role))
    mark("true")
    expect(sheet).not_to_contain_text("Still to find")

    for number in (1, 2):
        expect(sheet).not_to_contain_text(f"Hint {number} of")
        sheet.get_by_role("button", name="Hint").click()
        expect(sheet).to_contain_text(f"Hint {number} of")
    sheet.get_by_role("button", name="Show solution").click()
    expect(sheet.locator("mjx-container").first).to_be_visible(timeout=30_000)
    sheet.get_by_role("button", name="Hide solution").click()
    expect(sheet.locator("mjx-container")).to_have_count(0)

    sheet.get_by_role("button", name="Next problem").click()
    following = next_exercise(task).sheet
    expect(sheet.locator(".svm-question p")).to_have_text([following.title, *following.paragraphs])
    expect(sheet.get_by_label("w", exact=True)).to_have_value("")
    expect(sheet.locator(".svm-verdict")).to_be_empty()
    expect(sheet.locator(".svm-hints")).to_be_empty()
    sheet.get_by_role("button", name="Hint").click()
    expect(sheet.locator(".svm-hints")).to_have_text(following.hints[0])


def test_a_busy_python_is_reported_and_its_late_verdict_is_shown(lab, tmp_path):
    sheet = lab.show("exercise(1, topic='hard')")
    sheet.get_by_label("b", exact=True).fill("99")
    with lab.silenced(tmp_path):
        lab.page.keyboard.press("Enter")
        expect(sheet.locator(".svm-note")).to_contain_text("not answered yet")
    expect(sheet.locator(".svm-verdict")).to_have_attribute("data-right", "false", timeout=30_000)
    expect(sheet.locator(".svm-note")).to_be_empty()

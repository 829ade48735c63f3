"""Keys, reruns and reloads in JupyterLab lose none of a learner's work."""

from playwright.sync_api import expect

from svmlib import exercise, solve
from svmlib.teach.exercises.exercise import next_exercise
from tests.browser.editing import FIVE, Y5, View
from tests.browser.lab import SOON
from tests.browser.screen import press, reach
from tests.browser.working import THREE
from tools.build_notebooks import NOTEBOOKS, editions

RUN_KEYS = ["Shift+Enter", "Control+Enter", "Alt+Enter"]
COMMAND_KEYS = ["d", "d", "x", "m", "r", "z", "b", "Shift+M", "0", "0"]
EXPLORE = f"from svmlib import *\ne = explore({FIVE}, C=2); e"


def cells_of(lab):
    return lab.page.evaluate(
        "notebookPanel().model.toJSON().cells"
        ".map((c) => [c.cell_type, c.source, c.execution_count])"
    )


def relabel_the_first_point(root):
    for key in ("n", "l"):
        root.locator("[role=application]").press(key, **SOON)
    expect(root).not_to_have_attribute("data-stale", "")


def paste(form, text):
    form.get_by_placeholder("paste cells").fill(text, **SOON)
    form.get_by_role("button", name="Use pasted cells").click()


def test_no_key_in_a_widget_runs_or_removes_a_cell(server):
    cells = [EXPLORE, "exercise(1, topic='soft')", THREE, "upload()", f"explore({FIVE})"]
    with server.notebook(*cells) as lab:
        lab.run_all()
        before, keyboard = cells_of(lab), lab.page.keyboard
        explorer, sheet, worked, form, last = map(lab.output, range(5))
        relabel_the_first_point(explorer.locator(".svm-explorer"))

        for k, key in enumerate(RUN_KEYS):
            box = sheet.get_by_label("b", exact=True)
            box.fill(f"9{k}", **SOON)
            expect(sheet.locator(".svm-verdict")).to_be_empty()
            keyboard.press(key)
            expect(sheet.locator(".svm-verdict")).to_have_attribute("data-right", "false")
            expect(box).to_be_focused()
            explorer.locator("[name=c]").fill(f"{k + 3}")
            keyboard.press(key)
            expect(explorer.locator(".svm-explorer")).to_have_attribute("data-c", f"{k + 3}")
            form.get_by_placeholder("paste cells").fill("0,a\n" * (k + 1) + "1,b")
            keyboard.press(key)
            expect(form).to_contain_text(f"Rows: {k + 2}.", **SOON)

        places = [
            (0, explorer.locator("[role=application]").click),
            (0, explorer.locator(".svm-caption").click),
            (1, sheet.locator(".svm-picture svg").first.click),
            (1, sheet.get_by_role("button", name="Next problem").focus),
            (2, worked.locator(".svm-title").first.click),
            (3, form.locator("button.widget-toggle-button").first.focus),
            (3, form.get_by_text("Showing the pasted cells").click),
            (3, form.locator("[role=application]").focus),
        ]
        for k, (cell, enter) in enumerate(places):
            enter()
            for key in [*COMMAND_KEYS, RUN_KEYS[k % 3]]:
                keyboard.press(key)
            expect(lab.cells.nth(cell + 1)).to_contain_class("jp-mod-active")
        for _ in range(2):
            last.locator("[role=application]").focus()
            keyboard.press("Shift+Enter")

        assert lab.python("print(e.y.tolist(), e.C)") == f"{[-1, *Y5[1:]]} 5.0"
        expect(box).to_have_value("92")
        expect(lab.page.locator(".jp-Dialog")).to_have_count(0)
        assert cells_of(lab) == before
        assert lab.errors == []


def test_the_next_problem_its_answers_and_a_panel_come_back_the_day_after(server):
    task = next_exercise(exercise(1, topic="soft"))
    b = str(solve(task.X, task.y, task.C, exact=True).b)
    with server.notebook(EXPLORE, "exercise(1, topic='soft')") as lab:
        lab.run_all()
        explorer, sheet = lab.output(0), lab.output(1)
        sheet.get_by_role("button", name="Next problem").click(**SOON)
        expect(sheet).to_contain_text(f"Exercise {task.seed}:")
        lab.page.evaluate("notebookPanel().sessionContext.restartKernel().then(() => null)")
        expect(sheet.locator(".svm-note")).to_contain_text("brings back this problem")
        sheet.get_by_label("b", exact=True).fill(b)
        press(explorer, "alpha")
        explorer.locator("[name=c]").fill("7")
        lab.page.keyboard.press("Enter")
        lab.page.keyboard.press("Control+s")
        lab.page.wait_for_function("!notebookPanel().context.model.dirty")
        lab.reload()
        expect(explorer.locator(".svm-explorer")).to_have_attribute("data-c", "7", **SOON)
        expect(explorer.locator("[data-action=alpha]")).to_have_attribute("aria-pressed", "true")
        expect(sheet.get_by_label("b", exact=True)).to_have_value(b, **SOON)

        back = sheet.get_by_role("button", name="Back to my earlier work")
        for _ in range(2):  # a form that was never touched does not hide the one before it
            lab.run_all()
            expect(back).to_contain_text(f"Exercise {task.seed}:", **SOON)
        sheet.get_by_label("w", exact=True).fill("8, 8")
        back.click()
        expect(sheet.get_by_label("b", exact=True)).to_have_value(b)
        sheet.get_by_role("button", name="Check").click()
        expect(sheet.locator(".svm-verdict")).to_contain_text("Right so far: 1 of 5")
        back.click()
        expect(sheet.locator(".svm-title")).to_contain_text("Exercise 1:")
        expect(sheet.get_by_label("w", exact=True)).to_have_value("8, 8")
        expect(sheet.locator(".svm-verdict")).to_be_empty()
        assert lab.errors == []


def test_answers_to_ones_own_problem_come_back_only_to_that_problem(lab):
    code = "exercise(X=[0, 1], y=[-1, 1], C={})".format
    lab.show(code(1)).get_by_label("b", exact=True).fill("5")
    back = lab.show(code(1)).get_by_role("button", name="Back to my earlier work")
    back.click()
    expect(lab.output().get_by_label("b", exact=True)).to_have_value("5")
    expect(lab.show(code(2)).get_by_label("b", exact=True)).to_have_value("")
    expect(back).to_be_hidden()


def test_after_a_reload_an_old_widget_says_so_and_reset_finds_the_start(server):
    pair = f"for C in 1, 2: display(explore({FIVE}, C))"
    with server.notebook(EXPLORE, EXPLORE.replace("e = ", "old = ")[:-1] + "old", pair) as lab:
        lab.run_all()
        root, replaced = (lab.output(k).locator(".svm-explorer") for k in (0, 1))
        relabel_the_first_point(replaced)
        reach(root, "[name=kernel]").select_option("RBF")
        root.locator("[name=c]").fill("7")
        lab.page.keyboard.press("Enter")
        expect(root).not_to_have_attribute("data-stale", "")
        lab.page.keyboard.press("Control+s")
        lab.page.wait_for_function("!notebookPanel().context.model.dirty")
        lab.run(1)
        lab.reload()

        expect(lab.output(1).locator(".svm-old")).to_contain_text("has been run again", **SOON)
        expect(lab.output(2).locator(".svm-explorer")).to_have_count(2, **SOON)
        expect(root).to_have_attribute("data-c", "7", **SOON)
        expect(lab.page.locator(".svm-old")).to_have_count(1)
        press(root, "reset")
        expect(root).not_to_have_attribute("data-stale", "")
        expect(root).to_have_attribute("data-c", "2")
        expect(reach(root, "[name=kernel]")).to_have_value("linear")
        assert lab.errors == []


def test_an_old_explorer_that_is_displayed_again_is_not_called_old(lab):
    lab.show(f"first = explore({FIVE}); first")
    output = lab.show(f"second = explore({FIVE}); first")
    expect(output.locator(".svm-explorer")).to_be_visible()
    expect(output.locator(".svm-old")).to_have_count(0)


def test_the_note_goes_when_a_busy_python_answers(lab, tmp_path):
    view = View(lab, FIVE)
    view.picture.press("n")
    with lab.silenced(tmp_path):
        view.keys("l")
        expect(view.caption).to_contain_text("not answering")
    expect(view.caption).not_to_contain_text("not answering")
    assert view.solved()[1] == Y5


def test_lesson_8_gives_the_numbers_of_the_form_on_the_screen_or_says_why_not(server):
    lesson = editions(NOTEBOOKS / "source/08_your_data.md")["en"]
    first, *others = (cell for cell in lesson.cells if cell.cell_type == "code")
    yours = [cell.source for cell in others if "yours" in cell.metadata.get("tags", [])]
    with server.notebook(first.source, *yours) as lab:
        lab.run_all()
        form = lab.output(1)
        expect(lab.output(2)).to_contain_text("no table yet", **SOON)
        lab.run(0)
        paste(form, "x,kind\n0,a\n1,b\n2,c\n3,a")
        expect(form).to_contain_text("holds 3 classes", **SOON)
        expect(lab.run(2)).to_contain_text("holds 3 classes")
        paste(form, "0,cat\n4,dog")
        expect(form).to_contain_text("Rows: 2.")
        expect(lab.run(2).locator("table")).to_contain_text("dog")
        expect(form.locator(".svm-old")).to_have_count(0)


def test_a_form_whose_cell_has_made_another_says_so(server):
    with server.notebook("from svmlib import *\nmine = upload()", "mine") as lab:
        lab.run_all()
        expect(lab.output(1)).to_contain_text("no table yet", **SOON)
        lab.run(0)
        expect(lab.output(1).locator(".svm-old")).to_contain_text("has been run again")
        expect(lab.run(1)).to_contain_text("no table yet")
        expect(lab.page.locator(".svm-old")).to_have_count(0)

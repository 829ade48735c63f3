"""A worked solution in a real JupyterLab."""

import nbformat
from playwright.sync_api import expect

from tests.browser.lab import SOON
from tests.browser.working import THREE, assert_shows, steps_by
from tools.build_notebooks import remove_widgets


def test_it_is_typeset_by_each_method_and_can_be_revealed_a_step_at_a_time(lab):
    output = lab.show(THREE)
    steps, picture = output.locator(".svm-step:visible"), output.locator("img")
    for brief in True, False:
        assert_shows(output, "dual", brief)
        for method in ("substitution", "primal", "dual"):
            output.get_by_role("button", name=method).click()
            assert_shows(output, method, brief)
        if brief:
            output.locator("[data-action=length]").click()
    expect(picture).to_be_visible()

    output.get_by_role("button", name="Go step by step").click()
    for shown in range(1, len(steps_by("dual"))):
        expect(steps).to_have_count(shown)
        expect(picture).to_be_hidden()
        output.get_by_role("button", name="Next step").click()
        expect(steps.nth(shown).locator(".svm-title")).to_be_in_viewport()
    expect(picture).to_be_visible()
    output.get_by_role("button", name="Go step by step").click()
    output.get_by_role("button", name="Primal").click()
    expect(steps).to_have_count(1)
    output.get_by_role("button", name="Show all").click()
    assert_shows(output, "primal")


def test_labels_stay_text_in_chinese(lab):
    labels = ["$x$ | *a* `b`", r"<i>c</i> \(d\) www.e.fg"]
    output = lab.show(f"set_language('zh')\nexplain(solve([0, 1], {labels!r}, 0.1))")
    expect(output.locator(".svm-step").last.locator("mjx-math").first).to_be_visible(**SOON)
    expect(output.locator("code").nth(0)).to_have_text(labels[1])
    expect(output.locator("code").nth(1)).to_have_text(labels[0])
    expect(output.locator("code *")).to_have_count(0)
    assert "**" not in output.inner_text()


def test_with_no_widget_every_step_and_the_picture_remain(lab, server):
    lab.show(THREE)
    cell = lab.page.evaluate("() => notebookPanel().content.widgets.at(-1).model.toJSON()")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.from_dict(cell | {"metadata": {}})])
    remove_widgets(notebook.cells[0])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, server.root / "explained.ipynb")
    with server.open("explained.ipynb") as saved:
        output = saved.output()
        expect(output.locator("p > b")).to_contain_text([step.title for step in steps_by("dual")])
        expect(output.locator("mjx-mfrac").first).to_be_visible(**SOON)
        expect(output.locator("img")).to_be_visible()
        expect(output.locator("button", has_text="step")).to_have_count(0)


def test_it_works_inside_an_output_widget(lab):
    box = "import ipywidgets\nbox = ipywidgets.Output()\ndisplay(box)\n"
    output = lab.show(f"{box}with box: display({THREE})")
    assert_shows(output, "dual", brief=True)
    output.locator("[data-action=length]").click()
    output.get_by_role("button", name="Go step by step").click()
    expect(output.locator(".svm-step:visible")).to_have_count(1)

"""A worked solution in a real JupyterLab."""

import nbformat
from playwright.sync_api import expect

EXPLAIN = "from svmlib.teach.explain.explanation import explain\n"


def test_it_is_typeset_and_can_be_revealed_a_step_at_a_time(lab):
    output = lab.show(EXPLAIN + "explain(solve(*datasets.load('li_hang_7_2'), '1/2', exact=True))")
    steps, picture = output.locator("details:visible"), output.locator("img")
    expect(steps).to_have_count(11)
    expect(steps.last.locator("mjx-mfrac").first).to_be_visible(timeout=30_000)
    expect(picture).to_be_visible()
    expect(output.locator("mjx-merror")).to_have_count(0)
    assert not {"$", "\\", "*"} & set(output.inner_text())

    output.get_by_role("button", name="Go step by step").click()
    for shown in range(1, 11):
        expect(steps).to_have_count(shown)
        expect(picture).to_be_hidden()
        output.get_by_role("button", name="Next step").click()
    expect(picture).to_be_visible()
    output.get_by_role("button", name="Go step by step").click()
    output.get_by_role("button", name="Show all").click()
    expect(steps).to_have_count(11)


def test_labels_stay_text_in_chinese(lab):
    labels = ["$x$ | *a* `b`", r"<i>c</i> \(d\) www.e.fg"]
    output = lab.show(EXPLAIN + f"set_language('zh')\nexplain(solve([0, 1], {labels!r}, 0.1))")
    expect(output.locator("details").last.locator("mjx-mfrac").first).to_be_visible(timeout=30_000)
    expect(output.locator("code").nth(0)).to_have_text(labels[1])
    expect(output.locator("code").nth(1)).to_have_text(labels[0])
    expect(output.locator("code *")).to_have_count(0)
    assert "**" not in output.inner_text()


def test_a_saved_untrusted_notebook_shows_every_step_and_no_dead_button(lab, server):
    lab.show(EXPLAIN + "explain(solve(*datasets.load('li_hang_7_1'), exact=True))")
    cell = lab.page.evaluate("() => notebookPanel().content.widgets.at(-1).model.toJSON()")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.from_dict(cell | {"metadata": {}})])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, server.root / "explained.ipynb")
    with server.open("explained.ipynb") as saved:
        output = saved.output()
        expect(output.locator("details[open]")).to_have_count(11)
        expect(output.locator("img")).to_be_visible()
        expect(output.locator("button", has_text="step")).to_have_count(0)
        assert "svm-explanation" not in output.inner_text()


def test_it_works_inside_an_output_widget(lab):
    output = lab.show(
        EXPLAIN + "import ipywidgets\nbox = ipywidgets.Output()\ndisplay(box)\n"
        "with box: display(explain(solve([0, 1], [0, 1], exact=True)))"
    )
    expect(output.locator("details").last.locator("mjx-mfrac").first).to_be_visible(timeout=30_000)
    output.get_by_role("button", name="Go step by step").click()
    expect(output.locator("details:visible")).to_have_count(1)

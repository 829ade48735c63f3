"""The tool that turns one source into a notebook for each language."""

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tools.build_notebooks import editions, execute

SET_UP = '```python\nset_language("en")\n```\n'


@pytest.fixture
def build(tmp_path):
    def build(text):
        source = tmp_path / "lesson.md"
        source.write_text(text, "utf-8")
        return editions(source)

    return build


def test_each_language_gets_its_own_text_and_the_shared_code(build):
    built = build(f"# Slack\n\n<!-- zh -->\n\n# 松弛变量\n\n{SET_UP}\n```python\n1 + 1\n```\n")
    assert {language: [cell.source for cell in built[language].cells] for language in built} == {
        "en": ["# Slack", 'set_language("en")', "1 + 1"],
        "zh": ["# 松弛变量", 'set_language("zh")', "1 + 1"],
    }


def test_a_cell_left_untranslated_is_named(build):
    with pytest.raises(ValueError, match="Forgotten"):
        build(f"Slack\n<!-- zh -->\n松弛变量\n\n{SET_UP}\nForgotten\n")


def test_a_lesson_must_set_its_language(build):
    with pytest.raises(ValueError, match="set_language"):
        build("```python\n1 + 1\n```\n")


def test_cell_ids_are_distinct_and_survive_an_insertion(build):
    before, after = (
        [cell.id for cell in build(text)["en"].cells]
        for text in (f"{SET_UP}\n{SET_UP}", f"New\n<!-- zh -->\n新\n\n{SET_UP}\n{SET_UP}")
    )
    assert after[1:] == before
    assert len(set(after)) == 3


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("import ipywidgets; ipywidgets.IntSlider()", "no picture"),
        ("import warnings; warnings.warn('careful')", "warns"),
    ],
)
def test_output_that_a_reader_should_not_see_is_refused(code, complaint):
    with pytest.raises(ValueError, match=complaint):
        execute(new_notebook(cells=[new_code_cell(code)]))


def test_a_bare_control_is_dropped_and_the_picture_beside_it_kept():
    code = "import ipywidgets; display(ipywidgets.IntSlider())\n"
    cell = new_code_cell(code + "display({'image/png': 'AAAA'}, raw=True)")
    notebook = new_notebook(cells=[cell])
    execute(notebook)
    assert [list(output.data) for output in notebook.cells[0].outputs] == [["image/png"]]


def test_the_forms_leave_their_text_and_a_picture():
    codes = ["from svmlib import *\nexercise(1)", "explain(solve([0, 1], [0, 1]))"]
    notebook = new_notebook(cells=[new_code_cell(code) for code in codes])
    execute(notebook)
    for cell, text in zip(notebook.cells, ["text/html", "text/markdown"], strict=True):
        kinds = [set(output.data) for output in cell.outputs]
        assert kinds == [{text, "text/plain"}, {"image/png"}]

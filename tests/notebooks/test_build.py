"""The tool that turns one source into a notebook for each language."""

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tools.build_notebooks import editions, execute

CODE = "```python\n1 + 1\n```\n"


@pytest.fixture
def build(tmp_path):
    def build(text, *medium):
        source = tmp_path / "lesson.md"
        source.write_text(text, "utf-8")
        return editions(source, *medium)

    return build


def test_each_language_gets_its_own_text_and_the_shared_code(build):
    built = build(f"# Slack\n\n<!-- zh -->\n\n# 松弛变量\n\n{CODE}")
    assert {language: [cell.source for cell in built[language].cells] for language in built} == {
        "en": ["# Slack", "1 + 1"],
        "zh": ["# 松弛变量", "1 + 1"],
    }


def test_a_chinese_cell_sets_its_language(build):
    (cell,) = build("```python\nfrom svmlib import plot, solve\n\nplot()\n```\n")["zh"].cells
    assert cell.source == (
        'from svmlib import plot, set_language, solve\n\nset_language("zh")\nplot()'
    )


def test_a_folded_cell_says_in_its_first_line_how_to_run_it(build):
    lesson = CODE.replace("python", 'python tags=["folded"]')
    (cell,) = build(lesson)["en"].cells
    assert cell.metadata.jupyter.source_hidden
    assert "Shift+Enter" in cell.source.splitlines()[0]
    assert build(lesson, "site")["en"].cells[0].source == "1 + 1"


def test_a_cell_left_untranslated_is_named(build):
    with pytest.raises(ValueError, match="Forgotten"):
        build(f"Slack\n<!-- zh -->\n松弛变量\n\n{CODE}\nForgotten\n")


@pytest.mark.parametrize(
    ("text", "notebook", "site"),
    [
        ("A <notebook>run</notebook><site>open</site> B", "A run B", "A open B"),
        ("A<notebook> B</notebook>\n\nC", "A B\n\nC", "A\n\nC"),
        ("<notebook>A</notebook>\n\n# B", "A\n\n# B", "# B"),
        ("A\n\n<site>B</site>", "A", "A\n\nB"),
        ("A\n\n<site>B\n\nC</site>\n\nD", "A\n\nD", "A\n\nB\n\nC\n\nD"),
        ("A\n\n<site>\n\nB\n\n</site>\n\nC", "A\n\nC", "A\n\nB\n\nC"),
        ("A\n\n<site>B</site>\n\n<site>C</site>\n\nD", "A\n\nD", "A\n\nB\n\nC\n\nD"),
        ("A<site> B\n\nC</site>\n\nD", "A\n\nD", "A B\n\nC\n\nD"),
        ("- A\n<site>- B</site>\n- C", "- A\n- C", "- A\n- B\n- C"),
        ("- A\n<site>\n- B\n</site>\n\nC", "- A\n\nC", "- A\n- B\n\nC"),
    ],
)
def test_each_medium_gets_its_own_passages(build, text, notebook, site):
    lesson = f"{text}\n\n<!-- zh -->\n\n{text}\n\n{CODE}"
    assert build(lesson) == build(lesson, "notebook")
    for medium, expected in ("notebook", notebook), ("site", site):
        assert [built.cells[0].source for built in build(lesson, medium).values()] == [expected] * 2


def test_a_cell_for_the_other_medium_is_left_out(build):
    lesson = f"<site>Open</site>\n<!-- zh -->\n<site>展开</site>\n\n{CODE}"
    assert build(lesson) == build(CODE)
    assert build(lesson, "site")["zh"].cells[0].source == "展开"


def test_code_is_the_same_in_both_media(build):
    lesson = f"{CODE}\n```python\n'<site>A</site> <notebook>'\n```\n"
    assert build(lesson, "site") == build(lesson)


@pytest.mark.parametrize("medium", ["notebook", "site"])
@pytest.mark.parametrize(
    ("english", "chinese", "tag"),
    [
        ("<site>A", "甲", "<site>"),
        ("A", "甲</notebook>", "</notebook>"),
        ("<site>A</notebook>", "甲", "<site>"),
        ("<site>A", "甲</site>", "<site>"),
        ("<site>A <site>B</site>", "甲", "<site>"),
        ("<notebook>A <site>B</site></notebook>", "甲", "<notebook>"),
    ],
)
def test_an_unbalanced_tag_is_named(build, english, chinese, tag, medium):
    with pytest.raises(ValueError, match=rf"lesson\.md: {tag} is unbalanced"):
        build(f"{english}\n<!-- zh -->\n{chinese}\n\n{CODE}", medium)


def test_an_unknown_medium_is_refused(build):
    with pytest.raises(ValueError, match="not 'web'"):
        build(CODE, "web")


def test_cell_ids_are_distinct_and_survive_an_insertion(build):
    before, after = (
        [cell.id for cell in build(text)["en"].cells]
        for text in (f"{CODE}\n{CODE}", f"New\n<!-- zh -->\n新\n\n{CODE}\n{CODE}")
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

"""The committed notebooks are current, run, and read well without a kernel."""

import os
import re
import subprocess
import sys

import nbformat
import pytest

from tools.build_notebooks import DIGESTS, NOTEBOOKS, digests, editions, sources, target

EXPECTED = {
    target(source, language): notebook
    for source in sources()
    for language, notebook in editions(source).items()
}
REBUILD = "rebuild with tools/build_notebooks.py"
each_notebook = pytest.mark.parametrize("path", EXPECTED, ids=lambda p: f"{p.parent.name}/{p.stem}")


def written(notebook):
    cells = [(cell.id, cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]
    return notebook.metadata, cells


def test_every_notebook_has_a_source():
    assert set(NOTEBOOKS.glob("??/*.ipynb")) == set(EXPECTED), REBUILD


def test_the_digests_that_jupyter_trusts_are_current():
    assert DIGESTS.read_text("utf-8") == digests(), REBUILD


def test_the_notebooks_are_small():
    assert sum(path.stat().st_size for path in EXPECTED) < 6_000_000


@each_notebook
def test_the_text_and_code_are_current(path):
    assert written(nbformat.read(path, 4)) == written(EXPECTED[path]), REBUILD


@pytest.mark.parametrize("source", sources(), ids=lambda source: source.stem)
def test_the_outputs_are_current_under_strict_nbval(source, tmp_path):
    # Each lesson has a new kernel, as it has for a reader. Its editions share their code.
    both, chinese = (nbformat.read(target(source, language), 4) for language in ("en", "zh"))
    both.cells += [nbformat.v4.new_code_cell("%reset -f"), *chinese.cells]
    for number, cell in enumerate(both.cells):
        cell.id = str(number)
    nbformat.write(both, tmp_path / "both.ipynb")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "nbval.plugin", "--nbval", "--nbval-current-env"],
        cwd=tmp_path,
        env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert run.returncode == 0, f"{REBUILD}\n{run.stdout}{run.stderr}"


@each_notebook
def test_pictures_stand_in_for_widgets(path):
    assert "vnd.jupyter.widget" not in path.read_text("utf-8")
    code = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    for number, cell in enumerate(code, start=1):
        assert cell.execution_count == (number if cell.outputs else None)
        if "predict" in cell.metadata.get("tags", []):
            assert cell.outputs == []
        elif re.search(r"\b(explore|plot)\(", cell.source):
            assert any("image/png" in output.get("data", {}) for output in cell.outputs)


@each_notebook
def test_links_lead_somewhere(path):
    text = "\n".join(cell.source for cell in EXPECTED[path].cells if cell.cell_type == "markdown")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert links
    assert [link for link in links if not (path.parent / link).exists()] == []

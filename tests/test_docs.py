"""The examples in the README and the docs run, and print what their comments say."""

import re
import runpy
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import svmlib

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def examples(page):
    text = re.sub(r"(?ms)^````.*?^````", "", page.read_text("utf-8"))  # Markdown that is only shown
    return "\n".join(re.findall(r"(?ms)^```python\n(.*?)^```", text))


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_print_what_they_promise(page, tmp_path, monkeypatch, capsys):
    code = examples(page)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples.py").write_text(code, "utf-8")
    runpy.run_path("examples.py")
    plt.close("all")
    promised = re.findall(r"(?m)^print\(.*\)  # (.*)$", code)
    assert capsys.readouterr().out.splitlines() == promised


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_api_page_names_all_that_is_public():
    text = (ROOT / "docs/api.md").read_text("utf-8")
    names = [*svmlib.__all__, *svmlib.datasets.__all__, *svmlib.datasets.names()]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", text)] == []

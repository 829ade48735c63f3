"""A reader may start at any cell: each runs by itself, in its lesson's language, and again."""

import matplotlib.pyplot as plt
import pytest

from svmlib import set_language
from svmlib.text import current_language
from tools.build_notebooks import editions, sources


@pytest.mark.parametrize("source", sources(), ids=lambda source: source.stem)
def test_every_cell_runs_alone_and_after_the_others(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells = [cell.source for cell in editions(source)["zh"].cells if cell.cell_type == "code"]
    for cell in cells:
        set_language("en")
        exec(cell, {})
        assert current_language() == ("zh" if "svmlib" in cell else "en")
    shared = {}
    for cell in reversed(cells):
        exec(cell, shared)
    plt.close("all")

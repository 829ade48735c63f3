"""After a lesson's first code cell, any other runs: by itself, again, and after all the rest."""

import matplotlib.pyplot as plt
import pytest
from IPython.display import display

from tools.build_notebooks import editions, sources


@pytest.mark.parametrize("source", sources(), ids=lambda source: source.stem)
def test_every_cell_needs_only_the_first(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, *others = (c.source for c in editions(source)["en"].cells if c.cell_type == "code")
    start = {"display": display}  # Jupyter supplies this name
    exec(first, start)
    shared = dict(start)
    for cell in others:
        exec(cell, dict(shared))
    # Functions of the first cell see `start`, so run in it too: forwards, then backwards.
    for cell in [*others, *reversed(others)]:
        exec(cell, start)
    plt.close("all")

"""Run the site's engine as its web worker does: with no library but numpy, and no threads.

The working folder holds the files of svmlib that the site packs.
"""

import json
import sys
import threading
import time
from importlib import import_module
from itertools import count
from pathlib import Path

PAPER = {"points": "(3, 3) +1\n(4, 3) +1\n(1, 1) -1", "c": "1", "kernel": "Linear"}


class NumpyAlone:
    def find_spec(self, name, *_):
        if name.split(".")[0] not in {"numpy", "svmlib", *sys.stdlib_module_names}:
            raise ModuleNotFoundError(name)


def main():
    sys.path.insert(0, str(Path.cwd()))
    sys.meta_path.insert(0, NumpyAlone())
    del threading.Thread.start
    time.monotonic = count(step=10).__next__  # so slow a machine that every solve is long

    entry = import_module("svmlib.view.site.answers")
    assert Path(entry.__file__).is_relative_to(Path.cwd())
    answer, asked = entry.start(), set()

    def ask(kind, **fields):
        asked.add(kind)
        answered = json.loads(answer(json.dumps({"kind": kind, "language": "en", **fields})))
        assert "error" not in answered, answered
        return answered

    use_the_explorer(ask)
    use_the_forms(ask)
    assert asked == set(entry.KINDS)


def use_the_explorer(ask):
    original = {
        "X": [[0], [1]],
        "y": [-1, 1],
        "classes": ["-1", "1"],
        "names": None,
        "kernel": None,
    }

    def send(kind, source="penguins", kernel=None, C=1):
        points = {"source": source, "kernel": kernel, "rows": None, "scale": None}
        message = {"type": kind, "id": "one", "points": points, "C": C, "ghost": True}
        return ask("explorer", original=original, message=message)

    assert send("smo")["reply"]["run"]["finished"]
    assert send("preview")["reply"]["path"]["partial"]
    assert send("preview", C=-1)["reply"]["type"] == "refused"
    penguins = json.loads(send("edit")["state"]["scene"])["points"]
    assert len(penguins["y"]) == 219
    assert penguins["names"] == ["flipper length (mm)", "bill length (mm)"]
    for kernel in {"name": "RBF", "gamma": 1}, {"name": "Polynomial", "degree": 2}:
        assert json.loads(send("edit", "rings", kernel)["state"]["scene"])["path"]


def use_the_forms(ask):
    check = {"type": "check", "id": "one", "answers": {"w": "1/2, 1/2", "b": "-2"}}
    assert ask("exercise", task=PAPER, message=check)["reply"]["right"]
    for change in {}, {"c": ""}, {"kernel": "RBF", "gamma": "1"}:
        assert ask("worked", task=PAPER | change)["solution"]
    assert ask("points", task=PAPER)["y"] == [1, 1, -1]
    for seed in range(7):
        task, message = {"seed": seed, "topic": ""}, {"type": "solution", "id": "one"}
        state = ask("exercise", task=task, message=message)["state"]
        assert state["sheet"]["hints"]
        assert state["solution"]
    assert len(ask("sheet", topic="", first=1, last=7)["items"]) == 7
    assert len(ask("seeds", topic="", first=1, size=3)["seeds"]) == 3


if __name__ == "__main__":
    main()

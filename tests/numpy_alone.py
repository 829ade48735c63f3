"""Use svmlib as a web worker would, with no library but numpy and no threads."""

import json
import sys
import threading
from importlib import import_module
from pathlib import Path


class NumpyAlone:
    def find_spec(self, name, *_):
        if name.split(".")[0] not in {"numpy", "svmlib", *sys.stdlib_module_names}:
            raise ModuleNotFoundError(name)


def main():
    sys.meta_path.insert(0, NumpyAlone())
    del threading.Thread.start

    import svmlib
    from svmlib.core.engine.inputs import read_problem
    from svmlib.view.explorer.session import Session
    from svmlib.view.site.answers import start

    start()
    package = Path(svmlib.__file__).parent
    for folder in ("core", "teach", "text", "view/explorer", "view/forms", "view/site"):
        for file in (package / folder).rglob("[!_]*.py"):
            import_module(".".join(file.relative_to(package.parent).with_suffix("").parts))

    X, y = svmlib.datasets.load("li_hang_7_1")
    assert svmlib.check(X, y, 1, w="1/2, 1/2", b=-2)
    assert "frac" in str(svmlib.explain(svmlib.solve(X, y, exact=True)))
    for seed in range(7):
        task = svmlib.exercise(seed)
        assert "Hint 1" in task.hint()
        assert "###" in str(task.explain())

    session = Session(read_problem("explore", X, y, None))
    points = json.loads(session.state()["scene"])["points"] | {"source": "penguins"}

    def ask(kind, **rest):
        message = {"type": kind, "id": "one", "points": points, "C": 1, "ghost": False, **rest}
        return json.loads(json.dumps(session.answer(message), allow_nan=False))

    assert ask("smo")["reply"]["run"]["finished"]
    assert ask("preview")["reply"]["path"]["partial"]
    assert ask("preview", C=-1)["reply"]["type"] == "refused"
    penguins = json.loads(ask("edit")["state"]["scene"])["points"]
    assert len(penguins["y"]) == 219
    assert penguins["names"] == ["flipper length (mm)", "bill length (mm)"]
    assert ask("view", show=["alpha"])["state"]["settings"]["show"] == ["alpha"]
    assert '"show":["alpha"]' in session.saved_page(1)


if __name__ == "__main__":
    main()

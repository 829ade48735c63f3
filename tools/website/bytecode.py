"""Put bytecode in place of each module that the engine imports, so that no start compiles it.

Bytecode belongs to one version of Python, so this runs in Pyodide. It rewrites the archives that
lie beside it. A module that is not imported here keeps its source, and still works.
"""

import importlib.util
import marshal
import sys
from pathlib import Path
from zipfile import ZipFile

HERE = Path(__file__).parent
UNCHECKED = b"\1" + bytes(11)  # the header of bytecode that has no source to be compared with
REQUESTS = [
    '{"kind": "exercise", "language": "en", "task": {"seed": "1", "topic": "soft"}}',
    '{"kind": "exercise", "language": "zh", "task": {"seed": "1", "topic": "kernel"}}',
]


def imported() -> set[str]:
    """Start as web/site/worker.js does, and return each module's name within its archive."""
    for name in "numpy.zip", "svmlib.zip":
        ZipFile(HERE / name).extractall()
    from svmlib import RBF, solve_path
    from svmlib.view.site.answers import start

    for request in REQUESTS:
        start()(request)
    for kernel in None, RBF(1):
        solve_path([[0.1, 0.7], [0.4, 0.2], [0.9, 0.5]], [1, -1, 1], kernel=kernel).outline()
    files = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
    return {file.removeprefix(f"{Path.cwd()}/").rpartition(".zip/")[2] for file in files}


def main() -> None:
    used = imported()
    for path in HERE.glob("*.zip"):
        with ZipFile(path) as archive:
            contents = {name: archive.read(name) for name in archive.namelist()}
        with ZipFile(path, "w") as archive:
            for name, data in contents.items():
                if name in used and name.endswith(".py"):
                    code = marshal.dumps(compile(data, name, "exec", dont_inherit=True))
                    archive.writestr(f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED + code)
                else:
                    archive.writestr(name, data)


if __name__ == "__main__":
    main()

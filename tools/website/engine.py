"""The files that web/site/worker.js loads: Pyodide, numpy and svmlib."""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.website import HERE, MODULES, ROOT

PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
# These go with the version of Pyodide in web/package.json.
PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
NUMPY_UNUSED = re.compile(r"/(tests|f2py|include|_examples)/|\.(pyi|pxd|a)$")
SVMLIB_UNUSED = re.compile(r"/(__pycache__|view/(figures|jupyter|static))/")


def fetch_numpy(folder: Path) -> Path:
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    pinned = ["--no-deps", "--only-binary=:all:", f"--requirement={HERE / 'numpy.txt'}"]
    subprocess.run([*download, *pinned, *PLATFORM, f"--dest={folder}"], check=True)
    return next(folder.glob("numpy-*.whl"))


def pack(numpy: Path, folder: Path) -> dict[str, Any]:
    """Write the files, and return what a page must know of them."""
    folder.mkdir()
    for name in PYODIDE:
        shutil.copy(MODULES / "pyodide" / name, folder)
    # With no packages listed, Pyodide has nothing to fetch from elsewhere.
    lock = json.loads((MODULES / "pyodide" / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    with ZipFile(numpy) as wheel:
        used = [name for name in wheel.namelist() if not NUMPY_UNUSED.search(name)]
        write_zip(folder / "numpy.zip", {name: wheel.read(name) for name in used})
    ours = (ROOT / "svmlib").rglob("*")
    names = [path.relative_to(ROOT).as_posix() for path in ours if path.is_file()]
    used = [name for name in names if not SVMLIB_UNUSED.search(name)]
    write_zip(folder / "svmlib.zip", {name: (ROOT / name).read_bytes() for name in used})

    files = sorted(folder.iterdir())
    return {
        "files": [{"name": f.name, "size": f.stat().st_size, "hash": digest(f)} for f in files],
        "megabytes": round(sum(len(gzip.compress(f.read_bytes(), 6)) for f in files) / 1e6),
    }


def write_zip(path: Path, contents: dict[str, bytes]) -> None:
    """It holds no dates, so that a new build leaves a reader's cached copy good."""
    with ZipFile(path, "w") as archive:
        for name in sorted(contents):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, contents[name], ZIP_DEFLATED)


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:12]

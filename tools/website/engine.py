"""The files that web/site/worker.js loads: Pyodide, numpy and svmlib."""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.website import HERE, MODULES, course

PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
# These go with the version of Pyodide in web/package.json.
PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
PACKAGES_UNUSED = "f2py|fft|polynomial|random|testing"  # numpy imports these only when asked to
NUMPY_UNUSED = re.compile(rf"^numpy/({PACKAGES_UNUSED})/|/(tests|include)/|\.(pyi|pxd|a)$")
SVMLIB_UNUSED = re.compile(r"/(datasets/reader|view/(figures|jupyter|static))/")


def fetch_numpy(folder: Path) -> Path:
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    pinned = ["--no-deps", "--only-binary=:all:", f"--requirement={HERE / 'numpy.txt'}"]
    subprocess.run([*download, *pinned, *PLATFORM, f"--dest={folder}"], check=True)
    return next(folder.glob("numpy-*.whl"))


def pack(numpy: Path, scripts: dict[str, str], folder: Path) -> dict[str, Any]:
    """Write the files, and return what a page must know of them.

    A page compares its `version` with the server's, to learn whether the site has been rebuilt.
    It covers `scripts`, the digests of the pages' assets, since they talk to this engine.
    """
    folder.mkdir()
    for name in PYODIDE:
        shutil.copy(MODULES / "pyodide" / name, folder)
    # With no packages listed, Pyodide has nothing to fetch from elsewhere.
    lock = json.loads((MODULES / "pyodide" / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    with ZipFile(numpy) as wheel:
        used = [name for name in wheel.namelist() if not NUMPY_UNUSED.search(name)]
        write_zip(folder / "numpy.zip", {name: wheel.read(name) for name in used})
    write_zip(folder / "svmlib.zip", svmlib_files())
    compile_archives(folder)

    contents = {file.name: file.read_bytes() for file in sorted(folder.iterdir())}
    files = [
        {"name": name, "size": len(data), "crc": zlib.crc32(data)}
        for name, data in contents.items()
    ]
    version = digest(json.dumps([files, scripts], sort_keys=True).encode())
    (folder / "version.json").write_text(json.dumps({"version": version}))
    compressed = sum(len(gzip.compress(data, 6)) for data in contents.values())
    return {"version": version, "files": files, "megabytes": round(compressed / 1e6)}


def compile_archives(folder: Path) -> None:
    with TemporaryDirectory() as work:
        for path in folder.glob("*.zip"):
            shutil.copy(path, work)
        shutil.copy(HERE / "bytecode.py", Path(work, "main.py"))
        subprocess.run(["node", MODULES.parent / "site/python.js", work], check=True)
        for path in Path(work).glob("*.zip"):
            with ZipFile(path) as archive:
                contents = {name: archive.read(name) for name in archive.namelist()}
            write_zip(folder / path.name, contents)


def svmlib_files() -> dict[str, bytes]:
    return {name: data for name, data in course.package().items() if not SVMLIB_UNUSED.search(name)}


def write_zip(path: Path, contents: dict[str, bytes]) -> None:
    """It holds no dates, so that a new build leaves a reader's cached copy good."""
    with ZipFile(path, "w") as archive:
        for name in sorted(contents):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, contents[name], ZIP_DEFLATED)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]

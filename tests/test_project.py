"""The package's shape, and the files that install it."""

import ast
import re
import subprocess
import sys
import tomllib
import zipfile
from importlib.util import resolve_name
from pathlib import Path

import pytest
import yaml
from hatchling.builders.wheel import WheelBuilder

from svmlib.view.assets import SHARED
from tools.build_shared import from_core
from tools.website.engine import PACKAGES_UNUSED, svmlib_files

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "text": set(),
    "core": {"text"},
    "datasets": {"core", "text"},
    "teach": {"core", "text"},
    "view": {"teach", "datasets", "core", "text"},
}


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_importing_and_solving_load_no_heavy_library():
    code = "import sys, svmlib; svmlib.solve([0, 1], [0, 1]); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = {"cvxpy", "scipy", "pandas", "matplotlib", "anywidget", "ipywidgets", "IPython"}
    assert loaded & heavy == set()


def imports(node, package):
    """Yield the names imported under `node`, except in Jupyter's display methods."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.FunctionDef) and node.name.startswith(("_repr_", "_ipython_"))):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, package)


@pytest.mark.parametrize("layer", sorted(p.parent.name for p in ROOT.glob("svmlib/*/__init__.py")))
def test_imports_go_one_way_and_only_core_imports_its_engine(layer):
    allowed = {f"svmlib.{name}" for name in MAY_IMPORT[layer] | {layer}}
    for file in (ROOT / "svmlib" / layer).rglob("*.py"):
        names = set(imports(ast.parse(read(file)), ".".join(file.parent.relative_to(ROOT).parts)))
        used = {".".join(name.split(".")[:2]) for name in names if name.split(".")[0] == "svmlib"}
        assert used <= allowed, file
        if layer != "core":
            assert not any(name.startswith("svmlib.core.engine") for name in names), file


def test_the_constants_of_the_front_end_are_those_of_core():
    assert from_core().items() <= SHARED.items(), "run tools/build_shared.py"


def test_all_that_the_web_worker_runs_needs_numpy_alone_and_no_thread(tmp_path):
    for name, data in svmlib_files().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    subprocess.run([sys.executable, ROOT / "tests/numpy_alone.py"], check=True, cwd=tmp_path)


def test_no_other_import_waits_in_what_the_web_worker_holds():
    """An import inside a function fails only when that function is called."""
    never_needed = {
        ("svmlib/core/dual.py", "cvxpy"),  # only `cvxpy_dual` uses it
        ("svmlib/datasets/__init__.py", "pandas"),  # for a type
        ("svmlib/datasets/builtin.py", "pandas"),  # numpy reads the penguins without it
        ("svmlib/view/counter.py", "tqdm"),  # the worker's `start` turns the counter off
    }
    found = {
        (name, module.split(".")[0])
        for name, code in svmlib_files().items()
        if name.endswith(".py")
        for module in imports(ast.parse(code), ".".join(Path(name).parent.parts))
    }
    at_hand = {"numpy", "svmlib", *sys.stdlib_module_names}
    assert {(name, module) for name, module in found if module not in at_hand} <= never_needed


def test_the_web_worker_asks_for_no_part_of_numpy_that_is_left_out():
    asked = re.compile(rf"\b(np|numpy)\.({PACKAGES_UNUSED})\b".encode())
    assert [name for name, code in svmlib_files().items() if asked.search(code)] == []


def test_the_wheel_holds_every_file_of_the_package(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    files = {
        file.relative_to(ROOT).as_posix()
        for file in (ROOT / "svmlib").rglob("[!.]*.*")
        if file.suffix != ".pyc"
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files


def test_binder_has_the_same_environment():
    assert read("binder/environment.yml") == read("environment.yml")


def test_the_environment_has_what_the_package_asks_for():
    settings = tomllib.loads(read("pyproject.toml"))
    needed = {
        *settings["build-system"]["requires"],
        *settings["project"]["dependencies"],
        *settings["project"]["optional-dependencies"]["lab"],
    }
    *conda, others = yaml.safe_load(read("environment.yml"))["dependencies"]
    assert set(others["pip"]) <= set(settings["dependency-groups"]["dev"])
    assert needed - {name.replace("matplotlib-base", "matplotlib") for name in conda} == set()


def test_ci_runs_the_test_command_of_the_readme():
    (command,) = [line for line in read("README.md").splitlines() if " pytest" in line]
    assert set(command.split(" && ")) <= set(read(".ci/run").splitlines())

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
from tools.website.engine import svmlib_files

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "text": set(),
    "core": {"text"},
    "datasets": {"core", "text"},
    "teach": {"core", "text"},
    "view": {"teach", "datasets", "core", "text"},
}
SOURCES = sorted((ROOT / "svmlib").rglob("*.py"))
LIBRARIES_OWN = {"_replace", "_asdict", "_fields"}  # public on a named tuple, despite the look
KERNELS = {"Linear", "LINEAR", "RBF", "Polynomial", "FeatureMap"}
MARKUP = re.compile(
    r"</(?!code>)\w+>|<[a-z]+ [a-z-]+=|<br|<!doctype html"  # HTML, but for Markdown's <code>
    r"|\b(document|window)\.[a-z]|\) => |\bconst \w+ ="  # script
    r"|\{\s*[a-z-]+: ?[^{}]+;|[a-z]-[a-z]+:[\w.#]",  # CSS
)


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
def test_imports_go_one_way(layer):
    allowed = {f"svmlib.{name}" for name in MAY_IMPORT[layer] | {layer}}
    for file in (ROOT / "svmlib" / layer).rglob("*.py"):
        names = imports(ast.parse(read(file)), ".".join(file.parent.relative_to(ROOT).parts))
        used = {".".join(name.split(".")[:2]) for name in names if name.split(".")[0] == "svmlib"}
        assert used <= allowed, file


def nodes(code):
    return list(ast.walk(ast.parse(code)))


def name_of(node):
    """Return the name that a node defines or uses, if it has one."""
    return next(filter(None, (getattr(node, f, None) for f in ("attr", "arg", "name", "id"))), "")


def foreign_names(code):
    """Return the underscore names that a folder's code reads without defining them."""
    defined, used = set(LIBRARIES_OWN), set()
    for node in nodes(code):
        if isinstance(node, ast.Attribute):
            if ast.unparse(node.value) not in ("self", "super()"):
                used.add(node.attr)
            elif isinstance(node.ctx, ast.Store):
                defined.add(node.attr)
        elif isinstance(node, ast.keyword | ast.alias):
            used.update(name_of(node).split("."))
        elif isinstance(node, ast.ImportFrom):
            used.update((node.module or "").split("."))
        elif isinstance(node, ast.Call) and name_of(node.func) in ("getattr", "setattr", "hasattr"):
            used.add(str(getattr(node.args[1], "value", "")))
        elif not isinstance(getattr(node, "ctx", None), ast.Load):
            defined.add(name_of(node))
    return {name for name in used - defined if re.fullmatch(r"_[^_]\w*(?<!_)", name)}


def kernel_questions(code):
    """Return the expressions that tell one kernel from another."""

    def asks(node):
        is_call = isinstance(node, ast.Call) and name_of(node.func) in ("isinstance", "issubclass")
        if not (is_call or isinstance(node, ast.Compare | ast.pattern)):
            return False
        parts = list(ast.walk(node))
        names = {name_of(part) for part in parts}
        names |= {part.value for part in parts if isinstance(part, ast.Constant)}
        # A Solution's own `kernel` is None for the linear one.
        return bool(names & KERNELS or re.search(r"\.kernel is (not )?None", ast.unparse(node)))

    return [ast.unparse(node) for node in nodes(code) if asks(node)]


def markup_strings(code):
    strings = (node.value for node in nodes(code) if isinstance(node, ast.Constant))
    return [text for text in strings if isinstance(text, str) and MARKUP.search(text)]


@pytest.mark.parametrize(
    ("finder", "code"),
    [
        (foreign_names, "solution._details"),
        (foreign_names, "view._board = 1"),
        (foreign_names, "replace(solution, _details=1)"),
        (foreign_names, "from svmlib.text import _language"),
        (foreign_names, "from svmlib._secret import x"),
        (foreign_names, "getattr(path, '_trace')"),
        (kernel_questions, "isinstance(k, RBF | kernels.Polynomial)"),
        (kernel_questions, "k is LINEAR"),
        (kernel_questions, "k.describe()['name'] == 'RBF'"),
        (kernel_questions, "solution.kernel is None"),
        (kernel_questions, "match k:\n case RBF(): pass"),
        (markup_strings, "f'<b>{text}</b>'"),
        (markup_strings, "f'<img alt={text}>'"),
        (markup_strings, "'document.body.remove()'"),
        (markup_strings, "'p { margin: 0; }'"),
        (markup_strings, "'white-space:pre-line'"),
    ],
)
def test_the_checks_below_can_fail(finder, code):
    assert finder(code)


@pytest.mark.parametrize("folder", sorted({file.parent for file in SOURCES}), ids=lambda f: f.name)
def test_no_folder_reads_the_underscore_names_of_another(folder):
    assert foreign_names("".join(map(read, folder.glob("*.py")))) == set()


def test_only_the_kernels_know_which_they_are():
    others = [file for file in SOURCES if file != ROOT / "svmlib/core/kernels.py"]
    found = {(file.name, asked) for file in others for asked in kernel_questions(read(file))}
    assert found == set()


def test_no_python_string_holds_html_script_or_css():
    assert [(file.name, found) for file in SOURCES for found in markup_strings(read(file))] == []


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

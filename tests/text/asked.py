"""Find the keys that the Python and the JavaScript ask for. A part filled in at run time is {}."""

import ast
import re
from functools import cache
from pathlib import Path

import svmlib
from svmlib import text

PACKAGE = Path(svmlib.__file__).parent
ROOT = Path(__file__).parents[2]
WEB, BUILD = ROOT / "web", ROOT / "tools" / "website"
TABLES = sorted({file.name.split(".")[0] for file in Path(text.__file__).parent.glob("*/*.toml")})
PYTHON = [
    ast.parse(file.read_text("utf-8"))
    for folder in (PACKAGE, BUILD)
    for file in folder.rglob("*.py")
]
JAVASCRIPT = "\n".join(
    re.sub(r"\$\{[^{}]*\}", "{}", file.read_text("utf-8"))
    for entry in WEB.iterdir()
    if entry.name not in ("node_modules", "test", "tests")
    for file in [entry, *entry.rglob("*")]
    if file.suffix == ".js" and not file.name.endswith(".test.js")
)
# The functions of the JavaScript that take a key of each table.
SPEAKERS = {"explorer": "say", "site": r"word|new BadLink|sayIfAwaited"}


def python_strings(node):
    if isinstance(node, ast.JoinedStr):
        yield "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in node.values)
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
        return
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
            yield from python_strings(child)


def python_keys():
    """Any string of the form "table.entry" is a key, however it reaches `say`."""
    key = re.compile(rf"({'|'.join(TABLES)})\.(?!(js|css|html|toml)$)[\w{{}}]+")
    return {string for tree in PYTHON for string in python_strings(tree) if key.fullmatch(string)}


def javascript_keys():
    """The strings in a speaker's first argument, but for those that it only compares."""
    code = re.sub(r'[!=]== "\w*"', "", JAVASCRIPT)
    return {
        f"{table}.{key}"
        for table, speaker in SPEAKERS.items()
        for argument in re.findall(rf"\b(?:{speaker})\(((?:[^(),]|\([^()]*\))*)", code)
        for key in re.findall(r'["`]([\w{}]+)["`]', argument) or ["{}"]
    }


def is_spelled_out(word):
    """Whether a string in the code is this word, or can be filled in to give it."""
    return any(re.fullmatch(string.replace("{}", r"\w+"), word) for string in words())


@cache
def words():
    strings = {string for tree in PYTHON for string in python_strings(tree)}
    strings |= set(re.findall(r'["`]([\w{}]+)["`]', JAVASCRIPT))
    return {s for s in strings if re.fullmatch(r"(\w|\{\})+", s) and s.strip("{}_")}

"""Which of the project's files the site gives away. A file that is not named here stays private."""

from pathlib import Path

from svmlib.text import LANGUAGES
from tools.build_notebooks import DIGESTS, sources, target
from tools.website import ROOT

MANUAL = [
    *("explorer", "site", "teaching", "api", "typing", "working", "marking", "given", "exercises"),
    *("data", "upload", "sources", "solver", "benchmarks", "contributing", "front-end", "changes"),
]
ELSEWHERE = {"sources": "svmlib/datasets/data/README.md", "changes": "CHANGELOG.md"}
READMES = {"en": "README.md", "zh": "README.zh.md"}
PICTURES = ["docs/images/explorer.gif"]


def manual() -> dict[str, Path]:
    """The file that each page of the manual is made from."""
    docs = {name: ROOT / "docs" / f"{name}.md" for name in MANUAL}
    return docs | {name: ROOT / file for name, file in ELSEWHERE.items()}


def package() -> dict[str, bytes]:
    return contents(under("svmlib"))


def download() -> dict[str, bytes]:
    """The package, the lessons, the pages that they link to, and what runs them."""
    lessons = [target(source, language) for source in sources() for language in LANGUAGES]
    names = [*READMES.values(), *PICTURES, "LICENSE", "pyproject.toml", "environment.yml"]
    others = [*(ROOT / name for name in names), *manual().values(), *under("tools/lab_settings")]
    return package() | contents([*lessons, DIGESTS, *others])


def under(folder: str) -> list[Path]:
    files = (ROOT / folder).rglob("[!.]*")
    return [file for file in files if file.is_file() and "__pycache__" not in file.parts]


def contents(files: list[Path]) -> dict[str, bytes]:
    return {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in files}

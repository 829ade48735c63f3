"""Put the site together: its scripts, its engine, and a Sphinx project for each language."""

import json
import shutil
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sphinx.cmd.build import build_main

from svmlib import set_language
from svmlib.text import LANGUAGES, table
from tools.build_notebooks import sources, target
from tools.website import HERE, ROOT, engine, lessons, licences, mounts, pages


def build(folder: Path) -> None:
    """Nothing is written to the folder until all is built, and nothing in it is deleted."""
    with TemporaryDirectory() as temporary:
        work, site = Path(temporary), Path(temporary, "site")
        files = project()
        npm("install", "--no-audit", "--no-fund")
        npm("run", "site", "--", f"--outdir={site / 'assets'}")
        numpy = engine.fetch_numpy(work)
        packed = engine.pack(numpy, site / "engine")
        versions = {file.name: engine.digest(file) for file in (site / "assets").glob("*.*")}
        licences.ship(numpy, site / "licences")
        engine.write_zip(site / "svmlib.zip", files)
        shutil.copytree(HERE / "root", site, dirs_exist_ok=True)
        with ProcessPoolExecutor() as pool:  # svmlib has one language at a time
            list(pool.map(partial(build_language, work, packed, versions), LANGUAGES))
        shutil.copytree(site, folder, dirs_exist_ok=True)


def npm(*arguments: str) -> None:
    if not (program := shutil.which("npm")):
        raise SystemExit("Building the site needs npm, which comes with Node.js 20 or later.")
    subprocess.run([program, "--loglevel=error", *arguments], cwd=ROOT / "web", check=True)


def project() -> dict[str, bytes]:
    """The notebooks need svmlib, and a reader of the site may know of no other copy."""
    if not (ROOT / ".git").exists():
        raise SystemExit("Building the site needs a git clone, to tell which files to publish.")
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    names = [name for name in listed.split("\0") if (ROOT / name).is_file()]
    return {f"svmlib/{name}": (ROOT / name).read_bytes() for name in names}


def build_language(
    work: Path, packed: dict[str, Any], versions: dict[str, str], language: str
) -> None:
    set_language(language)
    source, built = work / language, work / "site" / language
    built.mkdir()
    pages.write_all(source)
    for lesson in sources():
        (source / lesson.name).write_text(lessons.page(lesson, built), "utf-8")
        shutil.copy(target(lesson, language), built)
    config = {"language": language, "text": table("site", language), "settings": mounts.settings()}
    context = {"config": config, "engine": packed, "versions": versions}
    (source / "context.json").write_text(json.dumps(context), "utf-8")
    shutil.copy(HERE / "conf.py", source)
    if build_main([str(source), str(built), "-q", "-W", "-d", str(work / f"{language}-trees")]):
        raise SystemExit(f"Sphinx found faults in the site's {language} pages.")

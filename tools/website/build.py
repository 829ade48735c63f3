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
from tools.website import HERE, ROOT, course, engine, lessons, licences, mounts, pages


def build(folder: Path) -> None:
    """Nothing is written to the folder until all is built, and nothing in it is deleted."""
    with TemporaryDirectory() as temporary:
        work, site = Path(temporary), Path(temporary, "site")
        npm("install", "--no-audit", "--no-fund", "--prefer-offline")
        npm("run", "site", "--", f"--outdir={site / 'assets'}")
        numpy = engine.fetch_numpy(work)
        versions = {f.name: engine.digest(f.read_bytes()) for f in (site / "assets").glob("*.*")}
        packed = engine.pack(numpy, versions, site / "engine")
        licences.ship(numpy, site / "licences")
        files = {f"svmlib/{name}": data for name, data in course.download().items()}
        engine.write_zip(site / "svmlib.zip", files)
        shutil.copytree(HERE / "root", site, dirs_exist_ok=True)
        with ProcessPoolExecutor() as pool:  # svmlib has one language at a time
            list(pool.map(partial(build_language, work, packed, versions), LANGUAGES))
        shutil.copytree(site, folder, dirs_exist_ok=True)


def npm(*arguments: str) -> None:
    if not (program := shutil.which("npm")):
        raise SystemExit("Building the site needs npm, which comes with Node.js 20 or later.")
    subprocess.run([program, "--loglevel=error", *arguments], cwd=ROOT / "web", check=True)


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

"""Write the pages that are not lessons: those in pages/, the README and the docs."""

import shutil
from pathlib import Path
from string import Template

from svmlib.text import current_language, say
from tools.build_notebooks import DIVIDER, sources
from tools.website import HERE, ROOT, mounts
from tools.website.course import MANUAL, PICTURES, READMES, manual
from tools.website.links import relink

WIDE = "---\nhide-toc: true\n---"  # an explorer needs the room of Furo's table of contents
UNLISTED = "---\norphan: true\n---"  # the menu has one link for the whole manual


def write_all(folder: Path) -> None:
    language = current_language()
    for name in PICTURES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    for name, file in manual().items():
        (folder / "docs" / f"{name}.md").write_text(f"{UNLISTED}\n{relinked(file)}", "utf-8")
    readme = relinked(ROOT / READMES[language]).partition("\n")[2]  # without its title
    contents = "\n".join(f"- [](docs/{name}.md)" for name in MANUAL)
    parts = mounts.of_pages() | {"navigation": navigation(), "readme": readme, "manual": contents}
    for file in (HERE / "pages").glob("*.md"):
        text = file.read_text("utf-8").split(DIVIDER)[-1 if language == "zh" else 0]
        (folder / file.name).write_text(f"{WIDE}\n{Template(text).substitute(parts)}", "utf-8")


def relinked(file: Path) -> str:
    return relink(file.read_text("utf-8"), file)


def navigation() -> str:
    groups = {
        "site.course": [source.stem for source in sources()],
        "site.tools": ["playground", "practice", "notebooks"],
        "site.reference": ["manual", "licences"],
    }
    return "\n".join(
        "\n".join(["```{toctree}", f":caption: {say(caption)}", ":hidden:", *pages, "```"])
        for caption, pages in groups.items()
    )

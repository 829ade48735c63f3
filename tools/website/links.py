"""Turn links between the project's files into links between the site's pages."""

import re
from pathlib import Path

from svmlib.text import current_language
from tools.website import ROOT
from tools.website.course import ELSEWHERE, MANUAL, READMES

LINK = re.compile(r"\[([^\]]+)\]\((?!\w+:)([^)#\s]+)(#[^)\s]*)?\)")
# The page that stands for each file.
PAGES = {
    r"notebooks/\w+/(\w+)\.(?:ipynb|html)": r"/\1.md",
    r"notebooks(/\w+)?": "/index.md",
    rf"(docs/(?:{'|'.join(MANUAL)})\.md)": r"/\1",
    r"README.*": "/notebooks.md",
    **{file: f"/docs/{name}.md" for name, file in ELSEWHERE.items()},
    r"LICENSE|svmlib/view/figures/fonts": "/licences.md",
}


def relink(text: str, file: Path) -> str:
    """`text` is Markdown whose links start from where `file` is."""

    def replace(link: re.Match[str]) -> str:
        label, address, place = link.groups("")
        name = (file.parent / address).resolve().relative_to(ROOT).as_posix()
        for language, readme in READMES.items():
            # The docs are in English, so their links name the headings of the English README.
            if name == readme and language != current_language():
                up = "../" * (2 if file.parent.name == "docs" else 1)
                return f'<a href="{up}{language}/notebooks.html{place}">{label}</a>'
        if address.endswith(".html") and place:
            return f"[{label}]({place})"  # a label, which MyST finds in any page
        for pattern, page in PAGES.items():
            if found := re.fullmatch(pattern, name):
                return f"[{label}]({found.expand(page)}{place})"
        raise ValueError(f"{file.name} links to {address}, which has no page on the site.")

    return LINK.sub(replace, text)

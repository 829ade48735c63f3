"""Fonts for the text of a figure: matplotlib's own, ours for our Chinese, and any for a name."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.resources import files

from matplotlib.font_manager import FontEntry, findfont, findSystemFonts, fontManager
from matplotlib.ft2font import FT2Font

CHINESE_FONT = files(__package__) / "fonts" / "svmlib-sans-sc.otf"
# Any font with the letter will do, but these look most like ours. The best come first.
PREFERRED = ("Sans CJK SC|Sans SC|YaHei|PingFang|Hiragino Sans GB", "Sans CJK|Hei|Han Sans", "")
UNREADABLE = (OSError, RuntimeError)  # the file has gone, or FreeType cannot use it


def font_families() -> list[str]:
    """Return the families in use. matplotlib takes each letter from the first that has it."""
    can_draw("汉")  # for a title that the caller sets later
    return list(_in_use())


def can_draw(text: str) -> bool:
    """Put a font to use for each letter, and return whether there are such fonts."""
    return all(map(_find_font, text))


@cache
def _in_use() -> dict[str, FT2Font]:
    fontManager.addfont(str(CHINESE_FONT))
    return {name: FT2Font(str(findfont(name))) for name in ("DejaVu Sans", "svmlib Chinese")}


@cache
def _find_font(letter: str) -> bool:
    if any(font.get_char_index(ord(letter)) for font in _in_use().values()):
        return True
    for entry in _installed():
        with suppress(*UNREADABLE):
            font = FT2Font(entry.fname)
            if font.get_char_index(ord(letter)):
                # Listed as regular, or a family with no such weight logs a warning for each text.
                name = f"svmlib {entry.name}"
                fontManager.ttflist.append(replace(entry, name=name, weight=400, style="normal"))
                _in_use()[name] = font
                return True
    return False


def _installed() -> Iterator[FontEntry]:
    """Yield the fonts that matplotlib lists, then those installed since it made its list."""
    yield from _best_first(fontManager.ttflist)
    count = len(fontManager.ttflist)
    for path in set(findSystemFonts()) - {entry.fname for entry in fontManager.ttflist}:
        with suppress(*UNREADABLE):
            fontManager.addfont(path)
    yield from _best_first(fontManager.ttflist[count:])


def _best_first(entries: list[FontEntry]) -> list[FontEntry]:
    def rank(entry: FontEntry) -> tuple[object, ...]:
        liking = next(k for k, names in enumerate(PREFERRED) if re.search(names, entry.name))
        return entry.weight != 400, entry.style != "normal", liking, entry.name

    # A "last resort" font has a box for every letter.
    return sorted((e for e in entries if not re.search("Last ?Resort", e.name)), key=rank)

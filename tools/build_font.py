"""Rebuild the small Chinese font that figures use, after a change to svmlib's Chinese text.

    python tools/build_font.py [NotoSansCJK-Regular.ttc]

The default source is the file in Debian's fonts-noto-cjk. fontTools comes with matplotlib.
"""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTCollection

SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
TARGET = Path(__file__).parents[1] / "svmlib/view/figures/fonts/svmlib-sans-sc.otf"
FAMILY, POSTSCRIPT_NAME = "svmlib Chinese", "svmlibChinese-Regular"


def letters():
    """A figure may quote any message, such as a kernel's name or an exercise's title."""
    tables = (TARGET.parents[3] / "text/zh").glob("*.toml")
    return {letter for file in tables for letter in file.read_text("utf-8") if not letter.isascii()}


def main(source=SOURCE):
    fonts = TTCollection(source, recalcTimestamp=False).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")

    options = Options(layout_features=[], name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14], hinting=False)
    options.desubroutinize = True
    subsetter = Subsetter(options)
    subsetter.populate(text="".join(letters()))
    subsetter.subset(font)

    # Under its own name, the subset would hide an installed copy of the whole font.
    names = {1: FAMILY, 3: POSTSCRIPT_NAME, 4: FAMILY, 6: POSTSCRIPT_NAME}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    outlines = font["CFF "].cff
    outlines.fontNames = [POSTSCRIPT_NAME]
    outlines[0].FamilyName = outlines[0].FullName = FAMILY
    font.save(TARGET)
    print(f"{TARGET.name}: {len(font.getBestCmap())} characters, {TARGET.stat().st_size} bytes")


if __name__ == "__main__":
    main(*sys.argv[1:])

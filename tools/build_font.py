"""Rebuild the small Chinese font that figures use, after a change to their Chinese text.

    python tools/build_font.py [NotoSansCJK-Regular.ttc]

The default source is the file in Debian's fonts-noto-cjk. fontTools comes with matplotlib.
"""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTCollection

from svmlib.text import table
from svmlib.text.names import COLUMNS, SPECIES

SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
TARGET = Path(__file__).parents[1] / "svmlib/view/figures/fonts/svmlib-sans-sc.otf"
FAMILY, POSTSCRIPT_NAME = "svmlib Chinese", "svmlibChinese-Regular"


def main(source=SOURCE):
    fonts = TTCollection(source, recalcTimestamp=False).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    roles = [table("core", "zh")[role] for role in ("non_sv", "margin_sv", "noise_sv")]
    names = [table("datasets", "zh")[key.split(".")[1]] for key in (SPECIES | COLUMNS).values()]
    text = "".join([*table("figure", "zh").values(), *roles, *names])

    options = Options(layout_features=[], name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14], hinting=False)
    options.desubroutinize = True
    subsetter = Subsetter(options)
    subsetter.populate(text="".join(letter for letter in text if not letter.isascii()))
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

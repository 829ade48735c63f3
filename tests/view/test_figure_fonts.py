"""Chinese in figures, whichever fonts this machine has."""

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from matplotlib import get_data_path
from matplotlib.font_manager import FontEntry, findfont, fontManager

from svmlib import FeatureMap, datasets, exercise, plot, set_language, solve, solve_path
from svmlib.text import say, table
from svmlib.view.figures import style, typefaces
from svmlib.view.figures.picture import plot_question, snapshot
from tests.view.reading import rendered_words
from tools.build_font import letters

pytestmark = pytest.mark.filterwarnings("error")  # a missing glyph is only a warning

X = pd.DataFrame([[3, 3], [4, 3], [1, 1]], columns=["密度", "含糖率"])
Y = ["好瓜", "好瓜", "坏瓜"]


@pytest.fixture
def system(monkeypatch, caplog):
    """A machine with matplotlib's own fonts and those whose paths are put in this list."""
    paths = []
    own = [entry for entry in fontManager.ttflist if entry.fname.startswith(get_data_path())]
    monkeypatch.setattr(fontManager, "ttflist", own)
    monkeypatch.setattr(typefaces, "findSystemFonts", lambda: paths)
    caches = typefaces._in_use, typefaces._find_font, style.ems_wide, fontManager._findfont_cached
    for cache in caches:
        cache.cache_clear()
    yield paths
    for cache in caches:
        cache.cache_clear()
    assert caplog.get_records("call") == []


def make_font(path, letters, weight):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "letter"], pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(dict.fromkeys(map(ord, letters), "letter"))
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Unheard Of", "styleName": "Plain"})
    font.setupOS2(usWeightClass=weight)
    font.setupPost()
    font.save(path)
    return str(path)


def test_the_shipped_font_has_every_chinese_character():
    """If this fails, run tools/build_font.py."""
    fonts = [str(typefaces.CHINESE_FONT), str(findfont("DejaVu Sans"))]
    covered = {chr(code) for font in fonts for code in TTFont(font).getBestCmap()}
    texts = [*table("figure", "zh").values(), *table("figure", "en").values()]
    assert {*"".join(texts), *letters()} <= covered


def test_titles_from_other_tables_need_no_font(system):
    set_language("zh")
    lifted = solve([-2, 0, 2], [1, -1, 1], kernel=FeatureMap(lambda x: (x, x**2)))
    assert "特征映射" in rendered_words(plot(lifted))
    assert "练习" in rendered_words(plot(exercise(1, topic="given_line")))


def test_our_chinese_needs_no_font_and_survives_broken_ones(system, tmp_path):
    fontManager.ttflist.append(FontEntry(str(tmp_path / "gone.otf"), "A Sans CJK SC", weight=400))
    (tmp_path / "broken.ttf").write_text("not a font")
    system.append(str(tmp_path / "broken.ttf"))
    set_language("zh")
    solution = solve(*datasets.load("li_hang_7_1"), 0.2)
    assert snapshot(solution, say("figure.run_for_slider")).startswith(b"\x89PNG")


@pytest.mark.parametrize(("listed", "weight"), [(True, 400), (False, 400), (False, 500)])
def test_names_are_drawn_with_any_font_that_has_their_letters(system, tmp_path, listed, weight):
    system.append(make_font(tmp_path / "font.ttf", "".join([*X, *Y]), weight))
    if listed:
        fontManager.addfont(system[0])
    text = rendered_words(plot(solve(X, Y)))
    assert all(name in text for name in [*X, *Y])
    assert "font" not in text


@pytest.mark.parametrize("solver", [solve, solve_path])
def test_with_no_such_font_one_note_names_the_cause(system, solver):
    text = rendered_words(plot(solver(X, Y)))
    assert text.count("no installed font has their letters") == 1
    assert "class +1" in text


def test_only_the_names_that_cannot_be_drawn_are_left_out(system):
    ax = plot(solve(X, ["ripe", "ripe", "green"]))
    assert "ripe (+1)" in rendered_words(ax)
    assert ax.get_xlabel() == "x⁽¹⁾"
    assert "x⁽²⁾" in rendered_words(plot_question(solve(X, Y), ax=plt.figure().add_subplot()))
    assert "font" not in rendered_words(
        plot(solve(X.assign(重量=1), [1, 1, 0]))
    )  # it names no feature

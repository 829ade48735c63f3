"""Read figures and tables back."""

from xml.etree import ElementTree

from matplotlib.text import Text


def parts(ax, gid):
    return ax.findobj(lambda artist: artist.get_gid() == gid)


def part(ax, gid):
    (artist,) = parts(ax, gid)
    return artist


def words(ax):
    return " ".join(" ".join(text.get_text() for text in ax.findobj(Text)).split())


def rendered_words(ax):
    """Drawing the figure first warns of any letter that has no glyph."""
    ax.figure.canvas.draw()
    return words(ax)


def table(shown):
    return ElementTree.fromstring(shown._repr_html_().replace("<br>", "<br/>"))


def rows(shown):
    return [[cell.text for cell in row] for row in table(shown).iter("tr")]


def facts(shown):
    """Return what is said above a table, and then its counts or costs."""
    return [span.text for span in table(shown).iter("span")]

"""Names in running text: ours for the points, and the user's own."""

import reprlib
from collections.abc import Iterable

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
# The only built-in data with names, and the message that translates each.
SPECIES = {"Adelie": "datasets.adelie", "Chinstrap": "datasets.chinstrap"}
COLUMNS = {"flipper length (mm)": "datasets.flipper", "bill length (mm)": "datasets.bill"}


def glossary(classes: Iterable[object], features: Iterable[str] | None) -> dict[str, str]:
    """Return the message for each name in the penguins, and none for a user's own data."""
    ours = features and set(features) <= set(COLUMNS) and set(map(str, classes)) == set(SPECIES)
    return SPECIES | COLUMNS if ours else {}


def superscript(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def numbered(symbol: str, index: int) -> str:
    """Write the symbol of the point with this 0-based index: x₁ for 0."""
    return symbol + str(index + 1).translate(SUBSCRIPTS)


def coordinate(axis: int, count: int, symbol: str = "x") -> str:
    """Write one of a point's `count` coordinates, from 0: x⁽¹⁾, since x₁ is a point."""
    return symbol if count == 1 else f"{symbol}⁽{superscript(axis + 1)}⁾"


def quoted(values: Iterable[object], most: int = 8) -> str:
    """Write the first few of a user's values as Python does."""
    items = list(values)
    shown = ", ".join(map(reprlib.repr, items[:most])) or "—"
    return f"{shown}, …" if len(items) > most else shown


def shorten(name: object, limit: int = 24) -> str:
    """Put the name on one line of at most `limit` characters."""
    text = " ".join(str(name).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"

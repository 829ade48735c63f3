"""Names in running text: ours for the points, and the user's own."""

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def superscript(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def numbered(symbol: str, index: int) -> str:
    """Write the symbol of the point with this 0-based index: x₁ for 0."""
    return symbol + str(index + 1).translate(SUBSCRIPTS)


def shorten(name: object, limit: int = 24) -> str:
    """Put the name on one line of at most `limit` characters."""
    text = " ".join(str(name).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"

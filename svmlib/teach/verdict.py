"""The mark that an answer gets."""

from html import escape


class Verdict:
    """True when all that was given is right. Its text says what is wrong."""

    __slots__ = ("_right", "_text")

    def __init__(self, right: bool, text: str) -> None:
        self._right, self._text = bool(right), text

    def __bool__(self) -> bool:
        return self._right

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"{'✓' if self else '✗'} {self._text}"

    def _repr_html_(self) -> str:
        # The text keeps the page's colour and the tint is translucent, so any theme will do.
        mark, colour = ("✓", "#2e9e5b") if self else ("✗", "#e0533d")
        # The classes keep MathJax away from any dollar signs that the student typed.
        return (
            '<div class="svm-verdict tex2jax_ignore mathjax_ignore" role="status" '
            f'data-right="{str(self._right).lower()}" style="display:flex;gap:.6em;'
            "box-sizing:border-box;max-width:46em;padding:.55em .8em;line-height:1.5;"
            f'border-left:4px solid {colour};border-radius:4px;background:{colour}1f">'
            f'<b style="color:{colour}">{mark}</b>'
            '<span style="white-space:pre-line;overflow-wrap:anywhere">'
            f"{escape(self._text)}</span></div>"
        )

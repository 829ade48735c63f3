"""The mark that an answer gets."""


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
        from svmlib.view.assets import fill

        mark, colour = ("✓", "#2e9e5b") if self else ("✗", "#e0533d")
        right = str(self._right).lower()
        return str(fill("verdict", right=right, colour=colour, mark=mark, text=self._text))

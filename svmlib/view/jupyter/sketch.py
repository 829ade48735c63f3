"""An exercise's points on squared paper, with no answer drawn.

It is SVG written by hand because importing matplotlib alone would keep the student waiting.
"""

from svmlib.core.engine.arithmetic import Array
from svmlib.text.names import numbered
from svmlib.text.numbers import show
from svmlib.view.assets import STYLE, fill

UNIT = 40  # pixels


def sketch(X: Array, y: Array) -> str:
    """Draw points with whole coordinates, numbered from 1."""
    colours, points = STYLE["light"], X.astype(int)
    low, high = points.min(axis=0) - 1, points.max(axis=0) + 1
    width, height = (high - low) * UNIT + 50

    def place(a: float, b: float) -> tuple[float, float]:
        return 38 + (a - low[0]) * UNIT, 12 + (high[1] - b) * UNIT

    def text(x: float, y: float, words: str, colour: str = "muted") -> str:
        return fill("label", x=x, y=y, colour=colours[colour], text=words)

    def rule(way: str, is_axis: bool) -> str:
        return fill("rule", way=way, colour=colours["muted" if is_axis else "grid"])

    (left, bottom), (right, top) = place(*low), place(*high)
    parts = []
    for a in range(low[0], high[0] + 1):
        x = place(a, 0)[0]
        parts += [rule(f"M{x},{top}V{bottom}", a == 0), text(x, bottom + 16, show(a))]
    for b in range(low[1], high[1] + 1):
        level = place(0, b)[1]
        parts += [rule(f"M{left},{level}H{right}", b == 0), text(left - 13, level + 4, show(b))]
    for i, (point, sign) in enumerate(zip(points, y, strict=True)):
        x, level = place(*point)
        if sign > 0:
            parts.append(fill("circle", x=x, y=level, colour=colours["positive"]))
        else:
            parts.append(fill("square", x=x - 6, y=level - 6, colour=colours["negative"]))
        parts.append(text(x + 15, level - 7, numbered("x", i), "ink"))
    return fill("sketch", width=width, height=height - 14, paper=colours["paper"], parts=parts)

"""An exercise's points on squared paper, with no answer drawn.

It is SVG written by hand because importing matplotlib alone would keep the student waiting.
"""

from svmlib.core.engine.arithmetic import Array
from svmlib.text.names import numbered
from svmlib.text.numbers import show
from svmlib.view.palette import STYLE

UNIT = 40  # pixels


def sketch(X: Array, y: Array) -> str:
    """Draw points with whole coordinates, numbered from 1."""
    colours, points = STYLE["light"], X.astype(int)
    low, high = points.min(axis=0) - 1, points.max(axis=0) + 1
    width, height = (high - low) * UNIT + 50

    def place(a: float, b: float) -> tuple[float, float]:
        return 38 + (a - low[0]) * UNIT, 12 + (high[1] - b) * UNIT

    def text(x: float, y: float, words: str, colour: str = "muted") -> str:
        return f'<text x="{x}" y="{y}" fill="{colours[colour]}">{words}</text>'

    def rule(way: str, is_axis: bool) -> str:
        return f'<path d="{way}" stroke="{colours["muted" if is_axis else "grid"]}"/>'

    (left, bottom), (right, top) = place(*low), place(*high)
    parts = [f'<rect width="100%" height="100%" rx="6" fill="{colours["paper"]}"/>']
    for a in range(low[0], high[0] + 1):
        x = place(a, 0)[0]
        parts += [rule(f"M{x},{top}V{bottom}", a == 0), text(x, bottom + 16, show(a))]
    for b in range(low[1], high[1] + 1):
        level = place(0, b)[1]
        parts += [rule(f"M{left},{level}H{right}", b == 0), text(left - 13, level + 4, show(b))]
    for i, (point, sign) in enumerate(zip(points, y, strict=True)):
        x, level = place(*point)
        if sign > 0:
            parts.append(f'<circle cx="{x}" cy="{level}" r="6.5" fill="{colours["positive"]}"/>')
        else:
            square = f'x="{x - 6}" y="{level - 6}" width="12" height="12"'
            parts.append(f'<rect {square} fill="{colours["negative"]}"/>')
        parts.append(text(x + 15, level - 7, numbered("x", i), "ink"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height - 14}" '
        f'font-family="sans-serif" font-size="13" text-anchor="middle">{"".join(parts)}</svg>'
    )

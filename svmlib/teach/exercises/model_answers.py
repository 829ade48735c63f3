"""What the model answers of several topics share."""

from svmlib.core.arithmetic import Array, Number
from svmlib.teach.explain.latex import display, equals, factor, tex
from svmlib.teach.explain.step import margin_of


def each_margin(y: Array, scores: Array, b: Number) -> str:
    """Work out y·f(x) at each point."""
    rows = []
    for i, score in enumerate(scores):
        sign, margin = "" if y[i] > 0 else "-", int(y[i]) * (score + b)
        working = rf"{equals(score, b)} {sign}\left({tex(score)} + {factor(tex(b))}\right)"
        rows.append(f"{margin_of(i)} &{working} {equals(score, b, margin)} {tex(margin)}")
    return display(*rows)

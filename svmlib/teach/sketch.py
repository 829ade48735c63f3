"""A small picture beside a question or a step, as plain data for the front end to draw."""

from collections.abc import Iterable
from typing import Any

from svmlib.core.arithmetic import Array, Number

Sketch = dict[str, Any]


def sketch(
    X: Array,
    y: Array,
    *,
    roles: Array | None = None,
    w: Array | None = None,
    b: Number = 0,
    marked: Iterable[int] = (),
) -> Sketch | None:
    """Describe the points, with their role codes, a line and its margins, and points to ring.

    Return None if there are more than two features.
    """
    if X.shape[1] > 2:
        return None
    return {
        "X": X.astype(float).tolist(),
        "y": y.astype(int).tolist(),
        "roles": None if roles is None else roles.tolist(),
        "line": None if w is None else {"w": w.astype(float).tolist(), "b": float(b)},
        "marked": [int(i) for i in marked],
    }

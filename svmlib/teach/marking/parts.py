"""The kinds of answer."""

from svmlib.teach.marking.widths import OVER_NORM

SYMBOLS = {"alpha": "α", "w": "w", "b": "b", "slack": "ξ"}
PARTS = (*SYMBOLS, "roles", "support", *OVER_NORM, "b_interval")  # the keywords of `check`

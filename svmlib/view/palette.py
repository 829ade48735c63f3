"""The colours and marks that the figures and the explorer share."""

import json
from importlib.resources import files
from typing import Any

STYLE: dict[str, Any] = json.loads((files(__package__) / "style.json").read_text("utf-8"))

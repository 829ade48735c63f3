"""The files beside the code: what it shares with the front end, the bundles, and the markup."""

import json
import tomllib
from html import escape
from importlib.resources import files
from typing import Any


def asset(name: str) -> str:
    return (files(__package__) / name).read_text("utf-8")


STYLE: dict[str, Any] = json.loads(asset("style.json"))  # colours and marks
SHARED: dict[str, Any] = json.loads(asset("shared.json"))  # see tools/build_shared.py
TEMPLATES: dict[str, str] = tomllib.loads(asset("markup.toml"))


class Markup(str):
    """HTML, as opposed to text that must be escaped."""


def fill(template: str, /, **values: object) -> Markup:
    """Fill a template of markup.toml. Text is escaped, and a list is written item by item."""
    return Markup(TEMPLATES[template].format(**{k: as_html(v) for k, v in values.items()}))


def as_html(value: object) -> str:
    if isinstance(value, list):
        return "".join(map(as_html, value))
    return value if isinstance(value, Markup) else escape(str(value))

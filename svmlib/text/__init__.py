"""Everything that svmlib says, in English and Chinese.

Each language is a folder of TOML tables. The key "core.no_points" is `no_points` in core.toml.
A long table comes in parts, such as explorer.captions.toml.
"""

import tomllib
from functools import cache
from importlib.resources import files

LANGUAGES = ("en", "zh")
_language = "en"


def set_language(language: str) -> None:
    """Choose "en" or "zh" for all that is shown from now on, error messages included."""
    global _language
    if language not in LANGUAGES:
        raise ValueError(say("core.unknown_language", language=repr(language)))
    _language = language


def current_language() -> str:
    return _language


@cache
def table(name: str, language: str) -> dict[str, str]:
    folder = sorted((files(__name__) / language).iterdir(), key=str)
    parts = [part.read_text("utf-8") for part in folder if part.name.startswith(f"{name}.")]
    return tomllib.loads("\n".join(parts))


def say(key: str, /, **values: object) -> str:
    """Return a message in the current language, with its {placeholders} filled in."""
    name, entry = key.split(".")
    return table(name, _language)[entry].format(**values)

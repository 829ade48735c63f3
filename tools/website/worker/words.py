"""What the site says beyond svmlib's own text, from en.toml and zh.toml."""

import tomllib
from functools import cache
from importlib.resources import files

from svmlib.text import current_language


@cache
def words(language: str) -> dict[str, str]:
    return tomllib.loads((files(__package__) / f"{language}.toml").read_text("utf-8"))


def word(key: str, /, **values: object) -> str:
    return words(current_language())[key].format(**values)

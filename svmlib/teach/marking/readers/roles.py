"""Read the role of each point, in order or by the points' names."""

import re
from functools import cache
from itertools import groupby

from svmlib.core.roles import Role
from svmlib.teach.marking.readers.entries import by_number, entries_of
from svmlib.text import LANGUAGES, say, table
from svmlib.text.names import shorten
from svmlib.text.numbers.terms import BadNumber
from svmlib.text.numbers.tokens import plain

SV = "sv"  # a role that says only α > 0
NON_MARGIN = re.compile(r"non[ _-]?margin[ _-]?s|非边界支持")  # α = C in some papers
PLACES = ("on_margin", "inside", "on_boundary", "misclassified")  # what our tables add to a role


@cache
def spellings() -> dict[str, str]:
    return {
        spelling: role
        for language in LANGUAGES
        for role in (*Role, SV)
        for spelling in table("check", language)[f"spellings_{role}"].split()
    }


@cache
def words() -> re.Pattern[str]:
    places = [table("explain", language)[key] for language in LANGUAGES for key in PLACES]
    remarks = "|".join(re.escape(plain(place.format(role=""))) for place in places)
    names = "|".join("[ _-]?".join(word) for word in sorted(spellings(), key=len, reverse=True))
    return re.compile(
        rf"{remarks}|none\b|无|and\b|[和○◒●=:&]|(?P<gap>[,;.()\[\]{{}}])|(?P<role>{names})s?(?![a-z])"
        r"|(?:x|point ?|α)_?\{?(?P<point>\d{1,9})\}?|(?P<other>[^\s,;]+)"
    )


def read_roles(name: str, value: object, count: int) -> list[str]:
    """Read `count` roles: `Role`s, their values, or their names in any language."""
    text = plain(";".join(map(str, entries_of(name, value, count))))
    if NON_MARGIN.search(text):
        raise BadNumber("typed.non_margin")
    found = [match for match in words().finditer(text) if match.lastgroup]
    for match in found:
        if match["other"]:
            raise BadNumber("typed.not_a_role", text=shorten(match[0]))
    if any(match["point"] for match in found):
        return by_names([match for match in found if not match["gap"]], count)
    entries = [list(run) for is_gap, run in groupby(found, lambda m: bool(m["gap"])) if not is_gap]
    for entry in entries:
        # Names hold spaces, so spaces part them only where nothing else does.
        if len(entry) > 1 and len(entries) > 1:
            raise BadNumber(
                "typed.not_a_role", text=shorten(text[entry[0].start() : entry[-1].end()])
            )
    roles = [role_of(match) for entry in entries for match in entry]
    if len(roles) != count:
        raise BadNumber("typed.count_roles", found=len(roles), count=count)
    return roles


def role_of(match: re.Match[str]) -> str:
    return spellings()[re.sub("[ _-]", "", match["role"])]


def by_names(found: list[re.Match[str]], count: int) -> list[str]:
    """Each role has its points after it, or else each has them before it."""
    placed, role = [], ""
    for match in found if found[0]["role"] else found[::-1]:
        if match["role"]:
            role = role_of(match)
        elif role:
            placed.append((int(match["point"]), role))
    return by_number(placed, count)


def as_words(roles: dict[int, str]) -> str:
    names = (say("check.sv" if role == SV else f"core.{role}") for role in roles.values())
    return say("check.list_comma").join(names)

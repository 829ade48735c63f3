"""Read the role of each point."""

import re

from svmlib.core.roles import Role
from svmlib.teach.marking.readers.entries import Unreadable, bare_text, entries_of, require_count
from svmlib.text import LANGUAGES, say, table
from svmlib.text.names import shorten

SV = "sv"  # a role that says only α > 0
NON_MARGIN = re.compile(r"non[ _-]?margin[ _-]?s|非边界支持")  # α = C in some papers


def read_roles(name: str, value: object, count: int) -> list[str]:
    """Read `count` roles: `Role`s, their values, or their names in any language."""
    known = {
        spelling: role
        for language in LANGUAGES
        for role in (*Role, SV)
        for spelling in table("check", language)[f"spellings_{role}"].split()
    }
    names = "|".join("[ _-]?".join(word) for word in sorted(known, key=len, reverse=True))
    entries: list[str] = []
    for item in entries_of(name, value, count):
        text = bare_text(name, item, count, len(entries))
        entries += filter(None, map(str.strip, re.split(r"[,;.()\[\]{}]| {2}", text)))
    roles: list[str] = []
    for entry in entries:
        if NON_MARGIN.search(entry):
            raise Unreadable(say("check.non_margin"))
        found = re.findall(rf"({names})s?(?![a-z])|(\S+)", entry)
        for role, other in found:
            # Names hold spaces, so spaces part them only where nothing else does.
            if other or (len(found) > 1 and len(entries) > 1):
                raise Unreadable(say("check.not_a_role", text=shorten(other or entry)))
            roles.append(known[re.sub("[ _-]", "", role)])
    require_count(name, len(roles), count, "roles")
    return roles

"""The code asks for every message, and for no other."""

from itertools import permutations, product

import pytest

from svmlib import Role, datasets, text
from svmlib.teach.exercises.topics import TOPICS
from svmlib.view.assets import SHARED
from svmlib.view.jupyter.uploader import ADVICE
from tests.text.asked import TABLES, is_spelled_out, javascript_keys, python_keys

ROLES = [role.value for role in Role]
CHANGES = [f"{before}_to_{after}" for before, after in permutations(ROLES, 2)]
EVENTS = ["reaches", "non_sv", "noise_sv"]
PANELS = [name for name in SHARED["panels"] if name not in ("ghost", "hulls", "guess")]

# Each key that the code builds at run time, with all that can fill its {}.
# Use the code's own list where it has one. Words typed here must be in the code too.
BUILT = {
    "check.alpha_kkt_{}": ROLES,
    "check.roles_{}": [*ROLES, "sv"],
    "check.roles_alpha_{}": [*ROLES, "sv"],
    "core.{}": ROLES,
    "core.bad_{}": "gamma coef0",
    "exercise.ask_{}": TOPICS,
    "exercise.c_{}": "early late not_positive",
    "exercise.event_{}": EVENTS,
    "exercise.hint_event_{}": EVENTS,
    "exercise.label_{}": {name for t in TOPICS.values() for name in t.asks + t.own_answers},
    "exercise.topic_{}": TOPICS,
    "explorer.{}": """play pause limit hinge_limit guess_end guess_width card_outside
        card_touching card_margin_sv card_on_margin card_inside card_on_boundary
        card_misclassified card_b said_added said_deleted""",
    "explorer.{}_{}": [
        *product(["reaches", "sits", "brief", *CHANGES], ["one", "many"]),
        ("steady", "one"),
        *product(["mouse", "touch"], ["select", "edit", "handle"]),
    ],
    "explorer.{}_key": PANELS,
    "explorer.{}_rule": ROLES,
    "explorer.{}_title": PANELS,
    "explorer.kernel_{}": ["linear", "rbf", "polynomial"],
    "explorer.set_{}": datasets.names(),
    "read.{}": ADVICE,
    "site.{}": """menu contents theme own_data link_data gamma degree coef0 work_it mark_it
        explore_it""",
    "site.kernel_{}": "Linear RBF Polynomial",
    "upload.{}": "choose_file paste_here use_pasted label first_class second_class pick_classes "
    "not_a_label no_answer offline " + " ".join(ADVICE),
}
# These are read from a table, without `say`.
LOOKED_UP = {
    "explorer.noscript",
    *(f"explorer.{name}" for name in SHARED["panels"]),  # the buttons under More
    "site.site_title",
    "site.needs_script",
    *(f"check.spellings_{role}" for role in [*ROLES, "sv"]),
}

FOUND = python_keys() | javascript_keys()
KNOWN = {f"{name}.{key}" for name in TABLES for key in text.table(name, "en")}


def asked_for():
    keys = {key for key in FOUND if "{}" not in key} | LOOKED_UP
    for key, fillings in BUILT.items():
        for filling in fillings.split() if isinstance(fillings, str) else fillings:
            keys.add(key.format(*filling) if isinstance(filling, tuple) else key.format(filling))
    return keys


def test_every_key_built_at_run_time_is_listed_here():
    assert {key for key in FOUND if "{}" in key} == set(BUILT)


@pytest.mark.parametrize("key", [key for key in BUILT if isinstance(BUILT[key], str)])
def test_the_words_listed_here_are_still_in_the_code(key):
    assert [word for word in BUILT[key].split() if not is_spelled_out(word)] == []


def test_no_message_is_missing():
    assert sorted(asked_for() - KNOWN) == []


def test_no_message_is_unused():
    assert sorted(KNOWN - asked_for()) == []

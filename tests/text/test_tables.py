"""English and Chinese say the same things."""

from string import Formatter

import pytest

from svmlib import text
from tests.text.asked import TABLES


def placeholders(name, language):
    return {
        key: {field for _, field, _, _ in Formatter().parse(message) if field is not None}
        for key, message in text.table(name, language).items()
    }


@pytest.mark.parametrize("name", TABLES)
def test_both_languages_have_the_same_keys_and_placeholders(name):
    assert placeholders(name, "zh") == placeholders(name, "en")


def test_messages_follow_the_language():
    text.set_language("zh")
    with pytest.raises(ValueError, match=r"[\u4e00-\u9fff]"):
        text.set_language("fr")


def test_an_unknown_language_is_named_and_changes_nothing():
    with pytest.raises(ValueError, match="'fr'"):
        text.set_language("fr")
    assert text.current_language() == "en"

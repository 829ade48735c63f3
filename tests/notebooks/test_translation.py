"""The claims' tests prove the English numbers, so the Chinese must give the same ones."""

import re

import pytest

from tools.build_notebooks import MEDIA, editions, sources


def numbers(text):
    plain = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)  # 5,000
    plain = re.sub(r"Step \d", "", plain)  # 第三步
    return set(re.findall(r"−?\d+(?:[./]\d+)?", plain))


@pytest.mark.parametrize("medium", MEDIA)
@pytest.mark.parametrize("source", sources(), ids=lambda source: source.stem)
def test_each_chinese_cell_has_every_number_of_the_english(source, medium):
    # Not the converse: Chinese has "ξ > 0" for "with slack", and "10 倍" for "ten times".
    lesson = editions(source, medium)
    for english, chinese in zip(lesson["en"].cells, lesson["zh"].cells, strict=True):
        assert numbers(english.source) <= numbers(chinese.source), chinese.source

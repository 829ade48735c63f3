"""The shape that every lesson has: Predict, Try, picture, Why."""

import re
from itertools import pairwise

import nbformat
import pytest

from svmlib.text import LANGUAGES
from tools.build_notebooks import MEDIA, editions, sources, target

each_lesson = pytest.mark.parametrize("source", sources(), ids=lambda source: source.stem)
EXPLORER_WORDS = r"[Ss]et C\b|C box|slider|[Ss]elect |[Dd]rag |right of play|\*\*(Standardise|›)"


@pytest.mark.parametrize("medium", MEDIA)
@each_lesson
def test_an_explorer_stands_between_its_try_and_its_why(source, medium):
    for lesson in editions(source, medium).values():
        cells = [cell.source for cell in lesson.cells]
        for k, cell in enumerate(cells):
            if "explore(" in cell and (source.stem, k) != ("01_tour", 1):
                assert "svm-try" in cells[k - 1].splitlines()[-1]
                assert re.match("<details.*(Why|为什么)", cells[k + 1])


@each_lesson
def test_a_try_that_uses_an_explorer_has_its_own(source):
    cells = [cell.source for cell in editions(source)["en"].cells]
    for text, following in pairwise([*cells, ""]):
        for step in re.findall(r".*svm-try.*", text):
            if re.search(EXPLORER_WORDS, step):
                assert text.endswith(step)
                assert "explore(" in following


@each_lesson
def test_only_a_try_or_a_why_speaks_of_what_a_saved_picture_lacks(source):
    for cell in editions(source)["en"].cells:
        text = re.sub(r"(?s)<details.*?</details>|<span class=.svm-try.*?</span>", "", cell.source)
        assert not re.search(r"\b(panels?|bars?|card|caption|row of)\b", text)


@each_lesson
def test_times_are_ranges(source):
    text = source.read_text("utf-8")
    times = re.findall(r"(\d+)(?:–(\d+))? (?:minutes|分钟)", text)
    assert times
    assert all(high and int(low) < int(high) for low, high in times)


@pytest.mark.parametrize("language", LANGUAGES)
@each_lesson
def test_no_saved_picture_is_repeated(source, language):
    cells = nbformat.read(target(source, language), 4).cells
    outputs = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    pictures = [output["image/png"] for output in outputs if "image/png" in output]
    assert len(set(pictures)) == len(pictures)

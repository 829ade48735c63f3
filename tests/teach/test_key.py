"""A printed key must be marked right, and must say when another answer would be."""

import pytest

from svmlib import datasets, exercise, set_language
from svmlib.teach.exercises.topics import TOPICS


@pytest.mark.parametrize("topic", TOPICS)
def test_the_key_is_marked_right(topic):
    for seed in range(8):
        set_language("zh" if seed % 2 else "en")
        task = exercise(seed, topic=topic)
        assert task.check(**task.answers).score == 1, seed


def test_the_key_of_textbook_problems():
    X, y = datasets.load("li_hang_7_1")
    hard = exercise(X=X, y=y, C="inf").key
    assert hard == ["α: (1/4, 0, 1/4)", "w: (1/2, 1/2)", "b: −2"]
    assert exercise(X=X, y=y, C="1/10").key[-1] == "Any b from −2/5 to −1/5 is optimal."
    X, y = datasets.load("square")
    assert exercise(X=X, y=y, C=1).key[-1] == "Other α are optimal too."

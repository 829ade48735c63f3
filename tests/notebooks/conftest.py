"""Tie each test in test_claims_NN.py to the words of lesson NN that it proves.

    @pytest.mark.says("grows from 0.40 to 3.47")

Each quotation must be in exactly one line of the English. "…" skips words within the line.
test_translation.py holds the Chinese to the same numbers.
"""

import re
from functools import cache

import pytest

from tools.build_notebooks import NOTEBOOKS, editions


@cache
def lines(number):
    (source,) = NOTEBOOKS.glob(f"source/{number}_*.md")
    return "\n".join(cell.source for cell in editions(source)["en"].cells).splitlines()


def pattern(quotation):
    # A quoted 3.4 must not be found in 3.47, 13.4 or −3.4.
    parts = (rf"(?<![\d−/])(?<!\d\.){re.escape(part)}(?![./]?\d)" for part in quotation.split("…"))
    return ".*".join(parts)


@pytest.fixture(autouse=True)
def the_lesson_says_so(request):
    if lesson := re.fullmatch(r"test_claims_(\d+)", request.path.stem):
        marks = list(request.node.iter_markers("says"))
        assert marks, "quote the lesson: @pytest.mark.says(words)"
        for mark in marks:
            (quotation,) = mark.args
            found = sum(bool(re.search(pattern(quotation), line)) for line in lines(lesson[1]))
            assert found == 1, f"{found} lines of the lesson say: {quotation}"

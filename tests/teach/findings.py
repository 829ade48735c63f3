"""Run marking as far as the judge, so that a test can read records in place of sentences."""

from svmlib.teach.marking.check import TOLERANCE
from svmlib.teach.marking.judge import judge
from svmlib.teach.marking.read import read_answers


def findings_on(solution, tolerance=TOLERANCE, **given):
    answers, unreadable = read_answers(solution, given)
    assert unreadable == {}
    return judge(solution, answers, tolerance)


def reasons_against(findings):
    """Yield the name of the wrong part with each of its reasons."""
    for name, judgement in findings.judgements.items():
        if not judgement.right:
            yield from ((name, reason) for reason in judgement.reasons)

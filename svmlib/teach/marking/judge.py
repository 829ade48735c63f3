"""The second stage: fit one optimum to the parts in turn, and diagnose each that fails."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.solution import Solution
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.readers.numbers import Typed, within
from svmlib.teach.marking.rules.optima import Optima
from svmlib.teach.marking.rules.records import Attempt, Reason, lack_of_digits

WIDER_TOLERANCES = (1e-6, 1e-5, 1e-4, 2e-4, 5e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05)


class Judgement(NamedTuple):
    """The mark of one part."""

    right: bool
    reasons: list[Reason]  # why it is wrong; or remarks, if it is right


class Findings(NamedTuple):
    """All that the judge has to say."""

    solution: Solution
    answers: dict[str, Any]  # each number with the range that it was taken to stand for
    judgements: dict[str, Judgement]
    optimum: dict[str, Array]  # the values of an optimum that fits the right parts


def judge(
    solution: Solution, answers: dict[str, Any], tolerance: float, alpha_known: bool = False
) -> Findings:
    """Judge what `read_answers` gave. `alpha_known` says that the question gave α."""
    attempt, judgements = attempt_within(tolerance, Optima(solution), answers), {}
    if alpha_known:
        attempt.optimum["alpha"] = solution.alpha
    for name in answers:
        if accepted := PARTS[name].fit(attempt):
            attempt.accept(name, accepted)
            judgements[name] = Judgement(True, list(accepted.remarks))
        else:
            with np.errstate(over="ignore", invalid="ignore"):  # a wild answer may overflow floats
                judgements[name] = judge_misfit(attempt, name, tolerance)
        attempt.marks[name] = judgements[name].right
    return Findings(solution, attempt.answers, judgements, attempt.optimum)


def judge_misfit(attempt: Attempt, name: str, tolerance: float) -> Judgement:
    """No optimum fits this part, but it may still follow from the parts before it."""
    part = PARTS[name]
    sources = part.follows(attempt)
    if slips := [source for source in sources if not attempt.marks[source]]:
        return Judgement(False, [Reason("check.follows", earlier=slips[0])])
    if sources:
        return Judgement(True, [Reason("check.carries_rounding", earlier=sources[0])])
    if reasons := near_miss(attempt, name, tolerance):
        return Judgement(False, reasons)
    reasons = part.diagnose(attempt)
    if slips := [source for source in part.rests_on if attempt.marks.get(source) is False]:
        reasons.append(Reason("check.not_from_yours", earlier=slips[0]))
    return Judgement(False, reasons)


def attempt_within(tolerance: float, optima: Optima, answers: dict[str, Any]) -> Attempt:
    """Start an attempt in which a program's floats may be off by the tolerance."""
    widened = dict(answers)
    for name, answer in answers.items():
        if PARTS[name].is_numbers:
            widened[name] = within(answer, tolerance, PARTS[name].least_size(optima.solution))
    return Attempt(optima, widened)


def near_miss(attempt: Attempt, name: str, tolerance: float) -> list[Reason]:
    """If the wrong part lacks only precision, say so."""
    if not PARTS[name].is_numbers:
        return []
    numbers = attempt.answers[name]
    if any(number.computed for number in numbers):
        enough = enough_tolerance(attempt, name, tolerance)
        if enough is not None:
            return [Reason("check.near", numbers={"enough": enough, "tolerance": tolerance})]

    def would_fit(wider: list[Typed]) -> bool:
        return bool(PARTS[name].fit(replace(attempt, answers=attempt.answers | {name: wider})))

    return lack_of_digits(numbers, would_fit)


def enough_tolerance(attempt: Attempt, name: str, tolerance: float) -> float | None:
    """Return the least tolerance that passes this part, and all else that the widest passes."""

    def passing(wider: float) -> set[str]:
        retry = attempt_within(wider, attempt.optima, attempt.answers)
        for part in retry.answers:
            if accepted := PARTS[part].fit(retry):
                retry.accept(part, accepted)
        return retry.fitted

    most = passing(WIDER_TOLERANCES[-1])
    if name not in most:
        return None
    return next(wider for wider in WIDER_TOLERANCES if wider > tolerance and passing(wider) == most)

"""The second stage: fit one optimum to the parts in turn, and diagnose the first that fails."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.solution import Solution
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.readers.numbers import within
from svmlib.teach.marking.rules.optima import Optima
from svmlib.teach.marking.rules.records import Attempt, Reason, rounded_too_far

WIDER_TOLERANCES = (1e-6, 1e-5, 1e-4, 2e-4, 5e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05)


class Judgement(NamedTuple):
    """The mark of one part."""

    right: bool
    reasons: list[Reason]  # why it is wrong; or remarks, if it is right


class Findings(NamedTuple):
    """All that the judge has to say."""

    solution: Solution
    answers: dict[str, Any]  # each number with the range that it was taken to stand for
    judgements: dict[str, Judgement]  # of the parts up to the first wrong one
    optimum: dict[str, Array]  # the values of an optimum that fits the right parts

    @property
    def all_right(self) -> bool:
        return all(judgement.right for judgement in self.judgements.values())


def judge(
    solution: Solution, answers: dict[str, Any], tolerance: float, alpha_known: bool = False
) -> Findings:
    """Judge what `read_answers` gave. `alpha_known` says that the question gave α."""
    attempt = attempt_within(tolerance, Optima(solution), answers)
    if alpha_known:
        attempt.optimum["alpha"] = solution.alpha
    wrong = fit_in_order(attempt)
    judgements = {name: Judgement(True, remarks) for name, remarks in attempt.right.items()}
    if wrong:
        with np.errstate(over="ignore", invalid="ignore"):  # a wild answer may overflow floats
            reasons = near_miss(attempt, wrong, tolerance) or PARTS[wrong].diagnose(attempt)
        judgements[wrong] = Judgement(False, reasons)
    return Findings(solution, attempt.answers, judgements, attempt.optimum)


def attempt_within(tolerance: float, optima: Optima, answers: dict[str, Any]) -> Attempt:
    """Start an attempt in which a program's floats may be off by the tolerance."""
    widened = dict(answers)
    for name, answer in answers.items():
        if PARTS[name].is_numbers:
            widened[name] = within(answer, tolerance, PARTS[name].least_size(optima.solution))
    return Attempt(optima, widened)


def fit_in_order(attempt: Attempt) -> str | None:
    """Accept each part that fits an optimum with those before it. Name the first that does not."""
    for name in attempt.answers:
        accepted = PARTS[name].fit(attempt)
        if accepted is None:
            return name
        attempt.accept(name, accepted)
    return None


def near_miss(attempt: Attempt, name: str, tolerance: float) -> list[Reason]:
    """If the wrong part lacks only precision, say so."""
    if not PARTS[name].is_numbers:
        return []
    numbers = attempt.answers[name]
    if any(number.computed for number in numbers):
        enough = enough_tolerance(attempt, name, tolerance)
        if enough is not None:
            return [Reason("check.near", numbers={"enough": enough, "tolerance": tolerance})]
    loose = [number.loosened() for number in numbers]
    if loose == numbers:
        return []
    lenient = replace(attempt, answers=attempt.answers | {name: loose})
    return [] if PARTS[name].fit(lenient) is None else rounded_too_far(numbers)


def enough_tolerance(attempt: Attempt, name: str, tolerance: float) -> float | None:
    """Return the least tolerance that passes this part, and all else that the widest passes."""

    def passing(wider: float) -> set[str]:
        retry = attempt_within(wider, attempt.optima, attempt.answers)
        fit_in_order(retry)
        return set(retry.right)

    most = passing(WIDER_TOLERANCES[-1])
    if name not in most:
        return None
    return next(wider for wider in WIDER_TOLERANCES if wider > tolerance and passing(wider) == most)

"""The interval of b is right if both its ends are."""

from svmlib.teach.marking.readers.numbers import Typed
from svmlib.teach.marking.rules.b import most_broken_point
from svmlib.teach.marking.rules.optima import Optima
from svmlib.teach.marking.rules.records import Accepted, Attempt, Quantity, Reason, lack_of_digits


def fit(attempt: Attempt, name: str = "b_interval") -> Accepted | None:
    if diagnose(attempt, name):
        return None
    low, high = map(Quantity, attempt.optima.solution.b_interval)
    return Accepted(remarks=[Reason("check.interval_right", numbers={"low": low, "high": high})])


def diagnose(attempt: Attempt, name: str = "b_interval") -> list[Reason]:
    lower, upper = attempt.answers[name]
    if lower.low > upper.high:
        return [Reason("check.interval_reversed")]
    of_lower = diagnose_end(attempt.optima, lower, is_lower=True)
    of_upper = diagnose_end(attempt.optima, upper, is_lower=False)
    return of_lower + [reason for reason in of_upper if reason not in of_lower]


def diagnose_end(optima: Optima, end: Typed, is_lower: bool) -> list[Reason]:
    s, b = optima.solution, optima.ranges("b", [end])
    low, high = s.b_interval
    own, other = (low, high) if is_lower else (high, low)
    if b.holds(own):
        return []
    if b.holds(other):
        key = "check.interval_upper" if is_lower else "check.interval_lower"
        return [Reason(key, numbers={"b": end})]
    if reasons := lack_of_digits([end], lambda wider: wider[0].fits(own)):
        return reasons
    if optima.intercepts(b):
        return [Reason("check.interval_short", numbers={"b": end})]
    i = most_broken_point(optima, b.value[0], s.alpha)
    return [Reason("check.interval_outside", i, numbers={"b": end})]

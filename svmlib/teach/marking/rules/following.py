"""Whether a part follows from the student's own earlier parts, taken at their face value.

Each function returns the names of the parts that it follows from, or none if it does not follow.
"""

import math

import numpy as np

from svmlib.core import formulas
from svmlib.core.arithmetic import Array
from svmlib.core.roles import Role
from svmlib.teach.marking.rules import line
from svmlib.teach.marking.rules.alpha import scores_from
from svmlib.teach.marking.rules.optima import Ranges, agrees, mapped_points, role_within
from svmlib.teach.marking.rules.records import Attempt
from svmlib.teach.marking.rules.widths import OVER_NORM, stands_for

Sources = list[str]


def own(attempt: Attempt, name: str) -> Array | None:
    """Return the numbers given for α, w, b or ξ. An interval is no one b."""
    if name not in attempt.ranges or (name == "b" and len(attempt.answers["b"]) > 1):
        return None
    return attempt.ranges[name].value


def own_scores(attempt: Attempt) -> tuple[Array, Sources]:
    """Return each w·xᵢ from the student's w, or else from their α, or else from the optimum."""
    s = attempt.optima.solution
    if (w := own(attempt, "w")) is not None:
        return mapped_points(s) @ w, ["w"]
    if (alpha := own(attempt, "alpha")) is not None:
        return scores_from(s, alpha), ["alpha"]
    return s.scores, []


def own_roles(attempt: Attempt) -> tuple[list[Role], Sources]:
    """Read the roles from the student's α if it is wrong, and otherwise from an optimal one."""
    s, is_wrong = attempt.optima.solution, attempt.marks.get("alpha") is False
    if not is_wrong:
        return [role_within(a, a, s.C) for a in attempt.optimum.get("alpha", s.alpha)], []
    alpha = attempt.ranges["alpha"]
    return [role_within(*ends, s.C) for ends in zip(alpha.low, alpha.high, strict=True)], ["alpha"]


def matches(attempt: Attempt, ranges: Ranges, values: Array, true: Array, sources: Sources) -> bool:
    """After right parts, an entry may also have its true value, as the ξ = 0 of a margin SV has."""
    are_right = all(attempt.marks[name] for name in sources)
    return bool((ranges.holds(values) | (ranges.holds(true) & are_right)).all())


def w(attempt: Attempt) -> Sources:
    s, alpha = attempt.optima.solution, own(attempt, "alpha")
    if alpha is None:
        return []
    summed = formulas.weight_vector(mapped_points(s), s.y, alpha)
    return ["alpha"] if matches(attempt, attempt.ranges["w"], summed, s.weights, ["alpha"]) else []


def b(attempt: Attempt, name: str = "b") -> Sources:
    """b comes from one margin SV, or is their mean. With none, it lies between the bounds."""
    s, given = attempt.optima.solution, attempt.optima.ranges("b", attempt.answers[name])
    if name == "b" and is_rescaled(attempt):
        return ["w"]
    (scores, of_scores), (roles, of_roles) = own_scores(attempt), own_roles(attempt)
    edge = formulas.edges(s.y, scores)
    on_margin = edge[[role is Role.MARGIN_SV for role in roles]]
    if len(on_margin):
        follows = (
            len(given.value) == 1 and given.holds(np.append(on_margin, on_margin.mean())).any()
        )
    else:
        at_c = np.array([role is Role.NOISE_SV for role in roles])
        floors, _ = formulas.bounds_on_b(s.y, at_c.astype(int), 1)
        low, high = edge[floors].max(initial=-math.inf), edge[~floors].min(initial=math.inf)
        if len(given.value) == 1:
            follows = max(low, given.low[0]) <= min(high, given.high[0])
        else:
            follows = given.holds(np.array([low, high])).all()
    return [*of_scores, *of_roles] if follows else []


def is_rescaled(attempt: Attempt) -> bool:
    """Are the student's w and b those of the optimum, both multiplied by one wrong number?"""
    s, w = attempt.optima.solution, own(attempt, "w")
    if w is None or attempt.marks["w"] or own(attempt, "b") is None or not s.weights.any():
        return False
    scale = (w @ s.weights) / (s.weights @ s.weights)
    scaled = {"w": scale * s.weights, "b": np.array([scale * s.b])}
    return all(attempt.ranges[name].holds(values).all() for name, values in scaled.items())


def own_margins(attempt: Attempt) -> tuple[Array, Sources]:
    s, (scores, sources), b = attempt.optima.solution, own_scores(attempt), own(attempt, "b")
    if b is None:
        return s.margins, []
    return s.y * (scores + b[0]), [*sources, "b"]


def slack(attempt: Attempt) -> Sources:
    optima, (margins, sources) = attempt.optima, own_margins(attempt)
    true = formulas.slack_of(optima.margins(attempt.optimum.get("b", [optima.solution.b])[0]))
    follows = matches(attempt, attempt.ranges["slack"], formulas.slack_of(margins), true, sources)
    return sources if follows else []


def roles(attempt: Attempt) -> Sources:
    """A role is never rounded, so only a wrong part can lead to a wrong one."""
    claimed = list(attempt.answers["roles"].values())
    from_alpha, sources = own_roles(attempt)
    if sources and all(map(agrees, claimed, from_alpha)):
        return sources
    if attempt.marks.get("slack") is False:
        s, has_slack = attempt.optima.solution, attempt.ranges["slack"].value > 0
        pairs = zip(claimed, s.roles, has_slack, s.slack > 0, strict=True)
        if all(
            agrees(claim, role) if has == should else agrees(claim, Role.NOISE_SV) == has
            for claim, role, has, should in pairs
        ):
            return ["slack"]
    return []


def support(attempt: Attempt) -> Sources:
    def follows_from(roles: list[Role]) -> bool:
        vectors = {i for i, role in enumerate(roles) if role is not Role.NON_SV}
        return bool(attempt.answers["support"].points == vectors)

    from_alpha, sources = own_roles(attempt)
    if sources and follows_from(from_alpha):
        return sources
    if attempt.marks.get("roles") is False and follows_from([*attempt.answers["roles"].values()]):
        return ["roles"]
    return []


def width(name: str, attempt: Attempt) -> Sources:
    optima, (number,) = attempt.optima, attempt.answers[name]
    margin = attempt.answers.get("margin") if name == "margin_width" else None
    if margin and stands_for(optima, number, 2 * float(margin[0].value)):
        return ["margin"]
    if (w := own(attempt, "w")) is not None:
        squared, sources = w @ w, ["w"]
    elif (alpha := own(attempt, "alpha")) is not None:
        squared, sources = (alpha * optima.solution.y) @ own_scores(attempt)[0], ["alpha"]
    else:
        return []
    if not 0 <= squared < 1e300:
        return []
    margin = formulas.margin_width(squared) / 2
    return sources if stands_for(optima, number, OVER_NORM[name] * margin) else []


def equation(attempt: Attempt) -> Sources:
    s, w, b = attempt.optima.solution, own(attempt, "w"), own(attempt, "b")
    if not attempt.answers["line"] or b is None:
        return []
    follows = line.is_line(attempt, s.weights if w is None else w, b[0], b[0])
    return ([] if w is None else ["w"]) + ["b"] if follows else []

"""Say which condition a wrong answer breaks, and which usual slip would explain it.

A message quotes only the problem and what follows from the student's own numbers.
"""

import math
from collections.abc import Mapping
from fractions import Fraction

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.kernels import gram
from svmlib.core.solution import Role, Solution
from svmlib.teach.optima import Box, Optima
from svmlib.text import say
from svmlib.text.numbers import show


def alpha_fault(optima: Optima, alpha: Box) -> str:
    s = optima.solution
    if i := first(alpha.high < 0):
        return say("check.alpha_negative", i=i)
    radius = (alpha.high - alpha.low) / 2
    if abs(balance := alpha.value @ s.y) > radius.sum():
        return say("check.alpha_unbalanced", total=quote(balance, alpha))
    if i := first(alpha.low > s.C):
        return say("check.alpha_above_c", i=i, C=quote(s.C))
    if alpha.holds(0).all():
        return say("check.alpha_zero")

    # The b that puts each point on its margin, under this α, and how far rounding may move it.
    edge = s.y - scores(s, alpha.value * s.y)
    doubt = scores(s, radius, absolute=True)
    # αᵢ < C  ⇒  yᵢf(xᵢ) ≥ 1        αᵢ > 0  ⇒  yᵢf(xᵢ) ≤ 1
    not_inside, not_outside = alpha.high < s.C, alpha.low > 0
    if j := first(not_inside & not_outside):
        margins = 1 + s.y * (edge[j - 1] - edge)
        missed = np.abs(margins - 1) > doubt + doubt[j - 1]
        if i := first(missed & np.where(margins < 1, not_inside, not_outside)):
            role = role_of(alpha, i - 1, s.C)
            found = quote(margins[i - 1], alpha)
            return say(f"check.alpha_kkt_{role}", i=i, j=j, found=found, between=between(s))
    floors = np.where(np.where(s.y > 0, not_inside, not_outside), edge - doubt, -math.inf)
    ceilings = np.where(np.where(s.y > 0, not_outside, not_inside), edge + doubt, math.inf)
    if floors.max() > ceilings.min():
        i, j = int(floors.argmax()), int(ceilings.argmin())
        low, high = quote(edge[i], alpha), quote(edge[j], alpha)
        return say("check.alpha_no_b", i=i + 1, j=j + 1, low=low, high=high)
    return say("check.alpha_near")


def w_fault(optima: Optima, w: Box, alpha: Box | None, b: Box | None) -> str:
    """Explain a wrong w. Any α that comes with it is right."""
    s = optima.solution
    assert s.w is not None
    if b is not None:
        for end in (*s.b_interval, s.b):
            line = Box(*map(np.concatenate, zip(w, b, strict=True)))
            if sign := multiple(line, np.append(s.w, end)) * any(s.w):
                return say("check.w_scale" if sign > 0 else "check.w_reversed")
    if sign := multiple(w, s.w):
        return say("check.w_length" if sign > 0 else "check.w_reversed")
    if alpha is not None:
        broken = say("check.w_not_sum", k=first(~w.holds(s.w)))
        return join(broken, *[say("check.w_without_y")] * int(w.holds(s.alpha @ s.X).all()))
    if s.C < math.inf:
        return say("check.w_not_least")
    doubt = np.abs(s.X) @ (w.high - w.low) / 2
    edge = s.y - s.X @ w.value
    floors = np.where(s.y > 0, edge - doubt, -math.inf)
    ceilings = np.where(s.y < 0, edge + doubt, math.inf)
    if b is not None and (i := first((floors > b.high[0]) | (ceilings < b.low[0]))):
        found = 1 + s.y[i - 1] * (b.value[0] - edge[i - 1])
        return say("check.w_infeasible", i=i, found=quote(found, w, b))
    if floors.max() > ceilings.min():
        i, j = sorted([int(floors.argmax()) + 1, int(ceilings.argmin()) + 1])
        return say("check.w_no_b", i=i, j=j)
    return say("check.w_not_widest")


def b_fault(optima: Optima, b: Box) -> str:
    s = optima.solution
    roles, too_low = np.array(s.roles, dtype=object), b.high[0] < s.b_interval[0]
    edge = s.b + s.y * (1 - s._margins)  # the b that puts each point on its margin
    passed = edge > b.high[0] if too_low else edge < b.low[0]
    inside = (s.y > 0) == too_low  # where a point ends up when b passes its edge
    i = first(passed & np.where(inside, roles != Role.NOISE_SV, roles != Role.NON_SV))
    side = "outside" if not inside[i - 1] else "inside" if s.C < math.inf else "inside_hard"
    sentences = [say(f"check.b_{side}", i=i)]
    if optima.intercepts(Box(-b.value, -b.high, -b.low)):
        sentences.append(say("check.b_sign"))
    if j := first(b.holds(edge) & (roles == Role.NOISE_SV)):
        sentences.append(say("check.b_from_noise", j=j))
    elif len(sentences) == 1 and (j := first(b.holds(edge))):
        sentences.append(say("check.b_from_non_sv", j=j, between=between(s)))
    return join(*sentences)


def slack_fault(optima: Optima, slack: Box, b: Box | None) -> str:
    """Explain a wrong ξ. Any b that comes with it is right."""
    s, allowed = optima.solution, optima.intercepts(b)
    assert allowed is not None
    if i := first(slack.high < 0):
        return say("check.slack_negative", i=i)
    if s.C == math.inf:
        return say("check.slack_hard", i=first(slack.low > 0))
    floors, ceilings = optima.intercepts_by_point(slack)
    i = first((floors > allowed[1]) | (ceilings < allowed[0]))
    if not i:
        i, j = sorted([int(floors.argmax()) + 1, int(ceilings.argmin()) + 1])
        broken = say("check.slack_two_b", i=i, j=j)
    elif slack.high[i - 1] >= 1 - optima.margins(allowed[0])[i - 1]:
        broken = say("check.slack_too_large", i=i)
    else:
        broken = say("check.slack_too_small", i=i)
        if slack.holds(0)[i - 1] and optima.margins(allowed[0])[i - 1] > 0:
            broken = join(broken, say("check.slack_correct_side"))
    if b is not None and optima.intercepts(None, slack):
        return join(broken, say("check.slack_other_b"))
    if s.margin_width < math.inf:
        norm, error = type(s.b)(2 / s.margin_width), type(s.b)(1e-12)
        scaled = Box(slack.value * norm, slack.low * (norm - error), slack.high * (norm + error))
        if optima.intercepts(b, scaled):
            return join(broken, say("check.slack_distance"))
    return broken


def roles_fault(optima: Optima, roles: Mapping[int, Role], alpha: Box | None) -> str:
    """Explain wrong roles. Any α that comes with them is right."""
    s = optima.solution
    if s.C == math.inf and (i := first(np.array([r is Role.NOISE_SV for r in roles.values()]))):
        return say("check.roles_hard", i=i)
    # Some optimum shows the true roles, and fits α unless α is another optimum.
    suspects = roles if alpha is not None else [i for i in roles if roles[i] is not s.roles[i]]
    for i in suspects:
        if alpha is not None:
            low, high = alpha.low[i], alpha.high[i]
            possible = {
                Role.NON_SV: low <= 0,
                Role.MARGIN_SV: 0 < alpha.value[i] != s.C or rounded(optima, alpha, i),
                Role.NOISE_SV: high >= s.C,
            }
            if not possible[roles[i]]:
                return say(f"check.roles_alpha_{roles[i]}", i=i + 1, between=between(s))
        elif optima.alpha(None, {i: roles[i]}) is None:
            return say(f"check.roles_{roles[i]}", i=i + 1, between=between(s))
    return say("check.roles_together")


def rounded(optima: Optima, alpha: Box, i: int) -> bool:
    """Is this αᵢ a decimal that may stand for something a little less?"""
    return bool(alpha.value[i] - alpha.low[i] > 2 * optima.errors["alpha"])


def role_of(alpha: Box, i: int, C: Number) -> Role:
    if alpha.low[i] <= 0:
        return Role.NON_SV
    return Role.MARGIN_SV if alpha.high[i] < C else Role.NOISE_SV


def scores(s: Solution, u: Array, absolute: bool = False) -> Array:
    """Return Σⱼuⱼ K(xⱼ, xᵢ) for each point, or with `absolute` a bound for all smaller |u|."""
    size = np.abs if absolute else np.asarray
    if s.kernel is None:
        X = size(s.X - s.X[0]) if absolute else s.X  # a shift changes b and nothing else
        return X @ (u @ X)
    return size(gram(s.kernel, s.X, s.X)) @ u


def multiple(box: Box, x: Array) -> int:
    """Return the sign of a k ≠ 0 that puts kx in the box, or 0 if there is none."""
    if not x.any() or not box.holds(0)[x == 0].all():
        return 0
    ends = np.array([box.low, box.high])[:, x != 0] / x[x != 0]
    low, high = ends.min(axis=0).max(), ends.max(axis=0).min()
    return 0 if low > high else int(low > 0) - int(high < 0)


def first(flags: Array) -> int:
    """Return the number, counted from 1, of the first point flagged, or 0 if none is."""
    return int(flags.argmax()) + 1 if flags.any() else 0


def between(s: Solution) -> str:
    return "0 < α < C" if s.C < math.inf else "α > 0"


def quote(value: Number, *sources: Box) -> str:
    """Write a number as a fraction, unless it is a long one or came from decimals."""
    decimals = any((box.low != box.high).any() for box in sources)
    if isinstance(value, Fraction) and not decimals and short(value):
        return show(value)
    return show(float(max(-1e308, min(value, 1e308))))


def short(value: Fraction) -> bool:
    return max(abs(value.numerator), value.denominator) < 10**9


def join(*sentences: str) -> str:
    return say("check.sentence_gap").join(sentences)

"""Say which condition a wrong answer breaks, and which usual slip would explain it.

A message quotes only the problem and what follows from the student's own numbers.
"""

import math
from collections.abc import Mapping
from fractions import Fraction

import numpy as np

from svmlib.core.arithmetic import Array, Number
from svmlib.core.roles import Role
from svmlib.core.solution import Solution
from svmlib.core.solver import solve
from svmlib.teach.marking.optima import Box, Optima, agrees, places
from svmlib.teach.marking.readers.numbers import Numbers, Typed
from svmlib.teach.marking.reply import join, too_rounded
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.text.numbers.writing import show

ROOT_ERROR = 1e-12  # of ‖w‖, which is a square root and so a float even in exact mode
LONG = 10**9  # nobody writes a fraction with so large a numerator or denominator


def diagnose(
    optima: Optima, wrong: str, numbers: Numbers, roles: dict[int, str], alpha: Array | None
) -> str:
    """Say what the wrong part breaks. `alpha` is the optimal α that the student has, if any."""
    box = {name: optima.box(name, numbers[name]) for name in numbers if name in optima.errors}
    if wrong == "alpha":
        return join(alpha_fault(optima, box["alpha"]), missing_half(optima, box["alpha"]))
    if wrong == "w":
        return w_fault(optima, box["w"], alpha, box.get("b"))
    if wrong == "b":
        return b_fault(optima, box["b"], alpha)
    if wrong == "slack":
        return slack_fault(optima, box["slack"], box.get("b"))
    return roles_fault(optima, roles, box.get("alpha"))


def alpha_fault(optima: Optima, alpha: Box) -> str:
    s = optima.solution
    if i := first(alpha.high < 0):
        return say("check.alpha_negative", i=i)
    radius = (alpha.high - alpha.low) / 2
    if abs(balance := alpha.value @ s.y) > radius.sum():
        return say("check.alpha_unbalanced", total=quote(balance, alpha))
    if i := first(alpha.low > s.C):
        return say("check.alpha_above_c", i=i, C=quote(s.C, unlike=alpha.value[i - 1]))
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
            role = role_of(alpha.low[i - 1], alpha.high[i - 1], s.C)
            found = quote(margins[i - 1], alpha, unlike=1)
            return say(f"check.alpha_kkt_{role}", i=i, j=j, found=found, between=between(s))
    floors = np.where(np.where(s.y > 0, not_inside, not_outside), edge - doubt, -math.inf)
    ceilings = np.where(np.where(s.y > 0, not_outside, not_inside), edge + doubt, math.inf)
    if floors.max() > ceilings.min():
        i, j = int(floors.argmax()), int(ceilings.argmin())
        low, high = quote(edge[i], alpha, unlike=edge[j]), quote(edge[j], alpha, unlike=edge[i])
        return say("check.alpha_no_b", i=i + 1, j=j + 1, low=low, high=high)
    return say("check.alpha_near")


def missing_half(optima: Optima, alpha: Box) -> str:
    """Recognise the α of a student who left out the ½, in the primal or in the dual."""
    s, halved = optima.solution, Box(*(part / 2 for part in alpha))
    if optima.alpha(halved, {}) is not None:
        return say("check.alpha_twice")
    if optima.alpha(Box(*(part * 2 for part in alpha)), {}) is not None:
        return say("check.alpha_half")
    if optima.exact and s.C < math.inf:  # ‖w‖² + CΣξ is twice ½‖w‖² + ½CΣξ
        other = solve(s.X, s.y, s.C / 2, kernel=s.kernel, exact=True)
        if Optima(other).alpha(halved, {}) is not None:
            return say("check.alpha_without_half")
    return ""


def w_fault(optima: Optima, w: Box, alpha: Array | None, b: Box | None) -> str:
    """Explain a wrong w. `alpha` is the optimal α that the student has, if any."""
    s = optima.solution
    assert s.w is not None
    unsigned = (s.alpha if alpha is None else alpha) @ places(s)
    x = "xᵢ" if s.problem.kernel.straight else "φ(xᵢ)"
    without_y = say("check.w_without_y", x=x) if w.holds(unsigned).all() else ""
    sign = multiple(w, s.w)
    if sign < 0 and not without_y:
        return say("check.w_reversed", x=x)
    if alpha is not None:
        return join(say("check.w_not_sum", k=first(~w.holds(s.w)), x=x), without_y)
    if sign > 0 and b is not None:
        line = Box(*map(np.concatenate, zip(w, b, strict=True)))
        if any(multiple(line, np.append(s.w, end)) for end in (*s.b_interval, s.b)):
            return say("check.w_scale")
    return join(say("check.w_length") if sign > 0 else w_not_optimal(optima, w, b, x), without_y)


def w_not_optimal(optima: Optima, w: Box, b: Box | None, x: str) -> str:
    s, error = optima.solution, optima.errors["slack"]
    if s.C < math.inf:
        return say("check.w_not_least", x=x)
    edge = s.y - places(s) @ w.value
    if b is not None and (i := first((margins := 1 + s.y * (b.value - edge)) < 1 - error)):
        return say("check.w_infeasible", i=i, found=quote(margins[i - 1], w, b, unlike=1))
    floors, ceilings = np.where(s.y > 0, edge, -math.inf), np.where(s.y < 0, edge, math.inf)
    if floors.max() > ceilings.min() + error:
        i, j = sorted([int(floors.argmax()) + 1, int(ceilings.argmin()) + 1])
        return say("check.w_no_b", i=i, j=j)
    return say("check.w_not_widest")


def blocker(optima: Optima, b: Number, alpha: Array) -> tuple[int, bool]:
    """Return the point whose KKT condition this b breaks most, and whether it falls short."""
    shortfall = 1 - optima.margins(b)
    broken = np.where(shortfall > 0, alpha < optima.solution.C, alpha > 0)
    i = int((np.abs(shortfall) * broken).argmax())
    return i, shortfall[i] > 0


def interval_fault(optima: Optima, ends: list[Typed]) -> str:
    """Say what is wrong with each end of an interval of b, if anything is."""
    s, faults = optima.solution, []
    if ends[0].low > ends[1].high:
        return say("check.interval_reversed")
    for k, typed in enumerate(ends):
        own, other = s.b_interval[k], s.b_interval[1 - k]
        box = optima.box("b", [typed])
        if box.holds(own):
            continue
        if box.holds(other):
            faults.append(say(f"check.interval_{'lower' if k else 'upper'}", b=typed.text))
        elif typed.loosened().fits(own):
            faults.append(too_rounded("b", [typed]))
        elif optima.intercepts(box):
            faults.append(say("check.interval_short", b=typed.text))
        else:
            point = numbered("x", blocker(optima, box.value[0], s.alpha)[0])
            faults.append(say("check.interval_outside", b=typed.text, point=point))
    return join(*dict.fromkeys(faults))


def b_fault(optima: Optima, b: Box, alpha: Array | None) -> str:
    """Explain a wrong b. `alpha` is the optimal α that the student has, if any."""
    s = optima.solution
    roles, x = np.array(s.roles, dtype=object), "xⱼ" if s.problem.kernel.straight else "φ(xⱼ)"
    edge = s.b + s.y * (1 - s.margins)  # the b that puts each point on its margin
    i, inside = blocker(optima, b.value[0], s.alpha if alpha is None else alpha)
    side = "outside" if not inside else "inside" if s.C < math.inf else "inside_hard"
    sentences = [say(f"check.b_{side}", i=i + 1)]
    if optima.intercepts(Box(-b.value, -b.high, -b.low)):
        sentences.append(say("check.b_sign", x=x))
    if j := first(b.holds(edge) & (roles == Role.NOISE_SV)):
        sentences.append(say("check.b_from_noise", j=j, x=x))
    elif len(sentences) == 1 and (j := first(b.holds(edge))):
        sentences.append(say("check.b_from_non_sv", j=j, x=x, between=between(s)))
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
        norm, error = type(s.b)(2 / s.margin_width), type(s.b)(ROOT_ERROR)
        scaled = Box(slack.value * norm, slack.low * (norm - error), slack.high * (norm + error))
        if optima.intercepts(b, scaled):
            return join(broken, say("check.slack_distance"))
    return broken


def roles_fault(optima: Optima, roles: Mapping[int, str], alpha: Box | None) -> str:
    """Explain wrong roles. Any α that comes with them is right."""
    s = optima.solution
    if s.C == math.inf and (i := first(np.array([r is Role.NOISE_SV for r in roles.values()]))):
        return say("check.roles_hard", i=i)
    shown = s.alpha if alpha is None else alpha.value
    for i, claimed in roles.items():
        role = role_of(shown[i], shown[i], s.C)
        if agrees(claimed, role) and agrees(claimed, s.roles[i]):
            continue
        if alpha is not None and not agrees(claimed, role):
            if optima.alpha(alpha, {i: claimed}) is None:
                return say(f"check.roles_alpha_{claimed}", i=i + 1, between=between(s))
        elif optima.alpha(None, {i: claimed}) is None:
            return say(f"check.roles_{claimed}", i=i + 1, between=between(s))
    together = optima.alpha(None, roles) is not None
    return say("check.roles_other_alpha" if together else "check.roles_together")


def role_of(low: Number, high: Number, C: Number) -> Role:
    """Return the role of an α in this range, which is on a bound if it may be."""
    return Role.NON_SV if low <= 0 else Role.MARGIN_SV if high < C else Role.NOISE_SV


def scores(s: Solution, u: Array, absolute: bool = False) -> Array:
    """Return Σⱼuⱼ K(xⱼ, xᵢ) for each point, or with `absolute` a bound for all smaller |u|."""
    size = np.abs if absolute else np.asarray
    if s.problem.kernel.explicit:
        X = places(s)
        X = size(X - X[0]) if absolute else X  # a shift changes b and nothing else
        return X @ (u @ X)
    return size(s.problem.kernel.gram(s.X, s.X)) @ u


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


def quote(value: Number, *sources: Box, unlike: Number = math.nan) -> str:
    """Write a number as a fraction, unless it is a long one or came from decimals.

    A decimal gets enough digits to tell it from `unlike`, which the message compares it with.
    """
    decimals = any((box.low != box.high).any() for box in sources)
    if isinstance(value, Fraction) and not decimals and short(value):
        return show(value)
    x, other = (float(np.clip(number, -1e308, 1e308)) for number in (value, unlike))
    return next((show(x, d) for d in range(4, 18) if show(x, d) != show(other, d)), show(value))


def short(value: Fraction) -> bool:
    return max(abs(value.numerator), value.denominator) < LONG

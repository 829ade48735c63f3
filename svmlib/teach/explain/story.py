"""The search in words and pictures: a sentence each for a guess, its fault and the repair."""

from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV
from svmlib.teach.explain.latex import beside_one, equals, sub, tex, value
from svmlib.teach.explain.step import ALPHA, in_text, margin_of, points, sentences, sketch_of
from svmlib.teach.maths.search import Story
from svmlib.teach.maths.tries import Fault, Repair, Try
from svmlib.teach.sketch import Sketch
from svmlib.text import say

GUESSES = {
    MARGIN_SV: "explain.try_margin",
    NOISE_SV: "explain.try_noise",
    NON_SV: "explain.try_non",
}
REPAIRS = {
    NON_SV: "explain.repair_non",
    MARGIN_SV: "explain.repair_margin",
    NOISE_SV: "explain.repair_noise",
}


def start_sentence(story: Story) -> str:
    """Say where the first guess comes from."""
    start = story.start
    if start.kind == "all_noise":
        return say("explain.start_all_noise")
    if start.misplaced is not None:
        names = {"point": points([start.misplaced]), "points": points(start.points)}
        return say("explain.start_misplaced", **names)
    if start.kind == "hard":
        return say("explain.start_hard", points=points(start.points))
    first, second = (points([i]) for i in start.points)
    is_straight = story.result.problem.kernel.straight
    key = "explain.start_closest" if is_straight else "explain.start_mapped"
    parts = [say(key, first=first, second=second)]
    if len(story.tries[0].having(MARGIN_SV)) > 2:
        parts.append(say("explain.start_alike"))
    if start.skips_coincident:
        parts.append(say("explain.start_coincide"))
    return sentences(*parts)


def symmetry_sentence(story: Story) -> str:
    """Say which support vectors share one α. It is empty if none do."""
    free = {group for found in story.tries for group in found.equations.free}
    shared = [group for group in story.groups if len(group) > 1 and group in free]
    if not shared:
        return ""
    equal = in_text(" = ".join(sub(ALPHA, i) for i in group) for group in shared)
    return say("explain.symmetry", equal=equal)


def guess_sentence(found: Try) -> str:
    parts = [
        say(key, points=points(found.having(role)))
        for role, key in GUESSES.items()
        if role in found.roles
    ]
    return say("explain.try_guess", parts=say("explain.semicolon").join(parts))


def fault_and_repair(found: Try) -> list[str]:
    """Say why a try fails and what comes next. There is nothing to say of one that works."""
    if found.fault is None or found.repair is None:
        return []
    return [_fault_sentence(found, found.fault), _repair_sentence(found.repair)]


def _fault_sentence(found: Try, fault: Fault) -> str:
    if found.b_bounds:
        floor, low, ceiling, high = found.b_bounds
        names = {"first": points([floor]), "second": points([ceiling])}
        return say("explain.fault_no_b", low=tex(low), high=tex(high), **names)
    i, *others = fault.points
    alpha, margin, test = value(sub(ALPHA, i), found.alpha[i]), found.margins[i], margin_of(i)
    test += f" {equals(margin)} {beside_one(margin)}"
    key, broken = {
        "negative": ("explain.fault_negative", f"{alpha} < 0"),
        "above_c": ("explain.fault_above_c", f"{alpha} > C"),
        "inside": ("explain.fault_inside", f"{test} < 1"),
        "beyond": ("explain.fault_beyond", f"{test} > 1"),
    }[fault.kind]
    sentence = say(key, point=points([i]), broken=broken)
    return say("explain.fault_too", fault=sentence, points=points(others)) if others else sentence


def _repair_sentence(repair: Repair) -> str:
    move, leaves = repair
    sentence = say(REPAIRS[move.role], points=points(sorted(move.points)))
    if leaves is None:
        return sentence
    bound = f"{ALPHA}_i = {'0' if leaves.role == NON_SV else 'C'}"
    return say("explain.repair_replace", joins=sentence, points=points(leaves.points), bound=bound)


def try_picture(found: Try) -> Sketch | None:
    """Draw a try: its roles, its line if that is straight, and a ring round the fault."""
    if found.fault is None:
        return sketch_of(found, line=True, roles=found.roles)
    has_b = found.fault.kind != "no_b"
    return sketch_of(found, line=has_b, roles=found.roles, marked=found.fault.points)

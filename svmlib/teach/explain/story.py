"""The search in words and pictures: a sentence each for a guess, its fault and the repair."""

from dataclasses import replace

import numpy as np

from svmlib.core.engine.arithmetic import Array
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV, ROLES, role_codes
from svmlib.core.solution import Solution, details, kernel_of
from svmlib.teach.explain.board import ALPHA, points
from svmlib.teach.explain.latex import equals, sub, tex, value
from svmlib.teach.explain.search import NOISE, Story, Try
from svmlib.teach.sketch import Sketch, sketch
from svmlib.text import say


def start_sentence(solution: Solution, story: Story) -> str:
    """Say where the first guess comes from."""
    if story.start == "all_noise":
        return say("explain.start_all_noise")
    closest = points(np.flatnonzero(story.tries[0].roles == MARGIN_SV))
    if kernel_of(solution).straight:
        return say("explain.start_closest", points=closest)
    return say("explain.start_closest_mapped", points=closest)


def symmetry_sentence(story: Story) -> str:
    """Say which support vectors share one α. It is empty if none do."""
    shared = [
        f"${' = '.join(sub(ALPHA, i) for i in group)}$"
        for group in story.groups
        if len(group) > 1 and any(found.roles[group[0]] == MARGIN_SV for found in story.tries)
    ]
    return say("explain.symmetry", equal=say("explain.comma").join(shared)) if shared else ""


def guess_sentence(roles: Array) -> str:
    """Name the support vectors of a guess, which is given as role codes."""
    kinds = {
        "explain.try_margin": MARGIN_SV,
        "explain.try_noise": NOISE_SV,
        "explain.try_non": NON_SV,
    }
    parts = [
        say(key, points=points(np.flatnonzero(roles == code)))
        for key, code in kinds.items()
        if code in roles
    ]
    return say("explain.try_guess", parts=say("explain.semicolon").join(parts))


def fault_sentence(solution: Solution, found: Try) -> str:
    """Name the point and the condition that it breaks."""
    assert found.fault
    kind, (i, *others) = found.fault
    alpha, margin = value(sub(ALPHA, i), found.alpha[i]), found.margins[i]
    test = f"{sub('y', i)} f({sub('x', i)}) {equals(margin)} {tex(margin)}"
    if kind == "no_b":
        low, high = (found.b + int(solution.y[k]) * (1 - found.margins[k]) for k in (i, others[0]))
        names = {"first": points([i]), "second": points(others[:1])}
        return say("explain.fault_no_b", low=tex(low), high=tex(high), **names)
    key, broken = {
        "negative": ("explain.fault_negative", f"{alpha} < 0"),
        "above_c": ("explain.fault_above_c", f"{alpha} > C"),
        "inside": ("explain.fault_inside", f"{test} < 1"),
        "beyond": ("explain.fault_beyond", f"{test} > 1"),
    }[kind]
    sentence = say(key, point=points([i]), broken=broken)
    return say("explain.fault_too", fault=sentence, points=points(others)) if others else sentence


def repair_sentence(found: Try, following: Try) -> str:
    """Say how the guess of one try becomes that of the next."""
    assert found.fault
    keys = ("explain.repair_non", "explain.repair_margin", "explain.repair_noise")
    moved = found.fault.points
    sentence = say(keys[following.roles[moved[0]]], points=points(sorted(moved)))
    if not found.replaced:
        return sentence
    leaves = say(keys[following.roles[found.replaced[0]]], points=points(found.replaced))
    return say("explain.repair_replace", joins=sentence, leaves=leaves)


def try_picture(solution: Solution, found: Try) -> Sketch | None:
    """Draw a try: its roles, its line if that is straight, and a ring round the fault."""
    X, y = solution.X, solution.y
    w = (found.alpha * y) @ X if kernel_of(solution).straight else None
    if w is not None and abs(w).max() <= NOISE * (abs(found.alpha) @ abs(X)).max():
        w = None
    marked = found.fault.points if found.fault else ()
    return sketch(X, y, roles=found.roles, w=w, b=found.b, marked=marked)


def as_found(solution: Solution, story: Story) -> Solution:
    """Return the solution with the story's α and its roles. Only where α is not unique is it new."""
    if solution.alpha_unique:
        return solution
    alpha = story.tries[-1].alpha.copy()
    return replace(
        solution,
        alpha=alpha,
        roles=tuple(ROLES[role_codes(alpha, solution.C)]),
        support=np.flatnonzero(alpha > 0),
        _details=details(solution)._replace(weights=alpha * solution.y),
    )

"""The search in words and pictures: a sentence each for a guess, its fault and the repair."""

from dataclasses import replace

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.roles import MARGIN_SV, NOISE_SV, NON_SV, ROLES, role_codes
from svmlib.core.solution import Solution
from svmlib.teach.explain.board import ALPHA, points, sketch_of
from svmlib.teach.explain.latex import equals, sub, tex, total, value
from svmlib.teach.explain.search import Board, Story, Try, agree
from svmlib.teach.sketch import Sketch
from svmlib.text import say


def start_sentence(solution: Solution, story: Story) -> str:
    """Say where the first guess comes from."""
    if story.start == "all_noise":
        return say("explain.start_all_noise")
    guessed, board = story.tries[0].roles == MARGIN_SV, Board(solution)
    pair = next(pair for pair in board.closest_pairs() if guessed[pair].all())
    first, second = (points([i]) for i in sorted(pair))
    key = "explain.start_closest" if solution.problem.kernel.straight else "explain.start_mapped"
    parts = [say(key, first=first, second=second)]
    parts += [say("explain.start_alike")] * bool(guessed.sum() > 2)
    if (board.distances[np.outer(solution.y > 0, solution.y < 0)] == 0).any():
        parts.append(say("explain.start_coincide"))
    return say("explain.space").join(parts)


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
    test = f"{sub('y', i)} f({sub('x', i)})"
    if tex(margin) != "1":  # rounded, it would read 1 < 1
        test += f" {equals(margin)} {tex(margin)}"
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
    bound = f"{ALPHA}_i = {'0' if following.roles[found.replaced[0]] == NON_SV else 'C'}"
    return say("explain.repair_replace", joins=sentence, points=points(found.replaced), bound=bound)


def try_picture(solution: Solution, found: Try) -> Sketch | None:
    """Draw a try: its roles, its line if that is straight, and a ring round the fault."""
    marked = found.fault.points if found.fault else ()
    line = not found.fault or found.fault.kind != "no_b"
    return sketch_of(as_tried(solution, found), line=line, roles=found.roles, marked=marked)


def as_tried(solution: Solution, found: Try) -> Solution:
    """Put a try's α, w, b and f in the solution's place, so that the steps can write them out."""
    u, w = found.alpha * solution.y, solution.w
    if w is not None:
        w = np.array([total(u * z) for z in solution.problem.features.T], dtype=w.dtype)
    line = {"w": w, "b": found.b, "margins": found.margins.copy(), "weights": u if w is None else w}
    return replace(_with_alpha(solution, found.alpha), **line)


def as_found(solution: Solution, story: Story) -> Solution:
    """Return the optimum with the story's α and its roles. It differs only if α is not unique."""
    alpha = story.tries[-1].alpha
    return solution if agree(alpha, solution.alpha) else _with_alpha(solution, alpha)


def _with_alpha(solution: Solution, alpha: Array) -> Solution:
    roles = tuple(ROLES[role_codes(alpha, solution.C)])
    return replace(solution, alpha=alpha.copy(), roles=roles, support=np.flatnonzero(alpha))

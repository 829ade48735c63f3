"""Describe a whole solution path for the browser, which interpolates it and decides nothing.

The *stops* of a path are its stretches and the knots between them, in order. Each stop lists the
roles that differ from the stop before. Knots also carry w and the α of their margin SVs; so does
a stretch with ties, where a line between its knots might not show the right roles.
The front end's types, in web/, document every field.
"""

import json
import math
from base64 import b64encode
from itertools import islice
from typing import Any

import numpy as np

from svmlib.core.outline import Stop, stop_at
from svmlib.core.path import SolutionPath
from svmlib.core.problem import Problem
from svmlib.core.roles import NON_SV
from svmlib.core.smo import updates
from svmlib.core.solution import Solution
from svmlib.text.names import glossary
from svmlib.text.numbers.writing import is_short, show

LARGEST_FLOAT = 1e308  # stands for an infinite C
# A stop's letter, by whether it carries values and whether its α is unique.
KINDS = {(True, True): "u", (True, False): "m", (False, True): "-", (False, False): "~"}


def describe_points(problem: Problem) -> dict[str, Any]:
    return {
        "X": problem.X.astype(float).tolist(),
        "y": problem.y.astype(int).tolist(),
        "classes": [str(label) for label in problem.classes],
        "names": problem.feature_names,
        "glossary": glossary(problem.classes, problem.feature_names) or None,
        "kernel": None if problem.kernel.straight else problem.kernel.describe(),
    }


def describe_solution(solution: Solution) -> dict[str, Any]:
    return pack([stop_at(solution)]) | {"partial": True, "flat": solution.margin_width == math.inf}


def describe_path(path: SolutionPath) -> dict[str, Any]:
    whole = path.outline()
    knots = [stop.C for stop in whole.stops[1::2]]
    labels = [show(C) if is_short(C) else "" for C in knots]
    hard_from = path.hard_margin_from if whole.endless else None
    return pack(whole.stops) | {
        "labels": labels if path.problem.exact else None,
        "cMax": None if whole.endless else float(knots[-1]),
        "hardFrom": hard_from and float(hard_from),
        "slope": whole.slope.astype(float).tolist(),
        "wide": path.problem.kernel.straight and whole.stops[-1].w is None,
        "blame": whole.inseparable,
        "flat": path.at(whole.stops[0].C).margin_width == math.inf,
    }


def pack(stops: list[Stop]) -> dict[str, Any]:
    changes, before = [], np.full(len(stops[0].roles), NON_SV)
    for stop in stops:
        changed = np.flatnonzero(stop.roles != before)
        changes.append((3 * changed + stop.roles[changed]).tolist())
        before = stop.roles
    values = [part for stop in stops for part in (stop.w, stop.alpha) if part is not None]
    return {
        "at": [min(float(stop.C), LARGEST_FLOAT) for stop in stops],
        "changes": changes,
        "kinds": "".join(KINDS[stop.alpha is not None, stop.unique] for stop in stops),
        "values": b64encode(np.concatenate(values).astype("<f8").tobytes()).decode(),
    }


def describe_smo(problem: Problem, C: float, most: int) -> dict[str, Any]:
    """List each step as the `SmoRun` of the front end's types."""
    steps = []
    for step, *working in islice(updates(problem, C), most + 1):
        pair, drawn = list(step.pair), [*working, step.duality_gap]
        steps.append([*pair, *step.alpha[pair].tolist(), *(float(f"{v:.9g}") for v in drawn)])
    return {"C": C, "steps": steps[:most], "finished": len(steps) <= most}


def describe_c(C: float) -> float | str:
    return C if C < math.inf else "inf"  # JSON has no infinity


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, allow_nan=False)

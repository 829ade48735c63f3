"""A run of SMO, as js/panels/smo.js replays it."""

from itertools import islice
from typing import Any

from svmlib.core.problem import Problem
from svmlib.core.smo import updates

MOST_STEPS = 3000


def describe_smo(problem: Problem, C: float, most: int = MOST_STEPS) -> dict[str, Any]:
    """List each step as the `SmoRun` of js/types.d.ts."""
    steps = []
    for step, *working in islice(updates(problem, C), most + 1):
        pair, drawn = list(step.pair), [*working, step.duality_gap]
        steps.append([*pair, *step.alpha[pair].tolist(), *(float(f"{v:.9g}") for v in drawn)])
    return {"C": C, "steps": steps[:most], "finished": len(steps) <= most}

"""A run of SMO, as js/panels/smo.js replays it."""

from itertools import islice
from typing import Any

from svmlib.core.inputs import Problem
from svmlib.core.smo import smo_steps

MOST_STEPS = 3000


def describe_smo(problem: Problem, C: float, most: int = MOST_STEPS) -> dict[str, Any]:
    """List each step as the `SmoRun` of js/types.d.ts."""
    steps = []
    for step in islice(smo_steps(problem.X, problem.y, C, kernel=problem.kernel), most + 1):
        pair = list(step.pair)
        drawn = [step._unclipped, step._b, step._dual, step.duality_gap]
        steps.append([*pair, *step.alpha[pair].tolist(), *(float(f"{v:.9g}") for v in drawn)])
    return {"C": C, "steps": steps[:most], "finished": len(steps) <= most}

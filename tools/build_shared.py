"""Write svmlib/view/shared.json: the constants that the front end takes from Python.

Run this, then `npm run build` in web/, after changing one of them. Keys that Python does not own
are left as they are.
"""

import json
from pathlib import Path

from svmlib.core.arithmetic import SAME_C
from svmlib.core.inputs.data import LIMITS
from svmlib.core.inputs.parameters import MAX_DEGREE
from svmlib.core.roles import Role

FILE = Path(__file__).parents[1] / "svmlib" / "view" / "shared.json"


def from_core() -> dict[str, object]:
    most_points, most_with_kernel = LIMITS["explore"]
    return {
        "roles": [role.value for role in Role],
        "sameC": SAME_C,
        "maxDegree": MAX_DEGREE,
        "mostPoints": most_points,
        "mostWithKernel": most_with_kernel,
    }


if __name__ == "__main__":
    shared = json.loads(FILE.read_text("utf-8")) | from_core()
    FILE.write_text(json.dumps(shared, indent=2) + "\n", "utf-8")

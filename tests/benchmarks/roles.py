"""Count the small grids with very unequal scales on which floats differ from `exact=True`.

python -m tests.benchmarks.roles
"""

from collections import Counter

from svmlib import solve, solve_path
from tests.core.checks import lopsided_problem

GRIDS = 900
JOBS = {
    "solve": lambda X, y, **how: solve(X, y, 1, **how).roles,
    "at": lambda X, y, **how: solve_path(X, y, **how).at(1).roles,
    "events": lambda X, y, **how: [event[1:] for event in solve_path(X, y, **how).events],
}


def outcome(job, seed):
    X, y = lopsided_problem(seed)
    try:
        return "right" if job(X, y) == job(X, y, exact=True) else "wrong"
    except ValueError:
        return "refused"


if __name__ == "__main__":
    for name, job in JOBS.items():
        print(name, dict(Counter(outcome(job, seed) for seed in range(GRIDS))), flush=True)

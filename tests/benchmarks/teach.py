"""Time worked solutions and marks of problems with up to eight points.

python -m tests.benchmarks.teach
"""

import random
import statistics
import time

from svmlib import check, exercise, explain, solve
from svmlib.teach.exercises.topics import TOPICS
from tests.benchmarks.figures import rounded


def problems(count=100):
    dice = random.Random(0)
    for _ in range(count):
        y, decimals = [1] * 4 + [-1] * 4, dice.choice([0, 1, 2])
        X = [[round(dice.gauss(sign, 2), decimals) for _ in "ab"] for sign in y]
        yield X, y, dice.choice([0.1, 1, 10])


def report(name, job, cases):
    times = []
    for case in cases:
        start = time.perf_counter()
        job(*case)
        times.append(1000 * (time.perf_counter() - start))
    print(rounded(f"| {name} | {statistics.median(times):f} ms | {max(times):f} ms |"))


def work(X, y, C, method, brief):
    str(explain(solve(X, y, C, exact=True), method=method, brief=brief))


def answered(problem, slip):
    best = solve(*problem)
    parts = {"alpha": best.alpha + slip, "w": best.w + slip, "b": [best.b], "slack": best.slack}
    return problem, {name: ", ".join(f"{v:.3f}" for v in part) for name, part in parts.items()}


if __name__ == "__main__":
    print("| Job | Median | Slowest |\n|---|--:|--:|")
    for method, brief in ("dual", False), ("primal", False), ("dual", True):
        cases = [(*problem, method, brief) for problem in problems()]
        report(f"`explain`, {'brief' if brief else method}", work, cases)
    for name, slip in ("right", 0), ("wrong", 0.1):
        cases = [answered(problem, slip) for problem in problems()]
        report(f"`check`, {name}", lambda problem, typed: str(check(*problem, **typed)), cases)
    tasks = [exercise(seed, topic=topic) for topic in TOPICS for seed in range(20)]
    cases = [(task, task.answers) for task in tasks]
    report("`Exercise.check`", lambda task, typed: str(task.check(**typed)), cases)

"""Time the solver beside scikit-learn's SVC and cvxpy, and print a Markdown table.

    python -m tests.benchmarks.solver

Each figure is the median over several data sets of the best of a few runs, with the contenders
taking turns so that a busy moment does not favour one.
"""

import os
import platform
import time
import tracemalloc
from functools import partial
from statistics import median

import numpy as np
import sklearn
from sklearn.datasets import load_breast_cancer
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

from svmlib import RBF, cvxpy_dual, explore, solve, solve_path
from tests.benchmarks.figures import rounded

REPEATS = [(1000, 16, None), (1800, 57, None), (500, 2, RBF(1))]  # points, features, kernel
GRID = np.logspace(-3, 3, 100)
JOBS = [  # job, kernel, points
    ("solve", None, 200),
    ("solve", None, 2_000),
    ("solve", None, 20_000),
    ("solve", RBF(1), 200),
    ("solve", RBF(1), 2_000),
    ("solve_path", None, 200),
    ("solve_path", RBF(1), 200),
    ("solve_path", RBF(1), "breast_cancer"),
]


def sample(points, seed):
    if points == "breast_cancer":
        X, y = load_breast_cancer(return_X_y=True)
        return (X - X.mean(axis=0)) / X.std(axis=0), y
    y = np.repeat([-1, 1], points // 2)
    return np.random.default_rng(seed).normal(size=(points, 2)) + y[:, None], y


def seconds(run, data):
    start = time.perf_counter()
    run(*data)
    return time.perf_counter() - start


def race(runs, points, seeds=5, rounds=3):
    bests = []
    for seed in range(seeds):
        data = sample(points, seed)
        bests.append(np.min([[seconds(run, data) for run in runs] for _ in range(rounds)], axis=0))
    return [1000 * median(column) for column in zip(*bests, strict=True)]


def row(job, kernel, points):
    def ours(X, y):
        return (
            solve(X, y, kernel=kernel) if job == "solve" else solve_path(X, y, kernel=kernel).events
        )

    def svc(X, y):
        for C in [1] if job == "solve" else GRID:
            SVC(C=C, kernel="rbf" if kernel else "linear", gamma=1).fit(X, y)

    rounds = 15 if (job, points) == ("solve", 200) else 2 if points == 20_000 else 3
    mine, theirs = race([ours, svc], points, 1 if points == "breast_cancer" else 5, rounds)
    general = "–"
    if job == "solve" and points <= 2_000:
        (taken,) = race([lambda X, y: cvxpy_dual(X, y, kernel=kernel)], points, seeds=1, rounds=2)
        general = f"{taken:f} ms"
    name = f"`{job}`, {'RBF' if kernel else 'linear'}"
    times = [f"{mine:f} ms", f"{theirs:f} ms", general]
    return name, str(points), *times, f"**{theirs / mine:f}×**"


def repeated_rows():
    """Yield `explore`'s time on a table whose every tenth row comes twice, and on one without."""
    for points, features, kernel in REPEATS:
        rng = np.random.default_rng(0)
        y = np.repeat([-1, 1], points // 2)
        X = (rng.normal(size=(points, features)) + y[:, None] / features**0.5).round(3)
        rows = np.r_[:points, 0:points:10]
        tables, run = [(X, y), (X[rows], y[rows])], partial(explore, kernel=kernel)
        plain, repeats = np.min([[seconds(run, table) for table in tables] for _ in range(3)], 0)
        name = f"{points:,} × {features}, {'RBF' if kernel else 'linear'}"
        yield name, f"{plain:f} s", f"{repeats:f} s", f"**{repeats / plain:f}×**"


def main():
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python "
        f"{platform.python_version()}, numpy {np.__version__}, scikit-learn {sklearn.__version__}\n"
    )
    print("| Job | Points | svmlib | SVC | cvxpy | Faster than SVC |")
    print("|---|--:|--:|--:|--:|--:|")
    with threadpool_limits(1):
        for job in JOBS:
            print("|", rounded(" | ".join(row(*job))), "|", flush=True)
        print("\n| Table | Distinct rows | With repeats | Ratio |\n|---|--:|--:|--:|")
        for figures in repeated_rows():
            print("|", rounded(" | ".join(figures)), "|", flush=True)
        (small,), (large,) = race([solve], 10_000), race([solve], 100_000)
    data = sample(100_000, 0)
    tracemalloc.start()
    solve(*data)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    growth = (
        f"\nLinear `solve` takes {small:f} ms at 10,000 points and {large:f} ms at 100,000 "
        f"({large / small:f} times as long), where it allocates at most {peak:f} MB."
    )
    print(rounded(growth))


if __name__ == "__main__":
    main()

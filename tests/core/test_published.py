"""Answers printed in books and by other solvers."""

import numpy as np
import pandas as pd
import pytest
from scipy.io import loadmat
from sklearn.datasets import load_svmlight_file

from svmlib import RBF, Polynomial
from tests.core.checks import cases, either_route


def read(file, case):
    if file.suffix == ".mat":
        content = loadmat(file)
        return content["X"], content["y"].ravel()
    if file.name == "heart_scale":
        X, y = load_svmlight_file(str(file))
        return X.toarray(), y
    table = pd.read_csv(file, sep=r"\s+", header=0 if isinstance(case["label"], str) else None)
    return table[case["features"]], table[case["label"]]


@either_route
@pytest.mark.parametrize("case", cases("published"), ids=lambda case: case["id"])
def test_published_answer(case, route, course_file):
    if "file" in case:
        X, labels = read(course_file(case["file"]), case)
        y = np.where(labels == case["positive"], 1, -1)
    else:
        X, y = case["X"], case["y"]
    kernel = None
    if case["kernel"]:
        parameters = dict(case["kernel"])
        kernel = {"rbf": RBF, "polynomial": Polynomial}[parameters.pop("name")](**parameters)

    solution = route(X, y, float(case["C"]), kernel=kernel)
    counts = {
        "support_count": len(solution.support),
        "noise_count": solution.roles.count("noise_sv"),
    }
    for key in case["check"]:
        found = counts[key] if key in counts else getattr(solution, key)
        assert found == pytest.approx(case["published"][key], abs=case["tolerance"]), key

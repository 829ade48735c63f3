"""Ties and very unequal scales together, which is where float64 has least to spare."""

import numpy as np
import pytest

from svmlib import solve
from tests.core.checks import exam_problem


@pytest.mark.parametrize("seed", range(60))
def test_on_lopsided_degenerate_problems_floats_are_right_or_refuse(seed):
    X, y = exam_problem(seed, most=12)
    X = np.column_stack([X, X[::-1, 0]]) * [1, 10_000, 10, 100][: X.shape[1] + 1]
    for C in (1, 1000):
        expected = solve(X, y, C, exact=True).roles
        try:
            found = solve(X, y, C).roles
        except ValueError as error:
            found = expected if C > 1 and "float64" in str(error) else None
        assert found == expected

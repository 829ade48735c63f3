"""Every tolerance that the engine uses on floats, and the error for when they do not suffice."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from svmlib.core.problem import PrecisionError

# The sources of error, beside ROUNDING, each relative to the size of the numbers involved.
DECIMAL_ROUNDING = 2e-16  # of a decimal such as 1000.1, stored as a float
BASIS_GROWTH = 50  # how much solving the margin equations for w may enlarge those two
ALPHA_GROWTH = 20  # and how much more for α
KERNEL_PRECISION = 1e-11  # of an α found from a Gram matrix, beside Σα
LEAST_SPREAD = 1e-140  # a feature that varies by less has squared distances of zero

# Errors in f(x), where the margin is 1. Each answer carries its own bound, its `tolerance`.
TIE = 10  # a point within this many tolerances of its margin is on it
EVENED = 15  # evening out α may leave a point this many off
CERTIFIED = 20  # and the final check of the KKT conditions allows this many
WORST_ERROR = 1e-3  # an answer with a greater tolerance is refused
PATH_ERROR = 1e-5  # the path ends here, so that `at` can certify an answer all along it

# Multipliers.
NEAR_BOUND = 1e-6  # an α this near a bound, beside Σα, may be off it by rounding alone
JUST_OFF = 0.05  # an α this near a bound, beside the largest α, may have only just left it
LEAST_MOVE = 1e-3  # evening out must move an α this far, beside the unevenness, to count
DEPENDENT = 100  # α is not unique if changing it by its own size moves f by this many tolerances
LEAST_DISTANCE = 1e-3  # distinct RBF points count as apart down to this share of the error bound
REFINED = 1e-6  # a solution from an updated inverse is final once refinement changes it less

# Values of C, beside SAME_C, each relative to C.
NEAR_C = 1e-6  # two knots this close may be one, so their roles are solved for and not assumed
LEAST_LEAP = 2e-5  # how far C leaps past a knot at which many points tie

# Plain numbers, among which a tie in floats is a true tie. Others are settled in fractions.
PLAIN_STEPS = 2000  # the most steps of the data's last decimal place across a column
PLAIN_RATIO = 20  # the greatest ratio of two features' sizes
PLAIN_C = 1e5  # how far C‖x‖² may be from 1, either way
SHORT_DIGITS = 10  # a decimal with no more significant digits is taken as written

# The first guess. These affect only speed.
GUESS_NEAR_BOUND = 1e-6  # an α this near a bound, beside the largest α, starts on it
GUESS_RIDGE = 1e-10  # keeps a singular matrix invertible
GUESS_DISTANCE = 1e-5  # the least squared distance between a new member and the basis
NARROWEST_BAND = 1e-9  # Newton's method rounds the hinge's corner over at least this width

# What is handed to cvxpy, each relative to the largest or typical one of its kind.
LEAST_EIGENVALUE = 1e-15  # a smaller one of K is rounding error
LEAST_FEATURE = 1e-6  # a smaller one does not set the scale
HIGH_CEILING = 1e6  # a greater C slows cvxpy or stops it


@contextmanager
def within_float64() -> Iterator[None]:
    """Report overflow and singular systems as what they are here: a lack of precision."""
    try:
        with np.errstate(all="raise", under="ignore"):
            yield
    except (ArithmeticError, np.linalg.LinAlgError):
        raise PrecisionError from None

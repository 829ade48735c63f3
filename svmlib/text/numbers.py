"""Numbers as a textbook prints them."""

import math
from fractions import Fraction


def show(value: float | Fraction, digits: int = 4) -> str:
    """Write a fraction as 2/3 and a float to `digits` significant digits, with a true minus."""
    if isinstance(value, Fraction | int):
        text = str(value)
    elif math.isinf(value):
        text = "∞" if value > 0 else "-∞"
    elif 10**digits <= abs(value) < 1e6:
        text = f"{value:.0f}"
    else:
        mantissa, _, exponent = f"{value + 0.0:.{digits}g}".partition("e")  # −0.0 + 0.0 is 0.0
        text = f"{mantissa}e{int(exponent)}" if exponent else mantissa
    return text.replace("-", "−")

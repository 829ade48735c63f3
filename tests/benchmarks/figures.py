"""How a benchmark writes its figures."""

import re


def rounded(text):
    """Give each number that has a decimal point to two digits. More would be noise."""

    def two_digits(found):
        value = float(f"{float(found[0]):.2g}")
        return f"{value:,.0f}" if value >= 10 else f"{value:#.2g}"

    return re.sub(r"\d+\.\d+", two_digits, text)

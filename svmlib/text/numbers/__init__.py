"""The one reader and the one writer of numbers.

reading.py  the grammar of a typed number, and the fraction that a float stands for
writing.py  which fractions are short, and how any number is written
roots.py    the root that a float stands for, such as √2/2
notation.py how one problem writes its numbers, which rests on those two

When to work in fractions is decided in core/inputs/by_hand.py.
"""

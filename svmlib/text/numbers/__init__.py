"""The one reader and the one writer of numbers.

tokens.py   text as numbers, names and signs, however they were spelled
terms.py    arithmetic on what was typed, which carries the rounding of its decimals
grammar.py  the parser: sums, products, quotients, powers, roots and brackets
reading.py  a given count of numbers from text, and the fraction that a float stands for
writing.py  which fractions are short, and how any number is written
roots.py    the root that a float stands for, such as √2/2
notation.py how one problem writes its numbers, which rests on those two

When to work in fractions is decided in core/inputs/by_hand.py.
"""

"""Data to learn with: `names()` lists the built-in sets and `load(name)` returns X and y."""

from svmlib.datasets.builtin import load, names

__all__ = ["load", "names"]

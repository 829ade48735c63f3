"""Data to learn with: `load(name)` gives a built-in set, `read(file)` a learner's own table."""

from svmlib.datasets.builtin import load, names
from svmlib.datasets.reading import read

__all__ = ["load", "names", "read"]

"""Exercises: a problem from a seed, its question and hints, and its model answer."""

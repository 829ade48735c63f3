"""Marking: read what a student typed, fit an optimum to it, or name the slip."""

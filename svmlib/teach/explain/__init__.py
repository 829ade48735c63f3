"""Worked solutions. explanation.py lists the steps in order."""

"""Worked solutions, marking and exercises."""

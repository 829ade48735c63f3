"""Widgets, and what solutions, verdicts and exercises show in a notebook."""

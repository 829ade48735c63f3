"""Figures, the explorer, and what Jupyter shows."""

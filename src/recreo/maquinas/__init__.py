"""Máquinas: a construction puzzle and its stage editor."""

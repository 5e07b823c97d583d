"""Combate in a window."""

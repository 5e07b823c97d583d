"""Ahorcado in a window."""

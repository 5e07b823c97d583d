"""Ahorcado's Qt screens and drawings."""

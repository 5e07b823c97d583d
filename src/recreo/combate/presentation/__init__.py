"""Combate's Qt screens and drawings."""

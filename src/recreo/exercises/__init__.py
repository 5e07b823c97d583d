"""Asks questions: the exercises of a practice, the answers that pupils give, and spaced review."""

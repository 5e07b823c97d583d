"""Ahorcado: a vocabulary hangman. The window and the terminal play by the same rules."""

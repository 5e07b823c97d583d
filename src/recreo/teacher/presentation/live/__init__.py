"""The teacher's screens for live games: a quiz or hangman that the whole class plays at once."""

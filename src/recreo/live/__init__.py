"""The rules of the games that a whole class plays at once, on phones or in one window."""

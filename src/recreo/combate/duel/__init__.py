"""The dice duel. None of it needs Qt."""

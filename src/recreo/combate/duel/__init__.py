"""The dice duel: its rules, rivals, best play and stored results. None of it needs Qt."""

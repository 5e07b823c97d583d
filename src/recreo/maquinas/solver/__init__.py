"""Searches for the cheapest machine that wins a stage. `search.py` is the way in."""

"""Searches for the cheapest machine that wins a stage. Start reading at `search.py`."""

"""Challenges (Desafíos): timed class contests to build the cheapest machine that wins a stage.

The teacher sets one stage for a whole group, and each pupil builds against a countdown.
"""

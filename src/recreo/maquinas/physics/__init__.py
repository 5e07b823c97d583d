"""Simulates a player's machine on its stage with rigid-body physics, and measures its forces.

Only engine.py uses the Box2D library directly.
"""

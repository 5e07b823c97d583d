"""Serves live games, in which a class answers on phones what the teacher's projector shows.

It stores each game, serves its pages, and streams its changes to them.
"""

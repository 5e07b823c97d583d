"""The HTTP routes with which a pupil practises, sits tests and plays hangman in a browser.

They keep nothing in memory: each request rebuilds the pupil's practice, test or game from the
database, with the same classes that the desktop program uses.
"""

"""The routes behind a pupil's page in a browser.

They keep nothing in memory: each request rebuilds the desktop's own practice, sitting or game from
the database.
"""

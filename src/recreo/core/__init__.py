"""The base of every package: the data folder, the database, files, errors and translation.

Nothing here imports Qt.
"""

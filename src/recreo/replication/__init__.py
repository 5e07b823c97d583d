"""How rows travel between computers: by a .recreo file, or through the classroom server.

Both carriers move the same *pages* of rows (`pages.py`). `outflow.py` picks the rows that an
audience may read, and `intake.py` decides which of those that arrive are stored. What they enforce
is declared beside each table, and `catalogue.py` lists the tables.
"""

"""The Alembic revisions of the server's database, in order. A released one is never edited."""

"""Alembic revisions, numbered in order. A released one is never edited."""

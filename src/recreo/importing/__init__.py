"""Readers and writers of the files that teachers bring: word lists and rolls."""

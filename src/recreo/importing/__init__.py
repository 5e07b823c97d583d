"""Reads the word lists, question banks and class rolls that teachers bring, and exports themes."""

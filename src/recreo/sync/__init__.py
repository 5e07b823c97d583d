"""Carries the roll and the work out to pupils, and their results back, through the server."""

"""The teacher's screens for setting assignments, following pupils' progress and giving marks."""

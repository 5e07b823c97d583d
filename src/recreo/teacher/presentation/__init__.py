"""The teacher's area."""

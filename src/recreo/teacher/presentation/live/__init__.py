"""The live class in the teacher's area."""

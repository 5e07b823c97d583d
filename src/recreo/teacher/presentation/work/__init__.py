"""Assignments as the teacher sees them."""

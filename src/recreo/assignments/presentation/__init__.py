"""Assignments as a pupil sees them."""

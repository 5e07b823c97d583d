"""The assignments that a teacher sets for a group, and each pupil's progress and marks in them."""

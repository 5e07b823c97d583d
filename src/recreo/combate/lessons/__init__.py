"""Lessons in probability, in which a pupil predicts, throws dice, and then sees the exact answer.

None of it needs Qt.
"""

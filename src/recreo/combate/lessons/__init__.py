"""Lessons in probability: predict, try, see and explain. None of it needs Qt."""

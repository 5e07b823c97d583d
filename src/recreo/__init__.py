"""Offline learning games for Spanish-speaking classrooms."""

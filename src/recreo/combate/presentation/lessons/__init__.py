"""The lessons in the window."""

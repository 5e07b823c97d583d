"""A pupil's work in a browser. Each request rebuilds one of the desktop's own sessions."""

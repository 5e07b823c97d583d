"""Assignments done at home: one HTML file goes out, and a short text code comes back."""

"""Recreo as a program on a computer: its health, and its place in the desktop's menu."""

"""Checks an installation's health, adds Linux's menu entry, and expands Windows' wildcards."""

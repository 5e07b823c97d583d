"""The Windows build, and its check under Wine. These modules run in .venv."""

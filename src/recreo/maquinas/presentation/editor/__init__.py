"""The stage editor, as model, view and controller."""

"""The stage editor. `handler.py` is its controller, and `gui_qt.py` is its view."""
